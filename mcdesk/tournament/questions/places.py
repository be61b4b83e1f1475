"""The chance of finishing in a named range of places."""

from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.kernels.points_race import PlaceBounds
from mcdesk.tournament.place_range import PlaceRange
from mcdesk.tournament.questions.chance import Chance


def in_range(forecast: Forecast, named: PlaceRange, player: int) -> Chance:
    places, own = named.among(len(forecast.win)), forecast.tally.places[player]
    if proof := proven_in(places, forecast.kernel.place_bounds, player, forecast.statuses[player]):
        return proof
    inside = own[places.start : places[-1] + 1].sum()
    outside = own[: places.start].sum() + own[places[-1] + 1 :].sum()
    return Chance.counted(forecast, inside, inside + outside)


def proven_in(places: range, bounds: PlaceBounds, player: int, status: Status) -> Chance | None:
    best = max(int(bounds.best[player]), int(status is Status.ELIMINATED))
    worst = 0 if status is Status.CLINCHED else int(bounds.worst[player])
    if best in places and worst in places:
        return Chance.proven(True)
    if not places or worst < places[0] or best > places[-1]:
        return Chance.proven(False)
    return None

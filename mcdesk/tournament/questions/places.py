"""The chance of finishing in a named range of places."""

from typing import NamedTuple

from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.place_range import PlaceRange


class Chance(NamedTuple):
    value: float
    is_proven: bool = False  # to be 0 or 1, for any results over the board


def in_range(forecast: Forecast, named: PlaceRange, player: int) -> Chance:
    places, bounds = named.among(len(forecast.win)), forecast.kernel.place_bounds
    status = forecast.statuses[player]
    best = max(int(bounds.best[player]), int(status is Status.ELIMINATED))
    worst = 0 if status is Status.CLINCHED else int(bounds.worst[player])
    if best in places and worst in places:
        return Chance(1.0, is_proven=True)
    if not places or worst < places[0] or best > places[-1]:
        return Chance(0.0, is_proven=True)
    own = forecast.places[player]
    inside = own[places.start : places[-1] + 1].sum()
    return Chance(
        float(inside / (inside + own[: places.start].sum() + own[places[-1] + 1 :].sum()))
    )

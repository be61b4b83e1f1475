"""One way in which a player still wins."""

from dataclasses import dataclass, field

from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.kernels.kernel import Finish, Margin
from mcdesk.tournament.questions.knockout import road
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import is_over
from mcdesk.wording import listed, say, say_count, score


@dataclass(frozen=True)
class Way:
    summary: str
    results: dict[int, Result] = field(default_factory=dict)  # of the games that matter
    found: bool = False
    remark: str = ""  # on the games that are not in `results`, if there are any


def way_to_win(forecast: Forecast, player: int) -> Way:
    """May ask the solver, so call it on a worker."""
    tournament, name = forecast.tournament, forecast.tournament.short_names[player]
    if is_over(tournament):
        return Way(say("Every game is over."))
    if forecast.statuses[player] is Status.ELIMINATED:
        if tournament.players[player].withdrawn:
            return Way(say("{name} has withdrawn.", name=name))
        return Way(say("{name} cannot win, whatever the remaining results.", name=name))
    if tournament.system.has_bracket:
        left = len(road(forecast, player))
        if not left:
            return Way(say("{name} has won.", name=name))
        return Way(
            say_count(
                "{name} has one match to win.",
                "{name} has {count} matches to win.",
                left,
                name=name,
            )
        )
    seen = forecast.tally.wins_seen.get(player)
    finish = forecast.kernel.finish(player, seen, likeliest=forecast.enumerated)
    if finish is None:
        return Way(say("No way for {name} to win was found, but none is ruled out.", name=name))
    summary = _summary(tournament, name, finish)
    return Way(summary, finish.results, True, _remark(forecast, name, finish))


def _summary(tournament: Tournament, name: str, finish: Finish) -> str:
    fields = {
        "name": name,
        "points": score(tournament.rules.scoring.points(finish.units)),
        "rivals": listed([tournament.short_names[rival] for rival in finish.rivals]),
    }
    match finish.margin:
        case Margin.OUTRIGHT:
            return say("{name} finishes clear first on a score of {points}.", **fields)
        case Margin.TIE_BREAK:
            return say("{name} finishes first on tie-break, on a score of {points}.", **fields)
        case Margin.LEVEL:
            return say(
                "{name} ties with {rivals} on a score of {points}, and comes out on top.", **fields
            )
        case Margin.DECIDER if tournament.rules.play_off is PlayOff.NONE:
            return say(
                "{name} ties with {rivals} on a score of {points}, and wins the drawing of lots.",
                **fields,
            )
        case Margin.DECIDER:
            return say(
                "{name} ties with {rivals} on a score of {points}, and wins the play-off.",
                **fields,
            )


def _remark(forecast: Forecast, name: str, finish: Finish) -> str:
    tournament = forecast.tournament
    if rounds := len(tournament.unpaired_rounds):
        points = tournament.rules.scoring.points
        fields = {
            "name": name,
            "points": score(points(finish.later_units)),
            "total": score(points(finish.units)),
        }
        if finish.margin is Margin.OUTRIGHT:
            return say_count(
                "In the round still to be paired, {name} scores {points}, and nobody else reaches "
                "{total}.",
                "In the {count} rounds still to be paired, {name} scores {points}, and nobody else "
                "reaches {total}.",
                rounds,
                **fields,
            )
        return say_count(
            "In the round still to be paired, {name} scores {points}, and nobody passes {total}.",
            "In the {count} rounds still to be paired, {name} scores {points}, and nobody passes "
            "{total}.",
            rounds,
            **fields,
        )
    if len(finish.results) == len(forecast.odds):
        return ""
    if finish.margin is Margin.LEVEL:
        return say("The other games matter only for the tie-breaks.")
    return say("The other games do not matter.")

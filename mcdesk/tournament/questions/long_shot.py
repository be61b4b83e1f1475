"""One way in which a player still wins."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from mcdesk.tournament.arrays import Ints
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.forecast.proofs import Status, likeliest_finish
from mcdesk.tournament.ranking.order import rank
from mcdesk.tournament.ranking.scores import Scores
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import PlayOff
from mcdesk.wording import listed, score


@dataclass(frozen=True)
class Way:
    summary: str
    results: dict[int, Result]  # for every open game; empty if there is no way to show


def way_to_win(forecast: Forecast, player: int) -> Way:
    """May ask the solver, so call it on a worker. Each way is checked by the ranking code."""
    name = forecast.tournament.short_names[player]
    if forecast.statuses[player] is Status.ELIMINATED:
        return Way(f"{name} cannot win, whatever the remaining results.", {})
    if not forecast.odds:
        return Way("Every game is over.", {})
    way = Way(f"No way for {name} to win was found, but none is ruled out.", {})
    for rungs in _candidates(forecast, player):
        if rungs is None:
            continue
        scores = Scores(forecast.prospects.ledger, rungs.astype(np.int8)[:, None])
        contenders = np.flatnonzero(rank(scores).contenders).tolist()
        if contenders == [player] or (player in contenders and not way.results):
            ending = _ending(forecast, player, scores.units[:, 0], contenders)
            way = Way(f"{name} {ending}.", forecast.prospects.results(rungs))
        if contenders == [player]:
            break
    return way


def _candidates(forecast: Forecast, player: int) -> Iterator[Ints | None]:
    """From the likeliest. One that needs no play-off or lots is preferred to them all."""
    tally = forecast.tally
    seen = tally.examples[player] if tally.example_weights[player] >= 0 else None
    if forecast.enumerated:
        yield seen
    yield likeliest_finish(forecast.prospects, player, margin_units=1)
    yield seen
    yield likeliest_finish(forecast.prospects, player, margin_units=0)


def _ending(forecast: Forecast, player: int, units: Ints, contenders: list[int]) -> str:
    rules, names = forecast.tournament.rules, forecast.tournament.short_names
    total = score(rules.scoring.points(int(units[player])))
    if len(contenders) > 1:
        rivals = listed([names[other] for other in contenders if other != player])
        decider = (
            "wins the drawing of lots" if rules.play_off is PlayOff.NONE else "wins the play-off"
        )
        return f"ties with {rivals} on {total}, and then {decider}"
    shared = np.count_nonzero(units == units[player]) > 1
    return f"wins on tie-break with {total}" if shared else f"wins outright with {total}"

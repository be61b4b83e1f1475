"""What each result of a player's next game does to all that they are playing for."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.fide.norm_chases import Chase, norm_chases
from mcdesk.tournament.fide.norms import Norm
from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.kernels.kernel import Batch, Kernel
from mcdesk.tournament.kernels.points_race import PlaceBounds
from mcdesk.tournament.questions.chance import Chance
from mcdesk.tournament.questions.knockout import places_won_by_match
from mcdesk.tournament.questions.norm_chances import counts_of
from mcdesk.tournament.questions.own_games import (
    NO_GAME,
    OUTCOMES,
    chance_by_game,
    game_by_game,
    is_sampled,
    next_games,
    next_outcomes,
)
from mcdesk.tournament.questions.places import proven_in
from mcdesk.tournament.questions.prize_money import paid_in, proven_prize
from mcdesk.tournament.ranking.order import count_lower
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.tournament import Tournament

LEAST_TRIALS = 30  # fewer say nothing about a result


class AfterResult(NamedTuple):
    outcome: Outcome
    result: Result | None  # None while the game is not paired
    chance: Chance  # of this result
    average_place: float
    win: Chance
    match: Chance  # of winning the one that is under way, short of a final
    ranges: list[Chance]
    prize: Chance
    money: float
    norms: dict[Norm, Chance]  # of those that are open now


def count_next_games(kernel: Kernel, batch: Batch) -> Floats:
    """(Trials, places, wins, matches, prizes, money, each range) x player x next outcome."""
    batch = game_by_game(kernel, batch)
    players, cases = len(batch.places), NO_GAME + 1
    cells = (next_outcomes(kernel, batch) + cases * np.arange(players)[:, None]).ravel()

    def added(values: Flags | Ints | Floats | None) -> Floats:
        if values is None:
            return np.zeros(players * cases)
        weights = values if batch.weights is None else values * batch.weights
        return np.bincount(cells, weights.ravel(), players * cases).astype(float)

    return np.array([*map(added, _measures(kernel, batch))]).reshape(-1, players, cases)


def after_each_result(forecast: Forecast, player: int) -> list[AfterResult]:
    """From a win down, for a job of `for_player_pages`. It builds kernels, so use a worker."""
    tournament, counts = forecast.tournament, forecast.counted(count_next_games)[:, player]
    index, status = next_games(tournament).get(player), forecast.statuses[player]
    chases = [c for c in norm_chases(tournament).by_player[player] if c.is_made is None]
    ranges = [range(1), range(places_won_by_match(tournament).get(player, 0))]
    ranges += [named.among(len(forecast.win)) for named in tournament.ranges]
    found = []
    for case, outcome in enumerate(OUTCOMES):
        weight, places, wins, through, prizes, money, *in_ranges = counts[:, case].tolist()
        if not weight or (is_sampled(forecast) and weight < LEAST_TRIALS):
            continue
        result, after, bounds = None, tournament, forecast.kernel.place_bounds
        if index is not None:
            result = tournament.games[index].result_giving(player, outcome)
            after, bounds = _supposing(tournament, index, result)
        win, match, *chances = (
            proven_in(within, bounds, player, status) or chance_by_game(forecast, hits, weight)
            for within, hits in zip(ranges, [wins, through, *in_ranges], strict=True)
        )
        prize = proven_prize(tournament, bounds, player) or chance_by_game(forecast, prizes, weight)
        norms = {chase.norm: _norm_after(forecast, chase, case, after) for chase in chases}
        chance = chance_by_game(forecast, weight, counts[0].sum())
        found.append(
            AfterResult(
                outcome,
                result,
                chance,
                places / weight + 1,
                win,
                match,
                chances,
                prize,
                money / weight,
                norms,
            )
        )
    return found


def is_settled_by(tournament: Tournament, game: int, result: Result, player: int) -> bool:
    """Whether that result of their own game makes them the winner, or puts them out."""
    if player not in (tournament.games[game].white, tournament.games[game].black):
        return False
    _, bounds = _supposing(tournament, game, result)
    return proven_in(range(1), bounds, player, Status.OPEN) is not None


def trials_behind(forecast: Forecast) -> int | None:
    """None where every ending was weighed."""
    return round(forecast.counted(count_next_games)[0, 0].sum()) if is_sampled(forecast) else None


def _measures(kernel: Kernel, batch: Batch) -> Iterator[Flags | Ints | Floats | None]:
    tournament, first = kernel.tournament, batch.places
    players = len(first)
    # In a list of endings, those who are tied for lots have the first of their places.
    end = first + 1.0 if batch.weights is None else float(players) - count_lower(-first)
    yield np.ones(first.shape)
    yield (first + end - 1) / 2
    yield first == 0
    tops = places_won_by_match(tournament)
    yield first < np.array([[tops.get(player, 0)] for player in range(players)]) if tops else None
    money = paid_in(kernel, batch).money if tournament.prizes.are_offered else None
    yield None if money is None else money > 0
    yield money
    for named in tournament.ranges:
        places = named.among(players)
        low, high = (places[0], places[-1] + 1) if places else (0, 0)
        yield (end.clip(low, high) - first.astype(float).clip(low, high)) / (end - first)


def _norm_after(forecast: Forecast, chase: Chase, case: int, after: Tournament) -> Chance:
    (then,) = (c for c in norm_chases(after).by_player[chase.player] if c.norm == chase.norm)
    if then.is_made is not None:
        return Chance.proven(then.is_made)
    missed, made = counts_of(forecast, chase)[case]
    return chance_by_game(forecast, made, missed + made)


@lru_cache(8)
def _supposing(
    tournament: Tournament, index: int, result: Result
) -> tuple[Tournament, PlaceBounds]:
    after = tournament.with_results({index: result})
    return after, ForecastJob(after).kernel().place_bounds

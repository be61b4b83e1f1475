"""A batch from each player's side: how their next game goes, and all their open ones."""

from functools import lru_cache

import numpy as np

from mcdesk.engine.batches import batch_rng
from mcdesk.tournament.arrays import Ints
from mcdesk.tournament.fide.scorecards import HALVES, scorecards
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.kernels.kernel import Batch, Kernel
from mcdesk.tournament.questions.chance import Chance
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games

OUTCOMES = (
    Outcome.WIN,
    Outcome.ARMAGEDDON_WIN,
    Outcome.DRAW,
    Outcome.ARMAGEDDON_LOSS,
    Outcome.LOSS,
)
NO_GAME = len(OUTCOMES)
LEAST_TRIALS = 4000


@lru_cache(8)
def next_games(tournament: Tournament) -> dict[int, int]:
    """By player who has one: its index. A postponed game waits for those of later rounds."""
    latest, found = tournament.latest_round, dict[int, int]()
    games = open_games(tournament).items()
    for index, game in sorted(games, key=lambda item: (item[1].round or latest) < latest):
        found.setdefault(game.white, index)
        found.setdefault(game.black, index)
    return found


def game_by_game(kernel: Kernel, batch: Batch) -> Batch:
    """A bracket that is worked out lists no games, so there a sample stands in."""
    if batch.place_chances is None:
        return batch
    return kernel.play(batch_rng(0, 0), max(kernel.batch_size, LEAST_TRIALS))


def is_sampled(forecast: Forecast) -> bool:
    """Of what is counted game by game."""
    return not forecast.enumerated or forecast.tournament.system.has_bracket


def chance_by_game(forecast: Forecast, hits: float, weight: float) -> Chance:
    if is_sampled(forecast):
        return Chance(float(hits / weight), trials=round(weight))
    return Chance.counted(forecast, hits, weight)


def next_outcomes(kernel: Kernel, batch: Batch) -> Ints:
    """Players x trials: an index into OUTCOMES, or NO_GAME. The game need not be paired yet."""
    tournament, outcomes = kernel.tournament, np.full(batch.places.shape, NO_GAME, np.int8)
    paired = next_games(tournament)
    waiting = np.setdiff1d(range(len(outcomes)), list(paired))
    if batch.later_games and len(waiting):
        opponents, halves = (array[::-1, waiting] for array in batch.later_games())
        for theirs, own in zip(opponents, halves, strict=True):
            is_game = theirs != waiting[:, None]
            outcomes[waiting] = np.where(
                is_game, OUTCOMES.index(Outcome.LOSS) - 2 * own, outcomes[waiting]
            )
    ladder = tournament.rules.scoring.ladder
    by_rung = np.array([OUTCOMES.index(result.white) for result in ladder], np.int8)
    rows = {index: row for row, index in enumerate(kernel.odds)}
    for player, index in paired.items():
        own = by_rung if tournament.games[index].white == player else by_rung[::-1]
        outcomes[player] = own.take(batch.rungs[rows[index]])
    return outcomes


def open_halves(kernel: Kernel, batch: Batch, players: Ints) -> Ints:
    """Lines of their scorecards x these players x trials: what the open games bring."""
    tournament, cards = kernel.tournament, scorecards(kernel.tournament)
    halves = np.zeros((len(cards.halves), len(players), batch.places.shape[1]), np.int8)
    lines, columns = np.nonzero(cards.is_open[:, players])
    row_of = np.zeros(len(tournament.games), int)
    row_of[list(kernel.odds)] = range(len(kernel.odds))
    rungs = batch.rungs[row_of[cards.open_game[lines, players[columns]]]]
    if tournament.rules.scoring.armageddon:  # otherwise a rung is White's half points
        by_rung = [HALVES[result.white] for result in tournament.rules.scoring.ladder]
        rungs = np.array(by_rung, np.int8).take(rungs)
    has_black = ~cards.has_white[lines, players[columns]]
    rungs[has_black] = 2 - rungs[has_black]
    halves[lines, columns] = rungs
    return halves

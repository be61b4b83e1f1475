"""The rating change that each player can expect at the end."""

import numpy as np

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.fide.rating_changes import NOT_RATED, WIN, rating_changes
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.kernels.kernel import Batch, Kernel
from mcdesk.tournament.questions.own_games import game_by_game


def count_unpaired_ratings(kernel: Kernel, batch: Batch) -> Floats:
    """(Score above expectation, rated games, trials) x player, in games not yet paired."""
    changes = rating_changes(kernel.tournament)
    counts = np.zeros((3, len(changes.ratings)))
    if changes.cards.unpaired.any() and (batch := game_by_game(kernel, batch)).later_games:
        table, rows = changes.expected_by_pair, changes.cards.players[:, None] * len(counts[0])
        for opponents, halves in zip(*batch.later_games(), strict=True):
            expected = table.take(rows + opponents)
            is_rated = (expected != NOT_RATED).view(np.int8)
            surplus = (halves * np.int8(WIN // 2) - expected) * is_rated
            counts[:2] += surplus.sum(axis=1, dtype=np.int32), is_rated.sum(axis=1, dtype=np.int32)
        counts[2] = batch.places.shape[1]
    return counts


def expected_change(forecast: Forecast, player: int) -> float | None:
    """With the games so far. None if unrated, or if it takes trials and they were not asked."""
    changes = rating_changes(forecast.tournament)
    cards, surplus, games = changes.cards, float(changes.surplus[player]), changes.games[player]
    for line in np.flatnonzero(cards.is_open[:, player] & changes.counts[:, player]):
        odds = forecast.odds[cards.open_game[line, player]]
        wins = odds.white_win if cards.has_white[line, player] else odds.black_win
        surplus += WIN * (wins + odds.draw / 2) - int(changes.expected[line, player])
        games += 1
    if cards.unpaired[player]:  # paired games need no trials, since their odds are known
        if (counts := forecast.tally.counts.get(count_unpaired_ratings)) is None:
            return None
        later_surplus, later_games, trials = counts[:, player].tolist()
        surplus, games = surplus + later_surplus / trials, games + round(later_games / trials)
    return changes.points(player, surplus, int(games))

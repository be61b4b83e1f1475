"""What earlier meetings add to White's lead: the surplus over today's ratings, heavily shrunk."""

from collections.abc import Sequence

import numpy as np

from mcdesk.tournament.arrays import Floats, Ints
from mcdesk.tournament.game import HeadToHead
from mcdesk.tournament.models.curve import LOGITS_PER_POINT, expected_score


class EarlierMeetings:
    """Keeps only the pairs that have a record, since a large field has millions that do not."""

    def __init__(self, records: Sequence[HeadToHead], strengths: Floats, sd: float) -> None:
        self._players = len(strengths)
        rows = [(r.player, r.opponent, r.wins, r.draws, r.losses) for r in records]
        player, opponent, wins, draws, losses = np.array(rows, int).reshape(-1, 5).T
        games = wins + draws + losses
        surplus = wins + draws / 2 - games * expected_score(strengths[player] - strengths[opponent])
        both_ways = np.append(self._pair(player, opponent), self._pair(opponent, player))
        self._pairs, pair = np.unique(both_ways, return_inverse=True)
        # With half the games drawn a score has variance 1/8. A rating point adds `slope` to it.
        slope = LOGITS_PER_POINT / 4
        precision = sd**-2 + np.bincount(pair, np.append(games, games)) * 8 * slope**2
        self._leads = 8 * slope * np.bincount(pair, np.append(surplus, -surplus)) / precision

    def __bool__(self) -> bool:
        return bool(len(self._pairs))

    def lead(self, white: Ints, black: Ints) -> Floats:
        pairs = self._pair(white, black)
        if not self:
            return np.zeros(pairs.shape)
        nearest = np.searchsorted(self._pairs[:-1], pairs)
        return np.where(self._pairs[nearest] == pairs, self._leads[nearest], 0.0)

    def _pair(self, player: Ints, opponent: Ints) -> Ints:
        number: Ints = player.astype(int) * self._players + opponent
        return number

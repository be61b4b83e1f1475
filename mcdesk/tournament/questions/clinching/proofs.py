"""The two ways to prove that a player wins alone: on points, or by ranking every outcome."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags, Ints
from mcdesk.tournament.kernels.kernel import Endings, LastRound
from mcdesk.tournament.kernels.points_race import PointsRace

MOST_OTHER_GAMES = 8  # where more must go a player's way, clinching is not yet news
NOBODY = -1

# What each result of a game gives a player, above their worst.
Gains = tuple[int, ...]


class Cases(NamedTuple):
    rows: list[int]  # of the open games, one for each axis
    clinched: Flags


class Proof(Protocol):
    def cases(self, player: int, given: dict[int, int], others: Sequence[int]) -> Cases | None:
        """Which results of the `others` clinch it. `given` is the choice in their own game."""

    def most_that_may_fail(self, player: int) -> int:
        """The most units above their worst with which they might not win; below 0 if none."""


class OnPoints:
    """A player has clinched once their worst score beats the best of each of the `contenders`."""

    def __init__(self, race: PointsRace, contenders: Sequence[int]) -> None:
        self._race, self._games = race, race.games
        self._contenders = sorted(contenders, key=lambda player: -race.ceiling[player])

    def cases(self, player: int, given: dict[int, int], others: Sequence[int]) -> Cases | None:
        rows: set[int] = set()
        threats = []
        for rival, excess in self.excesses(player, given):
            if excess >= 0:
                theirs = [row for row in self._games.rows_of[rival] if row in others]
                rows.update(theirs)
                if not theirs or len(rows) > MOST_OTHER_GAMES:
                    return None
                threats.append((rival, excess, theirs))
        axes, choices = sorted(rows), self._games.choices
        clinched = np.ones([choices[row] for row in axes], bool)
        for rival, excess, theirs in threats:
            dropped = (_along(self._dropped(row, rival), axes, row) for row in theirs)
            clinched &= sum(dropped) > excess
        return Cases(axes, clinched)

    def excesses(self, player: int, given: dict[int, int]) -> Iterator[tuple[int, int]]:
        """Each rival, with how far they can still finish above the player."""
        games = self._games
        floor = self._race.floor[player]
        floor += sum(games.gains(row, player)[choice] for row, choice in given.items())
        met = {games.games[row].opponent(player): (row, choice) for row, choice in given.items()}
        for rival in self._contenders:
            if rival != player:
                dropped = self._dropped(met[rival][0], rival)[met[rival][1]] if rival in met else 0
                yield rival, int(self._race.ceiling[rival] - dropped - floor)

    def most_that_may_fail(self, player: int) -> int:
        race, games, most = self._race, self._games, -1
        floor, own = race.floor[player], _gains_of(race, player)
        best = int(race.ceiling[player] - floor)
        mutual: dict[int, list[int]] = {}
        for row in games.rows_of[player]:
            mutual.setdefault(games.games[row].opponent(player), []).append(row)
        for rival in self._contenders:
            if (room := int(race.ceiling[rival] - floor)) <= most or most == best:
                break
            if rival == player:
                continue
            # Each point that the player takes in their own games is also one that the rival drops.
            splits, elsewhere = {(0, 0)}, own.copy()
            for row in mutual.get(rival, ()):
                gains = games.gains(row, player).tolist()
                elsewhere[tuple(sorted(gains))] -= 1
                steps = list(zip(gains, self._dropped(row, rival).tolist(), strict=True))
                splits = {(got + g, lost + d) for got, lost in splits for g, d in steps}
            totals = _totals(frozenset(elsewhere.items()))
            for got, lost in splits:
                if (limit := room - lost - got) >= 0:
                    most = max(most, got + (totals & ((2 << limit) - 1)).bit_length() - 1)
        return most

    def _dropped(self, row: int, player: int) -> Ints:
        gains = self._games.gains(row, player)
        dropped: Ints = gains.max() - gains
        return dropped


class ByRanking:
    """`winners` has an axis for each of `rows`, and names who is then first alone, or NOBODY."""

    def __init__(self, race: PointsRace, rows: list[int], winners: Ints) -> None:
        self._games, self._rows, self._winners = race.games, rows, winners

    @classmethod
    def of_endings(cls, race: PointsRace, endings: Endings) -> "ByRanking":
        games = race.games
        winners = np.full(endings.count, NOBODY, np.int16)
        for index in range(endings.chunks):
            checkpoint()
            batch = endings.chunk(index)  # which lists an outcome once for each who may win it
            digits = tuple(batch.rungs - games.lowest_rung[:, None])
            outcomes = np.ravel_multi_index(digits, games.choices)
            alone = np.bincount(outcomes)[outcomes] == 1
            winners[outcomes[alone]] = batch.winners[alone]
        return cls(race, list(range(len(games.games))), winners.reshape(games.choices))

    @classmethod
    def of_last_round(cls, race: PointsRace, last: LastRound) -> "ByRanking":
        winners, alone = np.full(last.settled.shape, NOBODY, np.int16), last.sharers == 1
        for player, first in last.first.items():
            winners[first & alone] = player
        return cls(race, last.rows, winners)

    def cases(self, player: int, given: dict[int, int], others: Sequence[int]) -> Cases:
        won = self._winners[tuple(given.get(row, slice(None)) for row in self._rows)] == player
        left = [row for row in self._rows if row not in given]
        later = tuple(axis for axis, row in enumerate(left) if row not in others)
        return Cases([row for row in left if row in others], np.asarray(np.all(won, axis=later)))

    def most_that_may_fail(self, player: int) -> int:
        own = self._games.rows_of[player]
        clinched = self.cases(player, {}, own).clinched
        gained = np.zeros(clinched.shape, int)
        for row in own:
            gained += _along(self._games.gains(row, player), own, row)
        return int(gained[~clinched].max(initial=-1))


def least_that_wins(race: PointsRace, proof: Proof, player: int) -> int | None:
    """The lowest final score that they can reach, in units, from which on they win alone."""
    unsafe = proof.most_that_may_fail(player)
    if unsafe >= race.ceiling[player] - race.floor[player]:
        return None
    safe = _totals(frozenset(_gains_of(race, player).items())) >> (unsafe + 1)
    return int(race.floor[player]) + unsafe + (safe & -safe).bit_length()


def _gains_of(race: PointsRace, player: int) -> Counter[Gains]:
    """The rounds still to be paired count as one game that can give anything up to their best."""
    games = race.games
    gains = Counter(tuple(sorted(games.gains(r, player).tolist())) for r in games.rows_of[player])
    gains[tuple(range(race.unpaired_span(player) + 1))] += 1
    return gains


@lru_cache(64)
def _totals(games: frozenset[tuple[Gains, int]]) -> int:
    """Bit n is set if the games, each as often as its count says, can add up to n."""
    totals = 1
    for gains, count in games:
        for _ in range(count):
            before, totals = totals, 0
            for gain in gains:
                totals |= before << gain
    return totals


def _along(values: Ints, rows: list[int], row: int) -> Ints:
    return values.reshape([-1 if each == row else 1 for each in rows])

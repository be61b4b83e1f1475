"""The exact chances of a whole bracket, in the form of one weighted batch."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from mcdesk.tournament.arrays import Floats, Ints
from mcdesk.tournament.kernels.bracket.exact import MatchChances
from mcdesk.tournament.kernels.bracket.scores import progress_of
from mcdesk.tournament.kernels.kernel import Batch
from mcdesk.tournament.matches import Match

# A match and 2 x pairs of players; then perhaps a game, and White's rung that is supposed in it.
WorkOut = Callable[[Match, Ints, tuple[int, int] | None], MatchChances]


class BracketEndings:
    """`next_games` has, for each game that is looked at, its row, its index and its odds."""

    count = chunks = 1

    def __init__(
        self,
        rounds: Sequence[Sequence[Match]],
        work_out: WorkOut,
        players: int,
        open_games: int,
        next_games: Sequence[tuple[int, int, Floats]],
    ) -> None:
        self._rounds, self._work_out, self._players = rounds, work_out, players
        self._open_games, self._next_games = open_games, next_games
        self._beats: dict[Match, tuple[Ints, Ints, MatchChances]] = {}
        self._out: dict[int, Floats] = {}  # by how far they came
        self.expected_units = np.zeros(players)
        self._winner = self._run_through(None)

    def chunk(self, index: int) -> Batch:
        """Only each winner's chance with each next game's result is exact in its columns."""
        if len(self._rounds) == 1 and self._rounds[0][0].winner is None:
            winners, weights, by_game, match_ends = self._of_one_match(self._rounds[0][0])
        else:
            (winners, weights, by_game), match_ends = self._coupled(), None
        rungs = np.ones((self._open_games, len(winners)), np.int8)
        rungs[[row for row, _, _ in self._next_games]] = by_game
        places = (np.arange(self._players)[:, None] != winners).astype(np.int16)
        return Batch(
            places, places, rungs, 0.0, weights, place_chances=self._places(), match_ends=match_ends
        )

    def _run_through(self, supposed: tuple[int, int] | None) -> Floats:
        """Everyone's chance of winning. Without a supposition it also notes who goes out where."""
        winners: list[Floats] = []
        losers: list[Floats] = []
        for row in self._rounds:
            sides = list(zip(winners[0::2], winners[1::2], strict=True))
            sides += [(losers[0], losers[1])] if row[-1].for_third_place else []
            winners, losers = [], []
            for at, match in enumerate(row):
                won, lost = self._play(match, sides[at] if sides else None, supposed)
                winners.append(won)
                losers.append(lost)
                if supposed is None:
                    self._note(match, won, lost)
        return winners[0]

    def _note(self, match: Match, won: Floats, lost: Floats) -> None:
        has_sequel = self._rounds[-1][-1].for_third_place and match.round == len(self._rounds) - 1
        ends = [] if has_sequel or match.is_bye else [(False, lost)]
        for is_winner, chances in ends + [(True, won)] * (match.round == len(self._rounds)):
            level = progress_of(match, won=is_winner)
            self._out[level] = self._out.get(level, 0) + chances

    def _play(
        self, match: Match, sides: tuple[Floats, Floats] | None, supposed: tuple[int, int] | None
    ) -> tuple[Floats, Floats]:
        won, lost = np.zeros((2, self._players))
        if match.winner is not None:
            won[match.winner] = 1
            if match.loser is not None:
                lost[match.loser] = 1
            return won, lost
        if match.is_bye:
            return (sides[0] + sides[1] if sides else won), lost
        one, other = sides or (np.arange(self._players) == player for player in match.players)
        if match not in self._beats:
            firsts, seconds = np.flatnonzero(one), np.flatnonzero(other)
            pairs = np.reshape(np.meshgrid(firsts, seconds, indexing="ij"), (2, -1))
            self._beats[match] = firsts, seconds, self._work_out(match, pairs, None)
        firsts, seconds, chances = self._beats[match]
        if supposed and supposed[0] in match.games:
            chances = self._work_out(match, np.stack([firsts, seconds]), supposed)
        meet = np.outer(one[firsts], other[seconds])
        first_wins = meet * chances.first_wins.reshape(meet.shape)
        won[firsts], lost[seconds] = first_wins.sum(axis=1), first_wins.sum(axis=0)
        won[seconds], lost[firsts] = (
            (meet - first_wins).clip(0).sum(axis=0),
            (meet - first_wins).clip(0).sum(axis=1),
        )
        if supposed is None:
            units = meet * chances.units.reshape(2, *meet.shape)
            self.expected_units[firsts] += units[0].sum(axis=1)
            self.expected_units[seconds] += units[1].sum(axis=0)
        return won, lost

    def _places(self) -> Floats:
        """Those who go out together share their places equally."""
        places, first = np.zeros((self._players, self._players)), 0
        for level in sorted(self._out, reverse=True):
            count = round(self._out[level].sum())
            places[:, first : first + count] = self._out[level][:, None] / count
            first += count
        return places

    def _coupled(self) -> tuple[Ints, Floats, Ints]:
        """Each winner's chance is cut wherever any game's result changes."""
        joint = np.array(
            [
                [chance * self._run_through((index, rung)) for rung, chance in enumerate(odds)]
                for _, index, odds in self._next_games
            ]
        ).reshape(-1, 3, self._players)
        out = Counter(m.loser for row in self._rounds for m in row)
        alive = np.array([player for player in range(self._players) if not out[player]])
        limits = joint[:, :2, alive].cumsum(axis=1)  # game x 2 x winner
        ends = np.vstack([np.zeros(len(alive)), *limits, self._winner[alive]])
        ends = np.sort(np.minimum(ends, self._winner[alive]), axis=0)
        middles = (ends[1:] + ends[:-1]) / 2
        rungs = (limits[:, :, None] < middles).sum(axis=1).reshape(len(limits), middles.size)
        return np.tile(alive, len(middles)), np.diff(ends, axis=0).ravel(), rungs

    def _of_one_match(self, match: Match) -> tuple[Ints, Floats, Ints, Ints]:
        players = np.array(match.players)[:, None]
        cases: list[tuple[tuple[int, int] | None, float]] = [
            ((index, rung), chance)
            for _, index, odds in self._next_games
            for rung, chance in enumerate(odds)
        ]
        rows = [
            (
                match.players[not won],
                chance * float(share[0]),
                supposed[1] if supposed else 1,
                games,
                lead,
            )
            for supposed, chance in cases or [(None, 1.0)]
            for games, lead, won, share in self._work_out(match, players, supposed).endings
        ]
        winners, weights, rungs, games, leads = map(np.array, zip(*rows, strict=True))
        return winners, weights, rungs[None][: len(self._next_games)], np.stack([games, leads])

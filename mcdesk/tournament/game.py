"""Games, byes and earlier meetings. Each names players by their index in the tournament."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from propcache import cached_property

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.tournament.result import Outcome, Result, usual_result
from mcdesk.wording import phrase, say

ROUND = Limit(phrase("A round"), 1, 2000)
MEETINGS = Limit(phrase("The number of earlier games"), 0, 10_000)


class Odds(NamedTuple):
    white_win: float
    draw: float
    black_win: float


@dataclass(frozen=True)
class Game:
    white: int
    black: int
    round: int | None = None  # None: unknown
    result: Result | None = None  # None: not played yet
    colours_known: bool = True  # if not, `white` is merely the player named first
    odds: Odds | None = None  # the user's, in place of the model's
    # These two matter only to an update, so games that differ in them are equal.
    reported: bool = field(default=False, compare=False)  # as a file gave it, which may correct it
    cleared: Result | None = field(default=None, compare=False)  # by the user, so it stays out

    def __post_init__(self) -> None:
        if self.white == self.black:
            raise InputError(say("A game needs two different players."))
        if self.round is not None:
            ROUND.check(self.round)
        if self.odds and not (min(self.odds) >= 0 and abs(sum(self.odds) - 1) < 1e-6):
            raise InputError(say("A game's three chances must add up to 100%."))

    @cached_property
    def unplayed(self) -> "Game":
        """Kept, since a chart by round takes the same result back once for every round."""
        return replace(self, result=None)

    @property
    def marks(self) -> tuple[bool, Result | None]:
        """What equality leaves out."""
        return self.reported, self.cleared

    def entered(self, result: Result | None) -> "Game":
        """With the user's own result. None clears it."""
        if result is self.result:
            return self
        return replace(self, result=result, reported=False, cleared=None if result else self.result)

    def opponent(self, player: int) -> int:
        return self.black if player == self.white else self.white

    def outcome(self, player: int) -> Outcome | None:
        if self.result is None:
            return None
        return self.result.white if player == self.white else self.result.black

    def result_giving(self, player: int, outcome: Outcome) -> Result:
        result = usual_result(outcome)
        return result if player == self.white else result.mirrored()

    def with_colours_swapped(self) -> "Game":
        """Each player keeps their score and their chances."""
        return replace(
            self,
            white=self.black,
            black=self.white,
            result=self.result.mirrored() if self.result else None,
            cleared=self.cleared.mirrored() if self.cleared else None,
            odds=Odds(*reversed(self.odds)) if self.odds else None,
        )


@dataclass(frozen=True)
class Bye:
    """A round without an opponent. Resting in an odd round-robin needs no record."""

    player: int
    round: int | None
    award: Outcome  # WIN, DRAW or LOSS; FORFEIT_LOSS scores nothing even where a loss scores
    left_over: bool = False  # by a Swiss's pairing, and so not asked for
    to_come: bool = False  # when looking back: it counts in a forecast, but not yet in the table
    reported: bool = field(default=False, compare=False)  # as in `Game`

    def __post_init__(self) -> None:
        if self.round is not None:
            ROUND.check(self.round)


@dataclass(frozen=True)
class HeadToHead:
    """Games before this event, counted for `player`."""

    player: int
    opponent: int
    wins: int
    draws: int
    losses: int

    def __post_init__(self) -> None:
        if self.player == self.opponent:
            raise InputError(say("A head-to-head record needs two different players."))
        for count in (self.wins, self.draws, self.losses):
            MEETINGS.check(count)


def meetings(games: Iterable[Game]) -> Counter[tuple[int, int]]:
    """How often each pair is listed, with the lower index first."""
    return Counter((min(game.white, game.black), max(game.white, game.black)) for game in games)


def games_per_round(games: Iterable[Game]) -> Counter[tuple[int | None, int]]:
    """By round and player. Games of an unknown round are left out."""
    checkpoint()
    return Counter((g.round, player) for g in games if g.round for player in (g.white, g.black))

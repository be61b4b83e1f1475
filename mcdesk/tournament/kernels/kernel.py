"""What every kernel offers: batches of trials for questions to count, and what it can prove."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol

import numpy as np
from propcache import cached_property

from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.game import Odds
from mcdesk.tournament.kernels.points_race import PlaceBounds, PointsRace
from mcdesk.tournament.models.model import GameModel
from mcdesk.tournament.ranking.order import first_of
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament


class LaterGames(NamedTuple):
    """Rounds x players x trials. In a bracket, a row for each game before any tie-break."""

    opponents: Ints  # a player who has none meets themselves
    halves: Ints  # 2 for a win or the pairing's bye, and 1 for a draw, whatever the scoring


@dataclass(frozen=True, eq=False)
class Batch:
    """Ways for the event to end: drawn at random, or listed with their chances as `weights`."""

    places: Ints  # players x trials, from 0. Where there are weights, those tied for lots share one
    units: Ints  # players x trials: the final scores
    rungs: Ints  # open games x trials, in the order of the kernel's `odds`
    undecided: float  # the trials, or the weight, in which a play-off or lots found the winner
    weights: Floats | None = None
    next_opponents: Ints | None = None  # players x trials; a player who has none meets themselves
    strength_groups: int = 0  # trials this far apart share their strengths, or mirror them
    play_off_variance: Floats | float = 0.0  # by player: added by sampling a listed play-off
    place_chances: Floats | None = None  # player x place, where the columns tell only the winner
    match_ends: Ints | None = None  # of a single match: its games, and the lead before tie-breaks
    ahead: Ints | None = None  # `places` before any play-off or lots; not beside `place_chances`
    later_games: Callable[[], LaterGames] | None = None  # unpaired rounds, or a bracket's rest

    @cached_property
    def winners(self) -> Ints:
        return first_of(self.places == 0)


class WinningTrial(NamedTuple):
    weight: float
    rungs: Ints
    units: Ints


class Margin(Enum):
    OUTRIGHT = auto()
    TIE_BREAK = auto()
    DECIDER = auto()  # a play-off, or lots
    LEVEL = auto()  # on points; what then decides depends on games that are not listed


class Finish(NamedTuple):
    """One way for a player to come first."""

    results: dict[int, Result]  # of the open games that matter, by index
    units: int
    margin: Margin
    rivals: list[int]  # those who are still level
    later_units: int = 0  # the part of `units` from games that are not yet paired


class LastRound(NamedTuple):
    """Who can be first in every case. A case has an axis for each game that matters."""

    rows: list[int]  # of those games, among the open ones
    first: dict[int, Flags]  # by player
    settled: Flags  # otherwise a tie-break still depends on the other games

    @property
    def sharers(self) -> Ints:
        """By case: how many can be first."""
        count: Ints = np.sum(list(self.first.values()), axis=0)
        return count


class Endings(Protocol):
    """Every way for the event to end, in chunks that may be worked out on several threads."""

    count: int
    chunks: int

    def chunk(self, index: int) -> Batch: ...


class Kernel(Protocol):
    """Never changed once built, so threads may share it. Scores are in the scoring's units."""

    tournament: Tournament
    batch_size: int
    opening_batch: int  # a smaller one for quick first figures, or 0
    model: GameModel
    odds: dict[int, Odds]  # of each paired game that is still open, by index
    next_games: list[int]  # the rows of `rungs` that are worth a look next
    plainly_out: Flags  # by player: proven unable to win, without a search
    place_bounds: PlaceBounds

    @property
    def most_units(self) -> int | None:
        """What no final score exceeds. None where the score decides nothing."""

    @property
    def race(self) -> PointsRace | None:
        """None where the score decides nothing."""

    @property
    def expected_units(self) -> Floats | None:
        """None: only trials can tell."""

    def play(self, rng: np.random.Generator, trials: int) -> Batch: ...

    def endings(self) -> Endings | None:
        """None where there are too many."""

    def is_out(self, player: int) -> bool:
        """Whether it can be proven. May search, so call it on a worker, like the next two."""

    def finish(self, player: int, seen: WinningTrial | None, *, likeliest: bool) -> Finish | None:
        """`likeliest` says that no way to win has a greater chance than `seen`."""

    def last_round(self) -> LastRound | None:
        """None before the last round, or where there are too many cases."""

"""What every kind of event answers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from mcdesk.tournament.bracket import Bracket
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.wording import Phrase, say

if TYPE_CHECKING:  # a tournament holds its system
    from mcdesk.tournament.kernels.kernel import Kernel
    from mcdesk.tournament.player import Player
    from mcdesk.tournament.ranking.scores import Scores
    from mcdesk.tournament.tournament import Tournament


@dataclass(frozen=True)
class System(ABC):
    key: ClassVar[str]  # in files and on the command line
    name: ClassVar[Phrase]
    tiebreaks: ClassVar[tuple[TieBreak, ...]]  # those that it can apply
    usual_preset: ClassVar[str] = "club"
    has_cycles: ClassVar[bool] = False  # everyone meets everyone, once or more
    pairs_by_round: ClassVar[bool] = False  # a round's pairings depend on the results before it
    has_stages: ClassVar[bool] = False  # it can have them
    has_bracket: ClassVar[bool] = False  # it is won in matches, and not on points
    is_confirmed: ClassVar[bool] = True
    has_standings: ClassVar[bool] = True  # if not, its games give nobody's true score

    @property
    def title(self) -> str:
        return say(self.name)

    @property
    def presets(self) -> dict[str, Rules]:
        """Those whose tie-breaks fit."""
        return {
            key: rules
            for key, rules in PRESETS.items()
            if {*rules.tiebreaks} <= {*self.tiebreaks}
            and not rules.match_games
            and (self.has_stages or not rules.stages)
        }

    @property
    def usual_rules(self) -> Rules:
        """For an event that states none."""
        return PRESETS[self.usual_preset]

    @abstractmethod
    def obstacle(self, tournament: Tournament) -> str | None:
        """Why there can be no forecast, if so."""

    @abstractmethod
    def after_round(self, tournament: Tournament, last: int) -> Tournament:
        """What was known then."""

    @abstractmethod
    def scores(self, tournament: Tournament) -> Scores:
        """The real table, in the form in which its kernel ranks a trial."""

    @abstractmethod
    def kernel(
        self, tournament: Tournament, trials: int, seed: int, also_drawn: frozenset[int]
    ) -> Kernel:
        """What plays the rest of it. The other arguments are those of a `ForecastJob`."""

    @abstractmethod
    def trial_cost(self, tournament: Tournament) -> int:
        """Of the whole event, in roughly nanoseconds. It must not depend on the machine."""

    def with_results(
        self, tournament: Tournament, results: Mapping[int, Result | None]
    ) -> Tournament:
        return tournament.with_results_entered(results)

    def void_games(self, tournament: Tournament) -> frozenset[int]:
        """Those that are listed but have no place in the event, such as after a match is won."""
        return frozenset()

    def has_games_to_come(self, tournament: Tournament) -> bool:
        """Whether it goes on even if no listed game is open."""
        return bool(tournament.unpaired_rounds)

    def annulled(self, tournament: Tournament) -> frozenset[int]:
        """The withdrawn players whose games count for nobody."""
        return frozenset()

    def with_late_entry(self, tournament: Tournament, player: Player) -> Tournament:
        return replace(tournament, players=(*tournament.players, player))

    def arranged(
        self, tournament: Tournament, notes: list[str], cycles: int | None = None
    ) -> Tournament:
        """The same players and games as an event of this kind. It notes what it assumes."""
        return replace(tournament, system=self, planned_rounds=None, bracket=Bracket())

    def starting_order(self, tournament: Tournament) -> list[int]:
        """The players in the order of their pairing numbers."""
        return list(range(len(tournament.players)))

    def rounds_in_all(self, tournament: Tournament) -> int | None:
        """Where the system fixes that."""
        return tournament.planned_rounds

    def describes(self, tournament: Tournament) -> bool:
        """Whether arranging it would add no game."""
        return True


def too_many_players(tournament: Tournament, most: int) -> str | None:
    if (count := len(tournament.players)) <= most:
        return None
    return say(
        "A forecast of this kind of event takes up to {most:,} players, not {count:,}.",
        most=most,
        count=count,
    )

"""What every kind of event answers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from mcdesk.tournament.rules import PRESETS, Rules, TieBreak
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
    is_confirmed: ClassVar[bool] = True

    @property
    def title(self) -> str:
        return say(self.name)

    @property
    def presets(self) -> dict[str, Rules]:
        """Those whose tie-breaks fit."""
        return {
            key: rules for key, rules in PRESETS.items() if {*rules.tiebreaks} <= {*self.tiebreaks}
        }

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

    def annulled(self, tournament: Tournament) -> frozenset[int]:
        """The withdrawn players whose games count for nobody."""
        return frozenset()

    def with_late_entry(self, tournament: Tournament, player: Player) -> Tournament:
        return replace(tournament, players=(*tournament.players, player))

    def arranged(
        self, tournament: Tournament, notes: list[str], cycles: int | None = None
    ) -> Tournament:
        """The same players and games as an event of this kind. It notes what it assumes."""
        return replace(tournament, system=self, planned_rounds=None)

    def rounds_in_all(self, tournament: Tournament) -> int | None:
        """Where the system fixes that."""
        return tournament.planned_rounds

    def describes(self, tournament: Tournament) -> bool:
        """Whether arranging it would add no game."""
        return True

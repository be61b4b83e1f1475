"""What a ranking needs to know of some tables: the real one, or a batch of trials."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, Self

from mcdesk.tournament.arrays import Flags, Ints
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.tiebreak import TieBreak


class Values(NamedTuple):
    """A tie-break as whole numbers, players x trials. Higher is better."""

    whole: Ints
    largest: int  # what no value can exceed
    worth: float = 1  # of 1, as a table prints it


class Scores(Protocol):
    """Arrays are players x trials. Each kernel keeps them in the way that suits its games."""

    rules: Rules  # with just the tie-breaks that apply
    annulled: Flags  # by player
    trials: int
    tiebreaks_at_once: int  # how many are cheaper to work out together than to sort by in turn

    @property
    def units(self) -> Ints: ...

    @property
    def progress(self) -> Ints | None:
        """What ranks in place of the units, where it is not points that count."""

    def select(self, trials: Ints) -> Self: ...

    def values(self, tiebreak: TieBreak, ahead: Ints) -> Values:
        """`ahead` says who is still tied with whom."""

    def definition(self, tiebreak: TieBreak, tied: Sequence[str]) -> str:
        """How it is worked out, in a few words, where the name does not say. `tied` are names."""

    def terms(self, tiebreak: TieBreak, player: int, ahead: Ints, names: Sequence[str]) -> str:
        """The arithmetic behind a value of the first table, if any."""

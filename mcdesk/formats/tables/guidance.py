"""What a reader cannot know and asks: what a spelling means, and which column is which.

Both questions are errors, so a caller that cannot ask, such as the command line, just shows them.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.spelling import plain
from mcdesk.formats.tables.grid import Sheet
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, Outcome, Result
from mcdesk.wording import Phrase, phrase


class Meaning(NamedTuple):
    label: Phrase
    value: Any


_NOT_PLAYED = Meaning(phrase("Not played yet"), None)

RESULT = (
    _NOT_PLAYED,
    *(Meaning(each.meaning, each) for each in Result if each not in ARMAGEDDON_RESULTS),
    *(Meaning(each.meaning, each) for each in ARMAGEDDON_RESULTS),
)
SCORE = (
    _NOT_PLAYED,
    Meaning(phrase("The row's player wins"), Outcome.WIN),
    Meaning(phrase("Draw"), Outcome.DRAW),
    Meaning(phrase("The row's player loses"), Outcome.LOSS),
    Meaning(phrase("The row's player wins by forfeit"), Outcome.FORFEIT_WIN),
    Meaning(phrase("The row's player loses by forfeit"), Outcome.FORFEIT_LOSS),
)
BYE = (
    Meaning(phrase("Not paired yet"), None),
    Meaning(phrase("A bye that scores a win"), Outcome.WIN),
    Meaning(phrase("A bye that scores a draw"), Outcome.DRAW),
    Meaning(phrase("Absent, without points"), Outcome.LOSS),
)
RATING = (Meaning(phrase("No rating"), None),)
ROUND = (Meaning(phrase("The round is not known"), None),)

Meanings = tuple[Meaning, ...]


class Role(Enum):
    """What the user can say that a column holds. Valued by its label."""

    ROUND = phrase("Round")
    WHITE = phrase("White")
    BLACK = phrase("Black")
    RESULT = phrase("Result")
    PAIRING = phrase("Both players")
    WHITE_SCORE = phrase("White's score")
    BLACK_SCORE = phrase("Black's score")
    WHITE_RATING = phrase("White's rating")
    BLACK_RATING = phrase("Black's rating")
    NUMBER = phrase("Player's number")
    NAME = phrase("Player")
    RATING = phrase("Player's rating")
    POINTS = phrase("Player's total")
    CROSSTABLE = phrase("Crosstable cell")  # each such column is the next round, or opponent


class UnknownSpellingError(InputError):
    """A cell that cannot be read. One answer holds for every cell that is spelled so."""

    def __init__(
        self, cause: str, place: Place, text: str, meanings: Meanings, spelling: str
    ) -> None:
        super().__init__(str(place.problem(cause)))
        self.place, self.text, self.meanings, self.spelling = place, text, meanings, spelling


class UnknownColumnsError(InputError):
    """There are rows of cells, but no header or layout that tells what they are."""

    def __init__(self, message: str, grid: Sheet) -> None:
        super().__init__(message)
        self.grid = grid


@contextmanager
def asking_for_columns(grid: Sheet | None) -> Iterator[None]:
    """Makes a question of a refusal, if there are cells to point at."""
    try:
        yield
    except InputError as error:
        raise UnknownColumnsError(str(error), grid) if grid else error from None


@dataclass(frozen=True)
class Guidance:
    """The user's answers so far."""

    answers: Mapping[tuple[Meanings, str], Meaning] = field(default_factory=dict)
    columns: tuple[Role | None, ...] = ()  # of the grid, from its first column

    def answering(self, question: UnknownSpellingError, meaning: Meaning) -> "Guidance":
        key = question.meanings, question.spelling
        return replace(self, answers={**self.answers, key: meaning})

    def meaning(
        self, error: InputError, text: str, place: Place, meanings: Meanings, spelling: str = ""
    ) -> Any:
        """Of a cell that gave `error`. `spelling` is the part of it to ask about, if not all."""
        spelling = spelling or plain(text)
        if (meanings, spelling) not in self.answers:
            raise UnknownSpellingError(str(error), place, text, meanings, spelling) from None
        return self.answers[meanings, spelling].value


NO_GUIDANCE = Guidance()

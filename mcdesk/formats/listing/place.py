"""Where something stands in a file, so that an error can say so."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats.files import FileError
from mcdesk.wording import say


class Place(NamedTuple):
    """Places sort in the file's order."""

    sheet_number: int  # on a web page, the row's: a whole page may stand on one line
    line: int
    column: int | None = None  # from 0
    sheet: str | None = None  # its name, in a workbook

    def __str__(self) -> str:
        """As it reads inside a sentence."""
        fields = self._fields_to_say()
        if self.sheet is None and self.column is None:
            return say("line {line}", **fields)
        if self.sheet is None:
            return say("line {line}, column {column}", **fields)
        if self.column is None:
            return say("sheet '{sheet}', row {line}", **fields)
        return say("sheet '{sheet}', cell {column}{line}", **fields)

    def problem(self, cause: str) -> InputError:
        fields = self._fields_to_say() | {"cause": cause}
        if self.sheet is None and self.column is None:
            return InputError(say("Line {line}: {cause}", **fields))
        if self.sheet is None:
            return InputError(say("Line {line}, column {column}: {cause}", **fields))
        if self.column is None:
            return InputError(say("Sheet '{sheet}', row {line}: {cause}", **fields))
        return InputError(say("Sheet '{sheet}', cell {column}{line}: {cause}", **fields))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Puts this place in front of an error's message."""
        try:
            yield
        except InputError as error:
            raise self.problem(str(error)) from None

    def _fields_to_say(self) -> dict[str, object]:
        return {"sheet": self.sheet, "line": self.line, "column": column_letters(self.column or 0)}


def column_letters(column: int) -> str:
    """0 is A, and 26 is AA."""
    rest, letter = divmod(column, 26)
    return (column_letters(rest - 1) if rest else "") + chr(ord("A") + letter)


@contextmanager
def errors_naming(name: str) -> Iterator[None]:
    """Puts a file's or event's name in front of an error's message."""
    try:
        yield
    except InputError as error:
        if isinstance(error, FileError) or not name:
            raise
        raise InputError(say("{name}: {cause}", name=name, cause=error)) from None

"""Rows under a header, and their CSV."""

import csv
import html
import io
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from mcdesk.engine.checkpoints import rest

Cell = str | int | float | None

# A spreadsheet runs a cell that starts with one of these as a formula.
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True)
class RowsOnDemand:
    """Made one at a time as they are written out. A large event's places are a million cells."""

    count: int
    make: Callable[[], Iterator[Sequence[Cell]]]

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[Sequence[Cell]]:
        for row in self.make():
            rest()
            yield row


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]] | RowsOnDemand

    @staticmethod
    def of_one_row(record: Mapping[str, Cell]) -> "Table":
        return Table(list(record), [list(record.values())])

    def csv_text(self) -> str:
        _write(text := io.StringIO(), chain([self.header], self.rows), ",")
        return text.getvalue()

    def csv_file(self) -> bytes:
        """Without the byte-order mark, Excel reads UTF-8 as the local code page."""
        file = io.BytesIO()  # encoding it all at once would keep the interpreter lock for long
        with io.TextIOWrapper(file, "utf-8-sig", newline="", write_through=True) as text:
            _write(text, chain([self.header], self.rows), ",")
            return file.getvalue()

    def clipboard_html(self, notes: Sequence[str] = ()) -> str:
        lines = [_html_row("th", self.header), *(_html_row("td", row) for row in self.rows)]
        below = "".join(f"<p>{html.escape(note)}</p>" for note in notes)
        return f'<meta charset="utf-8"><table>{"".join(lines)}</table>{below}'


def clipboard_text(rows: Iterable[Sequence[Cell]]) -> str:
    _write(text := io.StringIO(), rows, "\t")
    return text.getvalue().removesuffix("\n")


def _write(text: io.TextIOBase, rows: Iterable[Sequence[Cell]], delimiter: str) -> None:
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
    writer.writerows(map(_as_text, row) for row in rows)


def _html_row(tag: str, row: Sequence[Cell]) -> str:
    """An apostrophe would show in a document, so +2.6 goes without. A formula needs letters."""
    texts = ("" if cell is None else str(cell) for cell in row)
    safe = (str(_as_text(text)) if any(map(str.isalpha, text)) else text for text in texts)
    return f"<tr>{''.join(f'<{tag}>{html.escape(text)}</{tag}>' for text in safe)}</tr>"


def _as_text(cell: Cell) -> Cell:
    is_formula = isinstance(cell, str) and cell.lstrip("'").startswith(FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell

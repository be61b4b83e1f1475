"""Measures a workbook's sheets before they are read.

calamine reserves memory for the whole rectangle around a sheet's cells, and aborts if it cannot.
So each format is scanned here for where its filled cells are, and for nothing else.
"""

import io
import re
import struct
import zipfile
from collections.abc import Iterable
from xml.parsers import expat

from mcdesk.errors import InputError
from mcdesk.formats.listing.place import column_letters
from mcdesk.formats.tables.grid import MOST_CELLS
from mcdesk.wording import say

MOST_LETTERS = 100_000_000  # in an .ods, which can repeat a cell or a space any number of times

Positions = Iterable[tuple[int, int] | None]  # (row, column) from 0; None starts the next sheet

_XLSX_TAG = re.compile(rb"<(?:\w+:)?(c|row)(?=[\s/>])([^>]*)>")
_XLSX_REFERENCE = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,9})(\d{1,12})""")
_XLS_SHEET_START, _XLS_RUN_OF_CELLS = 0x0809, 0x00BD
_XLS_CELLS = {0x0006, 0x00D6, 0x00FD, 0x0203, 0x0204, 0x0205, 0x027E, _XLS_RUN_OF_CELLS}
_XLSB_ROW, _XLSB_CELLS = 0, range(2, 12)


def check_zipped(archive: zipfile.ZipFile) -> None:
    def positions() -> Positions:
        for name in archive.namelist():
            yield None
            if name == "content.xml":
                yield from _Ods(archive.read(name)).positions
            elif name.lower().endswith(".bin") and "worksheets/" in name.lower():
                yield from _xlsb(archive.read(name))
            elif b"sheetData" in (content := archive.read(name)):
                yield from _xlsx(content)

    _check(positions())


def check_old_excel(data: bytes) -> None:
    import olefile  # type: ignore[import-untyped]

    with olefile.OleFileIO(io.BytesIO(data)) as container:
        for name in filter(container.exists, ("Workbook", "Book")):
            _check(_xls(container.openstream(name).read()))


def _check(positions: Positions) -> None:
    earlier = rows = columns = 0
    for position in positions:
        if position is None:
            earlier, rows, columns = earlier + rows * columns, 0, 0
        elif position[0] >= rows or position[1] >= columns:
            rows, columns = max(rows, position[0] + 1), max(columns, position[1] + 1)
            if earlier + rows * columns > MOST_CELLS:
                raise InputError(
                    say(
                        "With cell {cell}, the workbook spans more than {most:,} cells. "
                        "Delete what lies far from the table.",
                        cell=f"{column_letters(position[1])}{position[0] + 1}",
                        most=MOST_CELLS,
                    )
                )


def _xlsx(sheet: bytes) -> Positions:
    """A row or cell without a reference follows the one before it."""
    row = column = -1
    columns: dict[bytes, int] = {}
    for tag in _XLSX_TAG.finditer(sheet):
        reference = _XLSX_REFERENCE.search(tag[2])
        if tag[1] == b"row":
            row, column = int(reference[2]) - 1 if reference else row + 1, -1
            continue
        if reference and (letters := reference[1].upper()) not in columns:
            columns[letters] = (
                sum(26**at * (each - 64) for at, each in enumerate(letters[::-1])) - 1
            )
        column = columns[letters] if reference else column + 1
        if not tag[2].endswith(b"/"):
            yield int(reference[2]) - 1 if reference else row, column


def _xls(stream: bytes) -> Positions:
    at = 0
    while at + 8 <= len(stream):
        kind, length, row, column = struct.unpack_from("<4H", stream, at)
        if kind == _XLS_SHEET_START:
            yield None
        elif kind in _XLS_CELLS:
            yield row, column + ((length - 12) // 6 if kind == _XLS_RUN_OF_CELLS else 0)
        at += 4 + length


def _xlsb(sheet: bytes) -> Positions:
    at = row = 0
    while at < len(sheet):
        kind, at = _seven_bits_a_byte(sheet, at)
        length, at = _seven_bits_a_byte(sheet, at)
        if kind == _XLSB_ROW:
            row = int.from_bytes(sheet[at : at + 4], "little")
        elif kind in _XLSB_CELLS:
            yield row, int.from_bytes(sheet[at : at + 4], "little")
        at += length


def _seven_bits_a_byte(data: bytes, at: int) -> tuple[int, int]:
    """The number that starts here, and where it ends."""
    value = 0
    for count, byte in enumerate(data[at : at + 4]):
        value |= (byte & 0x7F) << 7 * count
        if byte < 0x80:
            return value, at + count + 1
    return value, at + 4


class _Ods:
    """Rows and cells have no references, but say how often they repeat."""

    def __init__(self, content: bytes) -> None:
        self.positions: list[tuple[int, int] | None] = []
        self._last_row = self._last_column = -1
        self._rows = self._columns = 1
        self._letters = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = lambda text: self._count(len(text.strip()))
        parser.Parse(content, True)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if name == "table:table":
            self.positions.append(None)
            self._last_row = -1
        elif name == "table:table-row":
            self._rows = _repeats(attributes, "table:number-rows-repeated")
            self._last_row, self._last_column = self._last_row + self._rows, -1
        elif name in ("table:table-cell", "table:covered-table-cell"):
            self._columns = _repeats(attributes, "table:number-columns-repeated")
            self._last_column += self._columns
            if any(key.startswith("office:") or key == "table:formula" for key in attributes):
                self.positions.append((self._last_row, self._last_column))
        elif name == "text:s":
            self._count(_repeats(attributes, "text:c"))

    def _count(self, letters: int) -> None:
        self._letters += letters * self._rows * self._columns
        if self._letters > MOST_LETTERS:
            _check(self.positions)
            raise InputError(say("The workbook repeats more text than a table can hold."))


def _repeats(attributes: dict[str, str], key: str) -> int:
    return max(1, int(attributes.get(key, "1")[:20]))

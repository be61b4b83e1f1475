"""The sheets of an .xlsx, .xls or .ods file."""

import io
import re
import zipfile

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.place import Place
from mcdesk.formats.tables.grid import MOST_CELLS, Row, Sheet, sheet_of

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MOST_UNPACKED_BYTES = 100_000_000

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,9})"[^>]{0,200}(?<!/)>')


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_EXCEL))


def sheets(data: bytes) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        if data.startswith(ZIP):
            _check_archive(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        found = []
        for number, name in enumerate(names):
            cells = book.get_sheet_by_name(name)
            top, left = cells.start or (0, 0)
            label = tidy(name)
            rows = (
                Row(Place(number, line, None, label), [""] * left + [*map(_text, values)])
                for line, values in enumerate(cells.to_python(), start=top + 1)
            )
            found.append(sheet_of(label, rows))
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in calamine's Rust is not an Exception
        raise InputError(f"The workbook is damaged or locked, or is none: {error}.") from error
    return found


def _check_archive(data: bytes) -> None:
    archive = zipfile.ZipFile(io.BytesIO(data))
    members = archive.infolist()
    if not any(each.filename.startswith(("xl/", "content.xml")) for each in members):
        raise InputError("This is a ZIP archive, not a workbook. Unpack it and open what it holds.")
    if sum(each.file_size for each in members) > MOST_UNPACKED_BYTES:
        raise InputError(f"The workbook unpacks to over {MOST_UNPACKED_BYTES // 10**6} MB.")
    # calamine reserves memory for the whole rectangle around the cells, and aborts if it cannot.
    for member in (each for each in members if each.filename.startswith("xl/worksheets/")):
        width = height = 0
        for cell in _FILLED_CELL.finditer(archive.read(member)):
            column = sum(26**at * (letter - 64) for at, letter in enumerate(cell[1][::-1]))
            width, height = max(width, column), max(height, int(cell[2]))
            if width * height > MOST_CELLS:
                raise InputError(
                    f"With cell {(cell[1] + cell[2]).decode()}, a sheet spans more than "
                    f"{MOST_CELLS:,} cells. Delete what lies far from the table."
                )


def _text(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)

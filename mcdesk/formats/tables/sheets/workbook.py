"""The sheets of an .xlsx, .xls or .ods file."""

import io
import zipfile

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import printable, tidy
from mcdesk.formats.listing.place import Place
from mcdesk.formats.tables.grid import Row, Sheet, sheet_of
from mcdesk.formats.tables.sheets import span
from mcdesk.wording import say

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MOST_UNPACKED_BYTES = 100_000_000


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_EXCEL))


def sheets(data: bytes) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        if data.startswith(ZIP):
            _check_archive(data)
        else:
            span.check_old_excel(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        found = []
        for number, name in enumerate(names):
            cells = book.get_sheet_by_name(name, load_merged_cells=False)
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
        raise InputError(
            say(
                "The workbook is damaged or locked, or is none: {cause}.",
                cause=printable(str(error)),
            )
        ) from error
    return found


def _check_archive(data: bytes) -> None:
    archive = zipfile.ZipFile(io.BytesIO(data))
    members = archive.infolist()
    if not any(each.filename.startswith(("xl/", "content.xml")) for each in members):
        raise InputError(
            say("This is a ZIP archive, not a workbook. Unpack it and open what it holds.")
        )
    if sum(each.file_size for each in members) > MOST_UNPACKED_BYTES:
        raise InputError(
            say("The workbook unpacks to over {most} MB.", most=MOST_UNPACKED_BYTES // 10**6)
        )
    span.check_zipped(archive)


def _text(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)

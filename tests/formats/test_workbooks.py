"""Each workbook format, made by hand: it is read, and refused with one cell far from the rest."""

import struct
import zipfile

import pytest
import xlsxwriter

from mcdesk.errors import InputError
from tests.formats.reading import games, read

ROWS = [["Round", "White", "Black", "Result"], ["1", "Ada", "Bram", "1-0"]]
CELLS = {(row, column): text for row, own in enumerate(ROWS) for column, text in enumerate(own)}
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def xlsx(path, cells):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        for position, text in cells.items():
            sheet.write_string(*position, text)
        sheet.write_blank(1_000_000, 300, None, book.add_format({"bold": True}))


def xlsx_with_other_spelling(path, cells):
    xlsx(path, cells)
    with zipfile.ZipFile(path) as file:
        members = {name: file.read(name) for name in file.namelist()}
    with zipfile.ZipFile(path, "w") as file:
        for name, content in members.items():
            file.writestr(name, content.replace(b"<c r=", b'<c cm="0"  r='))


def ods(path, cells):
    def gap(kind, axis, count, content=""):
        tag = f'<table:table-{kind} table:number-{axis}-repeated="{count}">'
        return f"{tag}{content}</table:table-{kind}>" if count else ""

    rows, below = "", 0
    for number in sorted({row for row, _ in cells}):
        line, right = "", 0
        for column in sorted(column for row, column in cells if row == number):
            line += gap("cell", "columns", column - right) + "<table:table-cell office:value-type="
            line += f'"string"><text:p>{cells[number, column]}</text:p></table:table-cell>'
            right = column + 1
        rows += gap("row", "rows", number - below, "<table:table-cell/>")
        rows += f"<table:table-row>{line}{gap('cell', 'columns', 1000)}</table:table-row>"
        below = number + 1
    rows += gap("row", "rows", 900_000, gap("cell", "columns", 1024))  # as LibreOffice ends a sheet
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{urn}:{name}:1.0"' for name in ("office", "table", "text"))
    with zipfile.ZipFile(path, "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest/>")
        file.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Club">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )


def xls(path, cells):
    def record(kind, body=b""):
        return struct.pack("<2H", kind, len(body)) + body

    def start(part):
        return record(0x0809, struct.pack("<2H12x", 0x0600, part))

    def index(offset):
        return start(5) + record(0x85, struct.pack("<I2x2B", offset, 1, 0) + b"A") + record(0x0A)

    labels = (
        record(0x0204, struct.pack("<4HB", *at, 0, len(text), 0) + text.encode())
        for at, text in cells.items()
    )
    stream = index(len(index(0))) + start(0x10) + b"".join(labels) + record(0x0A)
    end, free = 0xFFFFFFFE, 0xFFFFFFFF

    def entry(name, kind, child, first, size):
        title = name.encode("utf-16-le")
        fields = (title, len(title) + 2, kind, 1, free, free, child, first, size)
        return struct.pack("<64sH2B3I36xIQ", *fields)

    head = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H6x10I", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, end, 0, end, 0, 0
    )
    chain = struct.pack("<10I", 0xFFFFFFFD, end, *range(3, 10), end)
    folder = entry("Root Entry", 5, 1, end, 0) + entry("Workbook", 2, free, 2, 4096)
    sectors = head.ljust(512, b"\xff") + chain.ljust(512, b"\xff") + folder.ljust(512, b"\0")
    path.write_bytes(sectors + stream.ljust(4096, b"\0"))


def xlsb(path, cells):
    def record(kind, body=b""):
        code = [kind] if kind < 128 else [kind & 127 | 128, kind >> 7]
        return bytes([*code, len(body)]) + body

    def wide(text):
        return struct.pack("<I", len(text)) + text.encode("utf-16-le")

    sheet = record(0x81) + record(0x94, bytes(16)) + record(0x91)
    for (row, column), text in cells.items():
        sheet += record(0, struct.pack("<I13x", row))
        sheet += record(6, struct.pack("<I4x", column) + wide(text))
    book = record(0x9C, bytes(8) + wide("rId1") + wide("A")) + record(0x90) + record(0x84)
    link = f'<Relationship Id="rId1" Type="{RELATIONS}/worksheet" Target="worksheets/sheet1.bin"/>'
    with zipfile.ZipFile(path, "w") as file:
        file.writestr("xl/workbook.bin", book)
        file.writestr("xl/_rels/workbook.bin.rels", f"<Relationships>{link}</Relationships>")
        file.writestr("xl/worksheets/sheet1.bin", sheet + record(0x92))


@pytest.mark.parametrize("write", [xlsx, xlsx_with_other_spelling, ods, xls, xlsb])
def test_a_workbook_is_read_unless_a_cell_lies_far_off(write, tmp_path):
    write(path := tmp_path / "club.book", CELLS)
    assert games(read(path).tournament) == ["1 Ada Bram 1-0"]
    write(path, CELLS | {(59_999, 255): "x"})
    with pytest.raises(InputError, match="With cell IV60000, the workbook spans"):
        read(path)

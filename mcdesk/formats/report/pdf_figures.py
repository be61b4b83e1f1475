"""The PDF's tables and pictures."""

from typing import Any

from reportlab import platypus  # type: ignore[import-untyped]

from mcdesk.formats.pictures.pdf import draw_on, settable
from mcdesk.formats.pictures.shapes import Area, Box, Picture
from mcdesk.formats.pictures.typeface import BOLD, REGULAR, text_width
from mcdesk.formats.report.colours import MUTED, RULE, TEXT, TRACK
from mcdesk.formats.report.parts import ColumnKind, ReportTable
from mcdesk.formats.report.pdf_text import CELL, paragraph

PADDING = 4
SHORTEST_BAR, BAR_HEIGHT = 60, 7
TABLE_STYLE = [
    ("FONT", (0, 0), (-1, -1), REGULAR, CELL.fontSize, CELL.leading),
    ("FONT", (0, 0), (-1, 0), BOLD, 7.5, CELL.leading),
    ("TEXTCOLOR", (0, 0), (-1, -1), TEXT),
    ("TEXTCOLOR", (0, 0), (-1, 0), MUTED),
    ("ALIGN", (0, 0), (-1, -1), "RIGHT"),
    ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
    ("LINEBELOW", (0, 1), (-1, -1), 0.4, RULE),
    ("LINEBELOW", (0, 0), (-1, 0), 0.7, TEXT),
    ("LEFTPADDING", (0, 0), (-1, -1), PADDING),
    ("RIGHTPADDING", (0, 0), (-1, -1), PADDING),
    ("TOPPADDING", (0, 0), (-1, -1), 1.5),
    ("BOTTOMPADDING", (0, 0), (-1, -1), 2),
]


def table_figure(table: ReportTable, width: float) -> Any:
    """Figures keep their width. The first column of words wraps, and bars take what is left."""
    columns: list[list[Any]] = [
        ["" if cell is None else settable(str(cell)) for cell in column]
        for column in zip(table.header, *table.rows, strict=True)
    ]
    widths = [
        max(text_width(cell, CELL.fontSize, bold=True) for cell in set(column)) + 3 * PADDING
        for column in columns
    ]
    kinds, bars = [column.kind for column in table.columns], table.bars
    wordy = [index for index, kind in enumerate(kinds) if kind is ColumnKind.WORDS]
    names, style = wordy[0], list(TABLE_STYLE)
    spare = width - sum(widths)
    if bars:
        win, length = kinds.index(ColumnKind.MAIN_CHANCE), max(spare, SHORTEST_BAR)
        columns.insert(win + 1, ["", *(_bar(length - 2 * PADDING, *bar) for bar in bars)])
        widths.insert(win + 1, length)
        wordy = [index + (index > win) for index in wordy]
        style.append(("FONTNAME", (win, 0), (win, -1), BOLD))
        spare -= length
    if spare > 0:
        widths = [each * width / (width - spare) for each in widths]
    else:
        widths[names] += spare
        columns[names][1:] = [paragraph(cell, CELL) for cell in columns[names][1:]]
    style += [("ALIGN", (index, 0), (index, -1), "LEFT") for index in wordy]
    rows = [list(row) for row in zip(*columns, strict=True)]
    return platypus.Table(rows, widths, style=style, repeatRows=1, spaceBefore=4)


class PictureFigure(platypus.Flowable):  # type: ignore[misc]
    def __init__(self, picture: Picture, scale: float = 1.0) -> None:
        super().__init__()
        self._picture, self._scale = picture, scale
        self.width, self.height = scale * picture.width, scale * picture.height

    def draw(self) -> None:
        self.canv.scale(self._scale, self._scale)
        draw_on(self.canv, self._picture)


def _bar(full_length: float, chance: float, colour: str) -> PictureFigure:
    boxes = [
        Box(Area(0, 0, length, BAR_HEIGHT), fill)
        for length, fill in ((full_length, TRACK), (chance * full_length, colour))
        if length >= 0.1  # a viewer would draw a thinner bar a whole pixel wide
    ]
    return PictureFigure(Picture("", full_length, BAR_HEIGHT, boxes))

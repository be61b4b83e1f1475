"""Ruled paper at true size, and a tally sheet, for a printer or a PDF. Sizes are in millimetres."""

from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
)
from PySide6.QtWidgets import QApplication

from mcdesk.buffon.choices import PaperSize, RuledPaper
from mcdesk.errors import InputError
from mcdesk.wording import number, say

PAGE_SIZES = {PaperSize.A4: QPageSize.PageSizeId.A4, PaperSize.LETTER: QPageSize.PageSizeId.Letter}
EDGE = 6  # that printers cannot reach
TOP, FOOT, SIDE = 10, 26, 20
RULER = 100
BOXES = 10  # across and down
FINE = 10  # text is set in tenths of a millimetre, since fonts come in whole pixels
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


def page_layout(paper: RuledPaper) -> QPageLayout:
    size = QPageSize(PAGE_SIZES[paper.size])
    return QPageLayout(size, QPageLayout.Orientation.Portrait, QMarginsF())


def as_pdf(paper: RuledPaper) -> bytes:
    file = QBuffer()
    file.open(file.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setTitle(say("Ruled paper for Buffon's needles"))
    writer.setPageLayout(page_layout(paper))
    paint_sheets(writer, paper)
    return bytes(file.data().data())


def paint_sheets(device: QPagedPaintDevice, paper: RuledPaper) -> None:
    """The device must reach the corner of the sheet: no margins, or the full page."""
    sheet = device.pageLayout().fullRect(QPageLayout.Unit.Millimeter).size()
    strips = int((sheet.height() - TOP - FOOT) // paper.spacing_mm)
    if sheet.width() < 200 or sheet.height() < 270:
        raise InputError(say("The sheets need upright paper, of size A4 or Letter or larger."))
    painter = QPainter()
    if not painter.begin(device):
        raise InputError(say("The printer could not be started."))
    with painter:
        painter.scale(device.logicalDpiX() / 25.4, device.logicalDpiY() / 25.4)
        _paint_lines(painter, sheet, paper, strips)
        device.newPage()
        _paint_tally(painter, sheet, paper)


def _paint_lines(painter: QPainter, sheet: QSizeF, paper: RuledPaper, strips: int) -> None:
    """A needle whose middle is inside the frame has every line that it can reach under it."""
    painter.setPen(_pen(0.3))
    for line in range(strips + 1):
        y = TOP + line * paper.spacing_mm
        painter.drawLine(QLineF(EDGE, y, sheet.width() - EDGE, y))
    painter.setPen(QPen(QColor("gray"), 0.3, Qt.PenStyle.DotLine))
    inset = EDGE + paper.needle_mm / 2
    for x in (inset, sheet.width() - inset):
        painter.drawLine(QLineF(x, TOP, x, TOP + strips * paper.spacing_mm))
    top = sheet.height() - FOOT + 3
    rule = say(
        "Lines {spacing:g} mm apart, for a needle of {needle:g} mm. A throw counts if the needle's "
        "middle lands between the first and the last line, and between the dotted edges.",
        spacing=paper.spacing_mm,
        needle=paper.needle_mm,
    )
    _write(painter, QRectF(SIDE / 2, top, sheet.width() - SIDE, 9), rule, 3)
    base = top + 14
    painter.setPen(_pen(0.2))
    painter.drawLine(QLineF(SIDE / 2, base, SIDE / 2 + RULER, base))
    for mark in range(0, RULER + 1, 10):
        painter.drawLine(QLineF(SIDE / 2 + mark, base, SIDE / 2 + mark, base - 2.5))
    check = say(
        "This must measure {size} mm. If not, print again at 100%, or “actual size”.", size=RULER
    )
    _write(
        painter,
        QRectF(SIDE / 2 + RULER + 4, base - 5, sheet.width() - RULER - SIDE - 4, 9),
        check,
        3,
    )


def _paint_tally(painter: QPainter, sheet: QSizeF, paper: RuledPaper) -> None:
    width = sheet.width() - 2 * SIDE

    def write(top: float, text: str, size: float = 4) -> None:
        _write(painter, QRectF(SIDE, top, width, 24), text, size)

    write(16, say("Buffon's needles: tally sheet"), 7)
    write(31, say("Group: ______________________________"))
    write(41, say("Our prediction: ________ of 100 needles will cross a line."))
    steps = say(
        "Drop the needle from about 30 cm, with a spin, and never aim. Write 1 if it touches or "
        "crosses a solid line, and 0 if not. If its middle lands outside the frame, throw again."
    )
    write(51, steps, 3.6)
    box, top = 12, 76
    total_left = SIDE + BOXES * box + 4
    total_width = SIDE + width - total_left
    _write(painter, QRectF(total_left, top - 7, total_width, 6), say("Crossings"), 3.6, CENTRED)
    painter.setPen(_pen(0.2))
    for row in range(BOXES):
        for column in range(BOXES):
            painter.drawRect(QRectF(SIDE + column * box, top + row * box, box, box))
        painter.drawRect(QRectF(total_left, top + row * box, total_width, box))
    top += BOXES * box + 10
    write(top, say("Throws: ____________      Crossings: ____________"))
    _paint_formula(painter, QRectF(SIDE, top + 14, width, 24), paper)


def _paint_formula(painter: QPainter, area: QRectF, paper: RuledPaper) -> None:
    half, left, bar = area.height() / 2, area.left() + 14, 100
    top = say("2 × length {size} mm × ________ throws", size=number(paper.needle_mm, "g"))
    bottom = say("spacing {size} mm × ________ crossings", size=number(paper.spacing_mm, "g"))
    _write(painter, QRectF(area.left(), area.top(), 12, 2 * half), "π ≈", 5, CENTRED)
    _write(painter, QRectF(left, area.top(), bar, half), top, 4, CENTRED)
    _write(painter, QRectF(left, area.top() + half, bar, half), bottom, 4, CENTRED)
    _write(painter, QRectF(left + bar, area.top(), 50, 2 * half), "= ____________", 5, CENTRED)
    painter.setPen(_pen(0.3))
    painter.drawLine(QLineF(left, area.center().y(), left + bar, area.center().y()))


def _pen(width: float) -> QPen:
    return QPen(QColor("black"), width, c=Qt.PenCapStyle.FlatCap)


def _write(painter: QPainter, area: QRectF, text: str, size: float, flags: int = LEFT) -> None:
    font = QFont(QApplication.font().family())
    font.setPixelSize(round(FINE * size))
    painter.save()
    painter.scale(1 / FINE, 1 / FINE)
    painter.setFont(font)
    painter.setPen(QColor("black"))
    painter.drawText(QRectF(area.topLeft() * FINE, area.size() * FINE), flags, text)
    painter.restore()

"""Paints pictures with Qt, which turns to the system's fonts for what FiraGO lacks. Any thread."""

import functools
from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QImage,
    QImageWriter,
    QPagedPaintDevice,
    QPageSize,
    QPainter,
    QPainterPath,
    QPdfWriter,
    QPen,
)

from mcdesk import __version__
from mcdesk.errors import InputError
from mcdesk.formats.pictures.shapes import HALO_WIDTH, Box, Label, Picture, Stroke
from mcdesk.formats.pictures.typeface import FAMILY, font_file, left_to_right, one_line, text_width
from mcdesk.formats.publications import Painters
from mcdesk.wording import say

EM = 100  # pixels. Qt's sizes are whole, so text is set in this one and scaled


def image_of(picture: Picture, scale: float = 1) -> QImage:
    size = QSizeF(picture.width, picture.height) * scale
    image = QImage(size.toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(picture.background or Qt.GlobalColor.transparent))
    with QPainter(image) as painter:
        _paint(painter, picture, scale)
    return image


def paint_pages(device: QPagedPaintDevice, pages: Sequence[Picture]) -> None:
    """Each as large as the paper allows."""
    painter = QPainter()
    if not painter.begin(device):
        raise InputError(say("The printer did not take the pages."))
    with painter:
        for number, page in enumerate(pages):
            if number:
                device.newPage()
            _paint(painter, page, min(device.width() / page.width, device.height() / page.height))


@functools.cache
def _load_fonts() -> None:
    for bold in (False, True):
        QFontDatabase.addApplicationFontFromData(font_file(bold))


def _png_file(picture: Picture) -> bytes:
    file = QBuffer()
    QImageWriter(file, b"png").write(image_of(picture))
    return bytes(file.data().data())


def _pdf_file(pages: Sequence[Picture]) -> bytes:
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(one_line(pages[0].title))
    writer.setCreator(f"mcdesk {__version__}")
    paint_pages(writer, pages)
    return bytes(file.data().data())


WITH_QT = Painters(_png_file, _pdf_file)


def _paint(painter: QPainter, picture: Picture, scale: float) -> None:
    _load_fonts()
    fonts = {bold: _font(bold) for bold in (False, True)}
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(scale, scale)
    for shape in picture.shapes:
        match shape:
            case Stroke(points, colour, width):
                painter.setPen(_pen(colour, width))
                painter.drawPolyline([QPointF(*point) for point in points])
            case Box(area, colour, radius):
                box = QPainterPath()
                box.addRoundedRect(area.left, area.top, area.width, area.height, radius, radius)
                painter.fillPath(box, QColor(colour))
            case Label():
                _write(painter, shape, fonts[shape.bold], picture.halo)
    painter.restore()


def _write(painter: QPainter, label: Label, font: QFont, halo: str | None) -> None:
    """Narrower if need be: the layout could only guess at the width of another font's letters."""
    text, scale = left_to_right(one_line(label.text)), label.size / EM
    length = QFontMetricsF(font).horizontalAdvance(text)
    squeeze = min(1, text_width(label.text, EM, label.bold) / (length or 1))
    start = QPointF(-label.anchor.value * length, 0)
    painter.save()
    painter.translate(label.x, label.baseline)
    painter.scale(scale * squeeze, scale)
    if halo:
        outline = QPainterPath()
        outline.addText(start, font, text)
        painter.strokePath(outline, _pen(halo, 2 * HALO_WIDTH * EM))
    painter.setFont(font)
    painter.setPen(QColor(label.colour))
    painter.drawText(start, text)
    painter.restore()


def _font(bold: bool) -> QFont:
    font = QFont(FAMILY)
    font.setPixelSize(EM)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Ligatures would leave holes in a PDF's text. Scripts that need shaping still get it.
    strategy = QFont.StyleStrategy
    font.setStyleStrategy(strategy.PreferNoShaping | strategy.NoSubpixelAntialias)
    return font


def _pen(colour: str, width: float) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)

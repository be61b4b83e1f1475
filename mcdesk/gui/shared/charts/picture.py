"""A chart as a picture that stands alone: under its name, and above its caption."""

import math
import re
from dataclasses import dataclass

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QMargins, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from mcdesk.gui.shared.charts.recording import DENSITY, Recording, RecordingDevice
from mcdesk.gui.shared.theme import GAP, theme

LEAST_WIDTH = 2400  # pixels: a page's width at 300 dots an inch
DOTS_PER_METRE = round(300 / 0.0254)
MARGIN = 2 * GAP
WRAPPED = Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class RecordedPicture:
    """It needs no widget, so a worker can turn it into pixels or a file, which is slow."""

    recording: Recording
    size: QSize
    resolution: int
    title: str
    caption: str

    def image(self) -> QImage:
        scale = max(DENSITY, math.ceil(LEAST_WIDTH / self.size.width()))
        image = QImage(self.size * scale, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(scale)
        self.recording.replay_on(image)
        image.setDevicePixelRatio(1)
        image.setDotsPerMeterX(DOTS_PER_METRE)  # afterwards, or it would enlarge the text
        image.setDotsPerMeterY(DOTS_PER_METRE)
        return image

    def png(self) -> bytes:
        file = QBuffer()
        self.image().save(file, "PNG")  # type: ignore[call-overload]
        return bytes(file.data().data())

    def svg(self) -> bytes:
        file, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # 1.1 can clip
        generator.setOutputDevice(file)
        generator.setResolution(self.resolution)
        generator.setSize(self.size)
        generator.setViewBox(QRect(QPoint(), self.size))
        generator.setTitle(self.title)
        generator.setDescription(self.caption)
        self.recording.replay_on(generator)
        # The reader's machine may lack this font.
        return re.sub(rb'( font-family=")[^"]*', rb"\g<0>, sans-serif", file.data().data())


@dataclass(frozen=True)
class PlotPicture:
    """It has the shape and the theme that the chart has on screen."""

    plot: pg.PlotWidget
    title: str
    caption: str

    def recorded(self) -> RecordedPicture:
        (title, chart, caption), recording = self._areas(), Recording()
        size = (title | chart | caption).size().grownBy(QMargins(MARGIN, MARGIN, MARGIN, GAP))
        recording.note(QPainter.setRenderHint, QPainter.RenderHint.Antialiasing)
        recording.note(QPainter.fillRect, QRect(QPoint(), size), QColor(theme().surface))
        for area, text, font, colour in (
            (title, self.title, _title_font(), theme().text),
            (caption, self.caption, QApplication.font(), theme().muted),
        ):
            recording.note(QPainter.setFont, font)
            recording.note(QPainter.setPen, QColor(colour))
            recording.note(QPainter.drawText, area, WRAPPED, text)
        self._paint_chart(RecordingDevice(recording, chart))
        return RecordedPicture(recording, size, self.plot.logicalDpiY(), self.title, self.caption)

    def _areas(self) -> tuple[QRect, QRect, QRect]:
        """Of the title, the chart and the caption."""
        size = self.plot.viewport().size()

        def text_area(top: int, text: str, font: QFont) -> QRect:
            area = QRect(MARGIN, top, size.width(), 0)
            height = QFontMetrics(font).boundingRect(area, WRAPPED, text).height()
            area.setHeight(height + GAP // 2 if text else 0)
            return area

        title = text_area(MARGIN, self.title, _title_font())
        chart = QRect(title.bottomLeft() + QPoint(0, GAP // 2), size)
        return title, chart, text_area(chart.bottom() + GAP // 2, self.caption, QApplication.font())

    def _paint_chart(self, device: QPaintDevice) -> None:
        scene, area = self.plot.scene(), self.plot.viewport().rect()
        scene.prepareForPaint()
        items = [item for item in scene.items() if hasattr(item, "setExportMode")]
        hints = [item for item in self.plot.hints if item.isVisible()]
        with QPainter(device) as painter:
            try:
                self.plot.exporting = True
                for item in hints:
                    item.hide()
                for item in items:
                    item.setExportMode(True, {"antialias": True})
                scene.render(painter, QRectF(area), self.plot.mapToScene(area).boundingRect())
            finally:
                self.plot.exporting = False
                for item in hints:
                    item.show()
                for item in items:
                    item.setExportMode(False)


def _title_font() -> QFont:
    font = QApplication.font()
    font.setPointSizeF(1.25 * font.pointSizeF())
    font.setBold(True)
    return font

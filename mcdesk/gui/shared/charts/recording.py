"""Notes a chart's drawing in plain pixels, so that a worker can repeat it at any scale.

Charts draw in the data's units, with pens that ignore the scale. Enlarged, their lines would stay
hairlines; in an SVG, six digits would be too few for a close view of pi.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QFont,
    QFontMetricsF,
    QImage,
    QPaintDevice,
    QPaintEngine,
    QPaintEngineState,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QStaticText,
    QTextItem,
    QTransform,
)

from mcdesk.engine.checkpoints import rest

DENSITY = 3  # of the images in a chart: their pixels for each one on an ordinary screen
COMBINED = True
MOST_POINTS_AT_ONCE = 100


class Recording:
    """Not a QPicture, which keeps the interpreter lock for all of its replay."""

    def __init__(self) -> None:
        self._calls: list[tuple[Callable[..., object], tuple[object, ...]]] = []

    def note(self, method: Callable[..., object], *values: object) -> None:
        """It is called with a painter first. The values must not be ones that Qt has only lent."""
        self._calls.append((method, values))

    def replay_on(self, device: QPaintDevice) -> None:
        with QPainter(device) as painter:
            for method, values in self._calls:
                rest()
                method(painter, *values)


class RecordingDevice(QPaintDevice):
    """What is painted on it goes to that area of the recording."""

    def __init__(self, recording: Recording, area: QRect) -> None:
        super().__init__()
        self._engine = _Engine(recording, area.topLeft())
        self._like = QImage(area.size() * DENSITY, QImage.Format.Format_Mono)  # for its metrics
        self._like.setDevicePixelRatio(DENSITY)

    def paintEngine(self) -> QPaintEngine:
        return self._engine

    def metric(self, metric: QPaintDevice.PaintDeviceMetric) -> int:
        return self._like.metric(metric)


def quickest(painter: QPainter) -> QPainter:
    """For hundreds of cells: a stand-in that only fills and writes, if they are being recorded."""
    engine = painter.paintEngine()
    return cast(QPainter, engine.shorthand()) if isinstance(engine, _Engine) else painter


class _Shorthand:
    def __init__(self, note: Callable[..., None]) -> None:
        self.setPen, self.setFont = partial(note, QPainter.setPen), partial(note, QPainter.setFont)
        self.fillRect, self._note = partial(note, QPainter.fillRect), note

    def drawStaticText(self, left: int, top: int, glyphs: QStaticText) -> None:
        """Only the words, since two threads must not share laid-out text."""
        self._note(_draw_text_below, left, top, glyphs.text())


class _Engine(QPaintEngine):
    def __init__(self, recording: Recording, place: QPoint) -> None:
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self._note = recording.note
        self._base = QTransform.fromTranslate(place.x(), place.y())
        self._clip: QRectF | None = None

    def begin(self, device: QPaintDevice) -> bool:
        self._note(QPainter.save)
        return True

    def end(self) -> bool:
        self._note(QPainter.restore)
        return True

    def type(self) -> QPaintEngine.Type:
        return QPaintEngine.Type.User

    def updateState(self, state: QPaintEngineState) -> None:
        """Each drawing call reads the painter's state for itself."""

    def shorthand(self) -> _Shorthand:
        self._follow_source_and_its_units()
        return _Shorthand(self._note)

    def drawPath(self, path: QPainterPath) -> None:
        self._draw(path, filled=True)

    def drawPolygon(  # type: ignore[override]
        self, points: Sequence[QPointF], mode: QPaintEngine.PolygonDrawMode
    ) -> None:
        path, closed = QPainterPath(), mode != QPaintEngine.PolygonDrawMode.PolylineMode
        path.addPolygon(QPolygonF(points))
        if closed:
            path.closeSubpath()
        self._draw(path, filled=closed)

    def drawTextItem(self, place: QPointF, item: QTextItem) -> None:  # type: ignore[override]
        source = self._follow_source_and_its_units()
        self._note(QPainter.setPen, source.pen().color())
        self._note(QPainter.setFont, QFont(item.font()))
        self._note(QPainter.drawText, QPointF(place), item.text())

    def drawPixmap(self, area: QRectF, pixmap: QPixmap, part: QRectF) -> None:  # type: ignore[override]
        to_pixels = self._follow_source_and_its_units().worldTransform()
        size = (to_pixels.mapRect(area).size() * DENSITY).toSize()
        self._note(_draw_enlarged, QRectF(area), pixmap.copy(part.toRect()).toImage(), size)

    def _draw(self, path: QPainterPath, *, filled: bool) -> None:
        source = self._follow_source()
        to_pixels, pen = source.worldTransform(), QPen(source.pen())
        scale = 1 if pen.isCosmetic() else abs(to_pixels.determinant()) ** 0.5
        pen.setWidthF(pen.widthF() * scale or 1)
        pen.setCosmetic(False)
        self._note(QPainter.setPen, pen)
        brush = QBrush(source.brush()) if filled else QBrush()
        brush.setTransform(brush.transform() * to_pixels)
        self._note(QPainter.setBrush, brush)
        is_lines = brush.style() is Qt.BrushStyle.NoBrush
        is_many = is_lines and path.elementCount() > MOST_POINTS_AT_ONCE
        self._note(_draw_line_by_line if is_many else QPainter.drawPath, to_pixels.map(path))

    def _follow_source_and_its_units(self) -> QPainter:
        source = self._follow_source()
        self._note(QPainter.setTransform, QTransform(source.worldTransform()), COMBINED)
        return source

    def _follow_source(self) -> QPainter:
        source = self.painter()
        self._note(QPainter.setTransform, self._base)
        self._note(QPainter.setOpacity, source.opacity())
        clip = source.worldTransform().mapRect(source.clipBoundingRect())
        if clip != self._clip:  # an SVG would spell out every repeat
            self._clip = clip
            self._note(QPainter.setClipRect, clip)
            self._note(QPainter.setClipping, source.hasClipping())
        return source


def _draw_text_below(painter: QPainter, left: int, top: int, text: str) -> None:
    painter.drawText(QPointF(left, top + QFontMetricsF(painter.font()).ascent()), text)


def _draw_enlarged(painter: QPainter, area: QRectF, image: QImage, size: QSize) -> None:
    """Or an SVG viewer would blur a heat map's cells into each other."""
    painter.drawImage(area, image.scaled(size))


def _draw_line_by_line(painter: QPainter, path: QPainterPath) -> None:
    """As one path, a hundred players' lines would keep the interpreter lock for long."""
    for line in path.toSubpathPolygons():
        painter.drawPolyline(line)

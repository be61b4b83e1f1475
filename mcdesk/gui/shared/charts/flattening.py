"""Passes a chart's drawing on in plain pixels, so that it can be scaled like any picture.

Charts draw in the data's units, with pens that ignore the scale. Enlarged, their lines would stay
hairlines; in an SVG, six digits would be too few for a close view of pi.
"""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import (
    QBrush,
    QImage,
    QPaintDevice,
    QPaintEngine,
    QPaintEngineState,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QTextItem,
)

DENSITY = 3  # of the images in a chart: their pixels for each one on an ordinary screen


class FlatteningDevice(QPaintDevice):
    """What is painted on it goes to `target`."""

    def __init__(self, target: QPainter, size: QSize) -> None:
        super().__init__()
        self._engine = _Engine(target)
        self._like = QImage(size * DENSITY, QImage.Format.Format_Mono)  # only for its metrics
        self._like.setDevicePixelRatio(DENSITY)

    def paintEngine(self) -> QPaintEngine:
        return self._engine

    def metric(self, metric: QPaintDevice.PaintDeviceMetric) -> int:
        return self._like.metric(metric)


class _Engine(QPaintEngine):
    def __init__(self, target: QPainter) -> None:
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self._target = target
        self._base = target.transform()
        self._clip: QRectF | None = None

    def begin(self, device: QPaintDevice) -> bool:
        self._target.save()
        return True

    def end(self) -> bool:
        self._target.restore()
        return True

    def type(self) -> QPaintEngine.Type:
        return QPaintEngine.Type.User

    def updateState(self, state: QPaintEngineState) -> None:
        """Each drawing call reads the painter's state for itself."""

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
        source = self._follow_source()
        self._target.setTransform(source.worldTransform(), combine=True)
        self._target.setPen(source.pen().color())
        self._target.setFont(item.font())
        self._target.drawText(place, item.text())

    def drawPixmap(self, area: QRectF, pixmap: QPixmap, part: QRectF) -> None:  # type: ignore[override]
        """Enlarged here, because an SVG viewer would blur a heat map's cells into each other."""
        to_pixels = self._follow_source().worldTransform()
        size = (to_pixels.mapRect(area).size() * DENSITY).toSize()
        self._target.setTransform(to_pixels, combine=True)
        self._target.drawImage(area, pixmap.copy(part.toRect()).toImage().scaled(size))

    def _draw(self, path: QPainterPath, *, filled: bool) -> None:
        source = self._follow_source()
        to_pixels, pen = source.worldTransform(), QPen(source.pen())
        scale = 1 if pen.isCosmetic() else abs(to_pixels.determinant()) ** 0.5
        pen.setWidthF(pen.widthF() * scale or 1)
        pen.setCosmetic(False)
        self._target.setPen(pen)
        brush = QBrush(source.brush()) if filled else QBrush()
        brush.setTransform(brush.transform() * to_pixels)
        self._target.setBrush(brush)
        self._target.drawPath(to_pixels.map(path))

    def _follow_source(self) -> QPainter:
        source = self.painter()
        self._target.setTransform(self._base)
        self._target.setOpacity(source.opacity())
        clip = source.worldTransform().mapRect(source.clipBoundingRect())
        if clip != self._clip:  # an SVG would spell out every repeat
            self._clip = clip
            self._target.setClipRect(clip)
            self._target.setClipping(source.hasClipping())
        return source

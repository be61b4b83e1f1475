"""A card table to draw on, in pixels."""

from collections.abc import Callable

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QApplication

from mcdesk.formats.table import Table
from mcdesk.gui.shared.plot import Plot
from mcdesk.gui.shared.theme import DARK, GAP, LIGHT, faded, theme
from mcdesk.gui.shuffle.deck.card_images import CardImages
from mcdesk.gui.shuffle.deck.layout import RibbonLayout

CHALK = LIGHT.surface
HIGHLIGHT = DARK.nth(4)


class CardTable(Plot):
    """One item paints everything: an item for each card would cost ten times as much a frame."""

    caption = "One deck, tinted by starting place"

    def __init__(self, name: str, table: Callable[[], Table]) -> None:
        super().__init__(name, table)
        self._images = CardImages(2, 1, 1)
        for side in ("left", "bottom"):
            self.plotItem.hideAxis(side)
        self._canvas = _Canvas(self.plotItem, self._paint)
        self.export_button.setAutoRaise(False)  # its grey arrow would vanish on the cloth
        self.setMinimumHeight(20 * GAP)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        self.viewport().update()

    def layout_for(self, cards: int, raised: int | None = None) -> RibbonLayout:
        return RibbonLayout(self.viewport().width(), self.viewport().height(), cards, raised)

    def images(self, painter: QPainter, layout: RibbonLayout) -> CardImages:
        key = (layout.cards, layout.card_width, painter.deviceTransform().m11())
        if self._images.key != key:
            self._images = CardImages(*key)
        return self._images

    def write(
        self, painter: QPainter, text: str, where: Qt.AlignmentFlag, *, strong: bool = False
    ) -> None:
        font = QApplication.font()
        font.setBold(strong)
        painter.setFont(font)
        painter.setPen(faded(CHALK, 1 if strong else 0.85))
        whole = QRectF(self.viewport().rect()).adjusted(4 * GAP, GAP, -4 * GAP, -GAP / 2)
        painter.drawText(whole, where, text)

    def _paint(self, painter: QPainter) -> None:
        area = QRectF(self.viewport().rect())
        green = QColor(LIGHT.good).darker(190 if theme() is DARK else 112)
        cloth = QLinearGradient(area.topLeft(), area.bottomLeft())
        cloth.setStops([(0.0, green.darker(128)), (0.55, green), (1.0, green.darker(122))])
        painter.fillRect(area, cloth)
        hints = QPainter.RenderHint
        painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
        self.draw(painter)


class _Canvas(pg.GraphicsObject):
    def __init__(self, plot: pg.PlotItem, paint: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._paint, self._plot = paint, plot
        self.setParentItem(plot)
        plot.geometryChanged.connect(self.prepareGeometryChange)

    def boundingRect(self) -> QRectF:
        return QRectF(self._plot.boundingRect())

    def paint(self, painter: QPainter, *_: object) -> None:
        self._paint(painter)

"""The chart that every tab draws on."""

from collections.abc import Callable

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QPen
from PySide6.QtWidgets import QApplication

from mcdesk.formats.table import Table
from mcdesk.gui.shared.theme import GAP, theme


class Plot(pg.PlotWidget):
    """Follows the theme and the text size. It stands still unless its owner enables the mouse.

    `name` and `table`, the numbers on show, serve exports and screen readers.
    """

    restyled = Signal()  # the owner should colour its items again

    def __init__(self, name: str, table: Callable[[], Table], x: str = "", y: str = "") -> None:
        super().__init__(enableMenu=False)
        self.name = name
        self.table = table
        self._titles = {"bottom": x, "left": y}
        self.setAccessibleName(name)
        self.setFrameShape(self.Shape.StyledPanel)
        self.plotItem.setMouseEnabled(x=False, y=False)
        self.plotItem.hideButtons()
        self.plotItem.layout.setContentsMargins(GAP // 2, GAP, GAP, GAP // 2)
        self._style_axes()

    def set_titles(self, x: str, y: str) -> None:
        self._titles = {"bottom": x, "left": y}
        self._style_axes()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            # Later, because this event also arrives while the widget is being built.
            QTimer.singleShot(0, self, self._restyle)

    def _restyle(self) -> None:
        self._style_axes()
        self.restyled.emit()

    def _style_axes(self) -> None:
        colours, font = theme(), QApplication.font()
        self.setBackground(colours.surface)
        for side, title in self._titles.items():
            axis = self.plotItem.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setPen(colours.line)
            axis.setTextPen(colours.muted)
            axis.setTickFont(font)
            axis.label.setFont(font)
            axis.setLabel(title, color=colours.muted)


def simulated_pen(colour: str, width: float = 2) -> QPen:
    pen: QPen = pg.mkPen(colour, width=width)
    return pen


def exact_pen(colour: str, width: float = 1.5) -> QPen:
    """Exact values are dashed, so that colour is never the only signal."""
    pen: QPen = pg.mkPen(colour, width=width, style=Qt.PenStyle.DashLine)
    return pen

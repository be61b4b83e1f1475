"""A grid of chances, darker where they are higher."""

from collections.abc import Callable

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtGui import QColor

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.gui.shared.theme import theme


class HeatMap(Plot):
    """The first row is at the top. Rows and columns count from 1, and a cell is centred on both."""

    def __init__(self, name: str, table: Callable[[], Table], x: str = "", y: str = "") -> None:
        super().__init__(name, table, x, y)
        self._image = pg.ImageItem(axisOrder="row-major")
        self._image.setPos(0.5, 0.5)
        self.addItem(self._image)
        self.plotItem.invertY()
        self.restyled.connect(self._colour)
        self._colour()

    def show_values(self, values: NDArray[np.float64], darkest: float) -> None:
        """`darkest` is the value that gets the full colour."""
        self._image.setImage(values, levels=(0, darkest))
        rows, columns = values.shape
        self.plotItem.setRange(xRange=(0.5, columns + 0.5), yRange=(0.5, rows + 0.5), padding=0)

    def _colour(self) -> None:
        ends = [QColor(theme().surface), QColor(theme().accent)]
        self._image.setColorMap(pg.ColorMap([0, 1], ends))

"""One line above a plot that says what its marks mean."""

import html

import pyqtgraph as pg
from PySide6.QtWidgets import QApplication

from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.gui.shared.theme import GAP, theme

LINE, DASHES, BLOCK, DOT = "━", "╍", "■", "●"


class PlotKey(pg.LabelItem):
    def __init__(self, plot: Plot) -> None:
        super().__init__(justify="right")
        self._plot_layout = plot.plotItem.layout
        self.setParentItem(plot.plotItem)
        self.anchor(itemPos=(1, 0), parentPos=(1, 0), offset=(-GAP, 0))

    def show_entries(self, *entries: tuple[str, str, str]) -> None:
        """Each is a mark, its colour and its meaning. Call it again when the plot is restyled."""
        self.item.setFont(QApplication.font())
        parts = (
            f"<span style='color: {colour}'>{mark}</span> {html.escape(meaning)}"
            for mark, colour, meaning in entries
        )
        self.setText("&nbsp;&nbsp; ".join(parts), color=theme().muted)
        self.resize(self.itemRect().size())
        left, _, right, bottom = self._plot_layout.getContentsMargins()
        self._plot_layout.setContentsMargins(left, self.itemRect().height(), right, bottom)

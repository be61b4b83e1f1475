"""The chances that a model gave, against how often they came true."""

from itertools import chain

import pyqtgraph as pg

from mcdesk.engine.intervals import wilson
from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.key import DASHES, DOT, PlotKey
from mcdesk.gui.shared.charts.plot import Plot, exact_pen
from mcdesk.gui.shared.theme import theme
from mcdesk.tournament.backtest.scoring import Bin
from mcdesk.wording import say

SYMBOLS = (DOT, "○")


class CalibrationChart(Plot):
    def __init__(self) -> None:
        super().__init__(
            say("Chances against what happened"),
            self._table,
            say("Chance given (%)"),
            say("Came true (%), with 95% interval"),
        )
        self._series: dict[str, list[Bin]] = {}
        self._key = PlotKey(self)
        self._perfect = pg.PlotCurveItem([0, 100], [0, 100], antialias=True)
        self._marks = [(pg.PlotCurveItem(), pg.ScatterPlotItem(size=8)) for _ in SYMBOLS]
        for item in (self._perfect, *chain(*self._marks)):
            self.addItem(item, ignoreBounds=True)
        self.plotItem.setRange(xRange=(0, 100), yRange=(0, 100), padding=0.02)
        self.restyled.connect(self._draw)

    def show_bins(self, series: dict[str, list[Bin]]) -> None:
        """One or two series, by their titles."""
        self._series = series
        self._draw()

    def _draw(self) -> None:
        colours, entries = theme(), []
        self._perfect.setPen(exact_pen(colours.muted))
        series = [*self._series.items(), *[("", [])] * len(SYMBOLS)]
        for (intervals, dots), symbol, colour, (title, bins) in zip(
            self._marks, SYMBOLS, colours.series, series, strict=False
        ):
            intervals.setData(
                [100 * each.predicted for each in bins for _ in range(2)],
                [100 * end for each in bins for end in wilson(each.observed, each.cases)],
                pen=colour,
                connect="pairs",
            )
            dots.setData(
                [100 * each.predicted for each in bins],
                [100 * each.observed for each in bins],
                pen=colour,
                brush=colour if symbol == DOT else colours.surface,
            )
            entries += [(symbol, colour, title)] * bool(title)
        self._key.show_entries(*entries, (DASHES, colours.muted, say("Perfect")))

    def _table(self) -> Table:
        rows = [(*each, title) for title, bins in self._series.items() for each in bins]
        return Table([*Bin._fields, "series"], rows)

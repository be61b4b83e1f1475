"""Simulated shares as filled bars, each with its exact value as a dashed mark."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.key import BLOCK, DASHES, PlotKey
from mcdesk.gui.shared.charts.plot import Plot, exact_pen
from mcdesk.gui.shared.theme import theme
from mcdesk.wording import say

HEADROOM = 1.06


class Bars(NamedTuple):
    places: ArrayLike
    shares: ArrayLike
    exact: ArrayLike


class ShareBars(Plot):
    """Up to two sets of bars. `kinds` names them in the key, and the second stands out."""

    wide_tick = "00.00"

    def __init__(
        self,
        name: str,
        table: Callable[[], Table],
        titles: tuple[str, str],
        kinds: Sequence[str],
        exact_name: str = "",
    ) -> None:
        super().__init__(name, table, titles[0], say("{title} (%)", title=titles[1]))
        self._kinds, self._exact_name = kinds, exact_name or say("exact")
        self._bars = [pg.BarGraphItem(x=[], height=[], width=1, pen=pg.mkPen(None)) for _ in kinds]
        self.exact_marks = pg.PlotCurveItem(connect="pairs")
        self.plotItem.getAxis("left").setStyle(maxTickLevel=1)
        for item in (*self._bars, self.exact_marks):
            self.addItem(item)
        self._key = PlotKey(self)
        self.restyled.connect(self._colour)
        self._colour()

    def show_bars(self, sets: Sequence[Bars], width: float, at_least: float = 0) -> None:
        """The view reaches up to `at_least`, or further if a bar or a mark does."""
        for item, bars in zip(self._bars, sets, strict=True):
            item.setOpts(x=bars.places, height=100 * np.asarray(bars.shares), width=width)
        places, shares, exact = (np.concatenate(column) for column in zip(*sets, strict=True))
        ends = places[:, None] + [-0.56 * width, 0.56 * width]
        self.exact_marks.setData(ends.ravel(), 100 * exact.repeat(2))
        top = 100 * HEADROOM * max(shares.max(initial=at_least), exact.max(initial=at_least))
        sides = (places.min() - width, places.max() + width) if len(places) else (0, 1)
        self.plotItem.setRange(xRange=sides, yRange=(0, top or 100), padding=0)

    def label_places(self, labels: dict[int, str] | None) -> None:
        """None leaves the labels to the axis."""
        self.plotItem.getAxis("bottom").setTicks(labels and [list(labels.items())])

    def _colour(self) -> None:
        colours = theme()
        fills = (colours.accent, colours.contrast)
        for item, fill in zip(self._bars, fills, strict=False):
            item.setOpts(brush=fill)
        self.exact_marks.setPen(exact_pen(colours.text, 2))
        entries = [(BLOCK, fill, kind) for fill, kind in zip(fills, self._kinds, strict=False)]
        self._key.show_entries(*entries, (DASHES, colours.text, self._exact_name))

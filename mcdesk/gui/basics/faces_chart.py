"""Each face's share of the throws, against a fair die's."""

import numpy as np
import pyqtgraph as pg

from mcdesk.basics.die import FACES, FEWEST_FOR_TEST, FaceRow
from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.plot import simulated_pen
from mcdesk.gui.shared.charts.share_bars import Bars, ShareBars
from mcdesk.gui.shared.theme import theme
from mcdesk.wording import number, say

PLACES = np.arange(1, FACES + 1)
MOST_THROWS_COUNTED = 100_000  # larger counts would not fit under their bars


class FacesChart(ShareBars):
    def __init__(self) -> None:
        super().__init__(
            say("Shares of the faces"),
            lambda: Table(FaceRow._fields, self.rows),
            (say("Face (and how often it came up)"), say("Share of throws")),
            [say("thrown, with its 95% interval")],
            say("a fair die"),
        )
        self.rows: list[FaceRow] = []
        self._whiskers = pg.ErrorBarItem(x=np.empty(0), y=np.empty(0), beam=0.08)
        self.addItem(self._whiskers)
        self.restyled.connect(self._colour_whiskers)
        self._colour_whiskers()

    def show_rows(self, rows: list[FaceRow]) -> None:
        self.rows, throws = rows, sum(row.throws for row in rows)
        figures = [(row.share, row.share_low, row.share_high) for row in rows]
        shares, lows, highs = np.array(figures or np.zeros((FACES, 3))).T
        shown = slice(None if throws >= FEWEST_FOR_TEST else 0)  # before that they fill the chart
        top = highs[shown].max(initial=0.25)
        self.show_bars([Bars(PLACES, shares, [1 / FACES] * FACES)], 0.6, top)
        self._whiskers.setData(
            x=PLACES[shown], y=50 * (lows + highs)[shown], height=100 * (highs - lows)[shown]
        )
        labels = {face: number(face) for face in PLACES.tolist()}
        for row in rows:
            few = throws <= MOST_THROWS_COUNTED
            labels[row.face] += f" ({number(row.throws) if few else number(row.share, '.1%')})"
        self.label_places(labels)

    def _colour_whiskers(self) -> None:
        self._whiskers.setData(pen=simulated_pen(theme().text, 1.5))

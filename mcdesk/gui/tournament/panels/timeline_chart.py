"""Everyone's chance after each round, with lines labelled at their ends."""

from functools import cache

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from mcdesk.formats.table import Table
from mcdesk.gui.shared.plot import Plot, exact_pen, simulated_pen
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.gui.tournament.forecaster import Forecaster
from mcdesk.gui.tournament.panels.end_labels import EndLabels
from mcdesk.gui.tournament.viewpoint import Viewpoint
from mcdesk.tournament.forecast.proofs import Status
from mcdesk.tournament.forecast.timeline import MOST_POINTS, Point

MOST_COLOURED = 8
MARKS = {Status.CLINCHED: "star", Status.ELIMINATED: "x"}
# pyqtgraph renders a symbol anew for each pen and brush object that it has not seen.
_pen, _brush = cache(pg.mkPen), cache(pg.mkBrush)


class TimelineChart(Plot):
    def __init__(self, viewpoint: Viewpoint, forecaster: Forecaster) -> None:
        super().__init__(
            "Chance of winning after each round", self._table, "After round", "Win (%)"
        )
        self._viewpoint, self._forecaster = viewpoint, forecaster
        self._points: list[Point] = []
        self._lines: list[pg.PlotCurveItem] = []
        self._dots = pg.ScatterPlotItem()
        self._marker = pg.InfiniteLine()
        self._labels = EndLabels(self)
        self.addItem(self._marker)
        self.addItem(self._dots)
        self._dots.setZValue(2)
        self.setAntialiasing(True)
        self.setToolTip("Click a round, or use ← and →, to see the forecast as it stood then")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.restyled.connect(self._draw)

    def refresh(self) -> None:
        outlook = self._forecaster.outlook
        points = outlook.timeline if outlook else []
        self._marker.setVisible(self._viewpoint.rewound_to is not None)
        self._marker.setPos(self._viewpoint.rewound_to or 0)
        self.plotItem.vb.setOpacity(0.4 if self._forecaster.stale else 1)
        if points != self._points and not (points and self._forecaster.stale):
            self._points = points
            self._draw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() is Qt.MouseButton.LeftButton and self._points:
            position = self.plotItem.vb.mapSceneToView(self.mapToScene(event.position().toPoint()))
            self._rewind(round(position.x()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step and self._points:
            shown = self._viewpoint.rewound_to
            self._rewind((self._points[-1].round if shown is None else shown) + step)
        else:
            super().keyPressEvent(event)

    def _rewind(self, number: int) -> None:
        number = min(max(number, 0), self._points[-1].round)
        self._viewpoint.rewind(number)
        self._viewpoint.show_round(min(number + 1, self._viewpoint.shown.rounds))

    def _draw(self) -> None:
        points, colours = self._points, theme()
        tournament = self._viewpoint.document.tournament
        players = range(len(points[0].win) if points else 0)
        # Colours go to those who were ever most in the race, in the players' own order.
        peaks = sorted(players, key=lambda p: -max(point.win[p] for point in points))
        colour_of = {p: colours.nth(n) for n, p in enumerate(sorted(peaks[:MOST_COLOURED]))}
        rounds = [point.round for point in points]
        # No line crosses rounds that are still being worked out.
        joined = np.diff(rounds, append=0) <= -(-max(rounds, default=0) // MOST_POINTS)
        while len(self._lines) < len(players):
            self._lines.append(pg.PlotCurveItem(antialias=True))
            self.addItem(self._lines[-1])
        for player, line in enumerate(self._lines):
            line.setVisible(player in players)
            if player in players:
                colour = colour_of.get(player)
                line.setPen(
                    simulated_pen(colour) if colour else pg.mkPen(faded(colours.muted, 0.4))
                )
                line.setZValue(bool(colour))
                line.setData(rounds, [100 * p.win[player] for p in points], connect=joined)
        self._dots.setData(
            [spot for p, colour in colour_of.items() for spot in self._spots(p, colour)]
        )
        self._marker.setPen(exact_pen(colours.muted))

        last = max(tournament.rounds, 1)
        top = min(100, 110 * max((max(point.win) for point in points), default=1))
        self.plotItem.setRange(
            xRange=(-0.035 * last, 1.02 * last), yRange=(-0.04 * top, 1.04 * top), padding=0
        )
        ticks = [(n, str(n or "start")) for n in range(0, last + 1, -(-last // 15))]
        self.plotItem.getAxis("bottom").setTicks([ticks])
        step = 20 if top > 50 else 10 if top > 20 else 2
        self.plotItem.getAxis("left").setTickSpacing(levels=[(5 * step, 0), (step, 0)])
        self._labels.show_ends(
            [
                (points[-1].round, 100 * points[-1].win[p], self._label(p), colour)
                for p, colour in colour_of.items()
            ],
            GAP,
        )
        self.caption = "Filled dots are estimated, hollow ones exact. ✕ eliminated, ★ clinched."

    def _label(self, player: int) -> str:
        name = self._viewpoint.document.tournament.short_names[player]
        return f"{self._points[-1].win_text(player)} {name}"

    def _spots(self, player: int, colour: str) -> list[dict[str, object]]:
        """A dot a round, and a mark where they clinched or were eliminated."""
        spots: list[dict[str, object]] = []
        for point in self._points:
            mark = MARKS.get(point.statuses[player])
            fill = theme().surface if point.trials is None and not mark else colour
            spots.append(
                {
                    "pos": (point.round, 100 * point.win[player]),
                    "symbol": mark or "o",
                    "size": {"star": 16, "x": 11}.get(mark or "", 5),
                    "pen": _pen(colour),
                    "brush": _brush(fill),
                }
            )
            if mark:
                break
        return spots

    def _table(self) -> Table:
        names = [player.name for player in self._viewpoint.document.tournament.players]
        rows = [[p.round, p.trials or "exact", *p.win] for p in self._points]
        return Table(["after_round", "trials", *names], rows)

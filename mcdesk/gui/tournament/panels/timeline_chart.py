"""Everyone's chance after each round, with lines labelled at their ends."""

from collections.abc import Iterator
from functools import cache

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from mcdesk.formats.report.chances_by_round import (
    TITLE,
    PlayerLine,
    chart_title,
    player_lines,
    round_label,
)
from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.plot import Plot, exact_pen, simulated_pen
from mcdesk.gui.shared.labels import tooltip
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.gui.tournament.panels.end_labels import EndLabels
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.forecast.forecast import Status
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.timeline import MOST_POINTS, Point, fewest_trials, timeline_rounds
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

MARKS = {Status.CLINCHED: ("star", 16), Status.ELIMINATED: ("x", 11)}
# pyqtgraph renders a symbol anew for each pen and brush object that it has not seen.
_pen, _brush = cache(pg.mkPen), cache(pg.mkBrush)


class TimelineChart(Plot):
    round_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(say(TITLE), self._table)
        self._tournament: Tournament | None = None  # the one that the points are of
        self._looking_back_to: int | None = None
        self._running: tuple[ForecastJob | None, int, Point | None] = (None, 0, None)
        self._ticks: object = None
        self._points: list[Point] = []
        self._curves: list[pg.PlotCurveItem] = []
        self._also_rans = pg.PlotCurveItem(antialias=True)  # as one item, which draws faster
        self._dots = pg.ScatterPlotItem()
        self._marker = pg.InfiniteLine()
        self._labels = EndLabels(self)
        self.addItem(self._marker)
        self.addItem(self._also_rans)
        self.addItem(self._dots)
        self._dots.setZValue(2)
        self.setAntialiasing(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.restyled.connect(self._draw)

    def mark_round(self, looking_back_to: int | None) -> None:
        self._looking_back_to = looking_back_to
        self._marker.setVisible(looking_back_to is not None)
        self._marker.setPos(looking_back_to or 0)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        briefing = snapshot.briefing
        points = self._with_running_point(briefing) if briefing else []
        self.plotItem.vb.setOpacity(0.4 if snapshot.stale else 1)
        self.caption = say(
            "Filled dots are estimated, hollow ones exact. ✕ is out, ★ is certain to win."
        )
        if least := fewest_trials(points):
            trials = say(
                "Each point is estimated from at least {trials:,} simulations.", trials=least
            )
            self.caption += " " + trials
        if snapshot.scene.present.system.pairs_by_round:
            self.caption += " " + say("At each point, the later pairings are simulated.")
        if snapshot.scene.supposed:
            self.caption += " " + say("The chart has the real results only, not the what-if.")
        hint = say("Click a round, or use ← and →, to see the forecast as it stood then")
        self.setToolTip(tooltip(f"{self.caption}\n{hint}"))
        tournament = (snapshot.briefed or snapshot.scene).present
        if not points and tournament is self._tournament:
            return  # a look back, before any round's run is over, leaves the chart as it is
        if points != self._points or not points:
            self._points, self._tournament = points, tournament
            self._draw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() is Qt.MouseButton.LeftButton and self._points:
            position = self.plotItem.vb.mapSceneToView(self.mapToScene(event.position().toPoint()))
            self._rewind(round(position.x()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step and self._points:
            shown = self._looking_back_to
            self._rewind((self._points[-1].round if shown is None else shown) + step)
        else:
            super().keyPressEvent(event)

    def _with_running_point(self, briefing: Briefing) -> list[Point]:
        """The present joins the timeline once its run is over, which in a Swiss takes seconds."""
        request, points, forecast = briefing.request, briefing.timeline, briefing.forecast
        if request.what_if or request.after_round is not None:
            return points
        latest = timeline_rounds(request.job)[-1]
        if points and points[-1].round == latest:
            return points
        job, done, point = self._running
        is_due = briefing.done > done and briefing.done >= min(4 * done, briefing.total)
        if job is not request.job or not point or is_due:  # drawing every batch would take long
            point = Point.of(latest, forecast)
            self._running = (request.job, briefing.done, point)
        return [*points, point]

    def _rewind(self, number: int) -> None:
        self.round_chosen.emit(min(max(number, 0), self._points[-1].round))

    def _draw(self) -> None:
        points, colours = self._points, theme()
        if not (tournament := self._tournament):
            return
        self._name_axes(tournament)
        lines = player_lines(tournament, points)
        rounds = [point.round for point in points]
        # No line crosses rounds that are still being worked out.
        joined = np.diff(rounds, append=0) <= -(-max(rounds, default=0) // MOST_POINTS)
        named = [line for line in lines if line.colour is not None]
        while len(self._curves) < len(named):
            self._curves.append(pg.PlotCurveItem(antialias=True))
            self.addItem(self._curves[-1], ignoreBounds=True)
        for number, curve in enumerate(self._curves):
            curve.setVisible(number < len(named))
        for line, curve in zip(named, self._curves, strict=False):
            pen = simulated_pen(_ink(line))
            curve.setData(rounds, 100 * np.array(line.chances), connect=joined, pen=pen)
        others = [line.chances for line in lines if line.colour is None]
        self._also_rans.setData(
            np.tile(rounds, len(others)),
            100 * np.ravel(others),
            connect=np.tile(joined & (np.diff(rounds, append=0) > 0), len(others)),
            pen=pg.mkPen(faded(colours.muted, 0.4)),
        )
        self._dots.setData([spot for line in named for spot in self._spots(line)])
        self._marker.setPen(exact_pen(colours.muted))

        last = max(tournament.rounds, tournament.planned_rounds or 1, tournament.bracket.rounds)
        top = min(100, 110 * max((max(point.win) for point in points), default=1))
        self.plotItem.setRange(
            xRange=(-0.035 * last, 1.02 * last), yRange=(-0.04 * top, 1.04 * top), padding=0
        )
        ticks = [(n, round_label(n)) for n in range(0, last + 1, -(-last // 15))]
        step = 20 if top > 50 else 10 if top > 20 else 2
        if (ticks, step) != self._ticks:  # or both axes are laid out again
            self._ticks = ticks, step
            self.plotItem.getAxis("bottom").setTicks([ticks])
            self.plotItem.getAxis("left").setTickSpacing(levels=[(5 * step, 0), (step, 0)])
        ends = [(rounds[-1], 100 * line.chances[-1], line.label, _ink(line)) for line in named]
        self._labels.show_ends(ends, GAP)

    def _name_axes(self, tournament: Tournament) -> None:
        self.name = chart_title(tournament)
        across = say("After game") if tournament.bracket.rounds == 1 else say("After round")
        self.set_titles(across, say("Chance (%)"))

    def _spots(self, line: PlayerLine) -> Iterator[dict[str, object]]:
        """A dot a round, up to the mark where they clinched or were eliminated."""
        for at, (point, chance) in enumerate(zip(self._points, line.chances, strict=True)):
            mark = MARKS[line.proof[1]] if line.proof and line.proof[0] == at else None
            symbol, size = mark or ("o", 5)
            fill = theme().surface if point.trials is None and not mark else _ink(line)
            yield {
                "pos": (point.round, 100 * chance),
                "symbol": symbol,
                "size": size,
                "pen": _pen(_ink(line)),
                "brush": _brush(fill),
            }
            if mark:
                return

    def _table(self) -> Table:
        names = [player.name for player in self._tournament.players] if self._tournament else []
        rows = [[p.round, p.trials or "exact", *p.win] for p in self._points]
        return Table(["after_round", "trials", *names], rows)


def _ink(line: PlayerLine) -> str:
    return theme().muted if line.colour is None else theme().nth(line.colour)

"""The floor, its charts and its controls. The figures follow the needles that have landed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from mcdesk.buffon.estimate import NO_ESTIMATE
from mcdesk.buffon.series import Series
from mcdesk.gui.buffon.charts import Charts
from mcdesk.gui.buffon.controls import DEFAULT_SPEED, SetupFields, ThrowControls
from mcdesk.gui.buffon.floor import Floor
from mcdesk.gui.buffon.floor_caption import FloorCaption
from mcdesk.gui.buffon.formula import Formula
from mcdesk.gui.buffon.readout import Readout
from mcdesk.gui.buffon.thrower import Thrower
from mcdesk.gui.shared.pages import Page
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.side_column import SideColumn
from mcdesk.wording import counted

LIMITS = tuple(10**power for power in range(2, 13))
DEFAULT_LIMIT = 10**9
OPENING_DROP = 100


class NeedlesPage(Page):
    run_bar: RunBar

    def __init__(self) -> None:
        super().__init__()
        self.thrower = Thrower(self, DEFAULT_SPEED, DEFAULT_LIMIT)
        self.shown = self.thrower.series
        self._limit = DEFAULT_LIMIT
        self.floor, self.caption, self.charts = Floor(), FloorCaption(), Charts()
        self.controls, self.fields = ThrowControls(), SetupFields()
        self.formula, self.readout = Formula(), Readout()
        self.run_bar = RunBar(self.thrower.runner, LIMITS, DEFAULT_LIMIT, "throws")
        self.run_bar.trials_box.setToolTip("Play stops after this many throws")
        self._lay_out()
        self._connect()
        self._start_over()
        self.thrower.drop(OPENING_DROP)

    def demonstrate(self) -> None:
        self._reset()
        self.thrower.drop(1_000_000)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.thrower.set_watched(True)
        self.floor.receive(self.thrower.series)
        self.floor.land_all()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.thrower.set_watched(False)

    def _lay_out(self) -> None:
        upper = QWidget()
        lines = QVBoxLayout(upper)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(0)
        lines.addWidget(self.floor, 1)
        lines.addWidget(self.caption)
        splitter = QSplitter(Qt.Orientation.Vertical)
        splitter.addWidget(upper)
        splitter.addWidget(self.charts)
        splitter.setSizes([6000, 4000])  # as a proportion
        splitter.setCollapsible(0, False)
        column = SideColumn(self.formula, self.readout, self.controls, self.fields)
        self.setLayout(column.beside(splitter))

    def _connect(self) -> None:
        self.thrower.thrown.connect(self._animate)
        self.thrower.playing_changed.connect(self.controls.show_playing)
        self.thrower.runner.failed.connect(self.banner.show_problem)
        self.floor.landed.connect(self._show)
        self.floor.drop_asked.connect(self._drop_one)
        self.caption.fit_button.clicked.connect(self.floor.fit)
        self.controls.play_button.clicked.connect(self._play_or_pause)
        self.controls.reset_button.clicked.connect(self._reset)
        self.controls.drop_asked.connect(self.thrower.drop)
        self.controls.speed_changed.connect(self.thrower.set_speed)
        self.fields.changed.connect(self._start_over)
        self.run_bar.stopped.connect(self._pause)
        self.run_bar.changed.connect(self._follow_run_bar)

    def _drop_one(self, spot: complex | None) -> None:
        if spot is not None:
            self.floor.aim(self.thrower.next_needle, spot)
        self.thrower.drop(1)

    def _play_or_pause(self) -> None:
        if self.thrower.playing:
            self._pause()
            return
        throws = self.thrower.series.throws
        if throws >= self._limit:
            self.run_bar.trials_box.setCurrentIndex(sum(limit <= throws for limit in LIMITS[:-1]))
        self.thrower.play()

    def _pause(self) -> None:
        self.thrower.pause()
        self.floor.land_all()
        self._show(self.shown)

    def _reset(self) -> None:
        self.thrower.pause()
        self._start_over()

    def _start_over(self) -> None:
        self.banner.clear()
        self.floor.sweep(self.fields.setup)
        self.thrower.start_over(self.fields.setup, self.run_bar.seed)
        self._show(self.thrower.series)

    def _follow_run_bar(self) -> None:
        if self.run_bar.trials != self._limit:
            self._limit = self.run_bar.trials
            self.thrower.set_limit(self._limit)
        elif self.run_bar.seed != self.thrower.series.seed:
            self._start_over()
        else:  # Restart
            self._start_over()
            self.thrower.play()

    def _animate(self, series: Series) -> None:
        if self.isVisible() and not self.window().isMinimized():
            self.floor.receive(series)

    def _show(self, series: Series) -> None:
        self.shown = series
        self.headline.setText(_headline(series))
        self.formula.show_counts(series.setup, series.throws, series.score, series.estimate)
        self.readout.show_series(series)
        self.charts.show_series(series)
        drawn = len(self.floor.item.settled)
        self.caption.show_counts(drawn, series.throws)
        self.floor.caption = f"{drawn:,} of {series.throws:,} simulated needles. Thick ones cross."
        status = "Estimated by simulation"
        if series.estimate:
            status += f"; {series.estimate.method} interval"
        self.run_bar.show_progress(series.throws, self.thrower.goal, status * bool(series.throws))


def _headline(series: Series) -> str:
    needles = counted(series.throws, "needle")
    if found := series.estimate:
        return f"After {needles}, π is about {found.text} (95%: {found.interval_text})"
    if series.throws:
        return f"No crossing in {needles}, so {NO_ESTIMATE}"
    return "Drop needles on the lines, and the crossings will find π"

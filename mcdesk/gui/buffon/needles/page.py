"""The floor, its chart and its controls. The figures follow the needles that have landed."""

import math

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from mcdesk.buffon import words
from mcdesk.buffon.choices import NeedlesChoices
from mcdesk.buffon.series import NeedleSeries
from mcdesk.buffon.setup import NeedleSetup
from mcdesk.gui.buffon.exported_settings import needle_settings, throws_setting
from mcdesk.gui.buffon.formula import Formula
from mcdesk.gui.buffon.needles.controls import NeedleFields, ThrowControls
from mcdesk.gui.buffon.needles.convergence import Convergence
from mcdesk.gui.buffon.needles.floor import Floor
from mcdesk.gui.buffon.needles.floor_caption import FloorCaption
from mcdesk.gui.buffon.needles.thrower import Thrower
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.lessons.pages import Page
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.side_column import SideColumn
from mcdesk.wording import say, say_count

LIMITS = tuple(10**power for power in range(2, 13))
OPENING_DROP = 100


class NeedlesPage(Page):
    run_bar: RunBar

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson, say("How many of the needles will cross a line?"))
        choices = lesson.part(NeedlesChoices)
        self.fields = NeedleFields(NeedleSetup(choices.variant, choices.length))
        self.thrower = Thrower(self)
        self.add_run_bar(self.thrower.runner, LIMITS, choices.stop_at, say("Play up to"))
        self.run_bar.trials_box.setToolTip(say("Play stops after this many throws"))
        self.controls = ThrowControls(
            choices.needles_per_second, self.run_bar.again_button(say("Throw again"))
        )
        self.thrower.set_speed(self.controls.needles_per_second or math.inf)
        self.thrower.set_limit(self.run_bar.trials)
        self.shown = self.thrower.series
        self.floor, self.caption, self.convergence = Floor(), FloorCaption(), Convergence()
        self.formula, self.rate, self.decimals = Formula(lesson), Text(wrap=True), Text(wrap=True)
        self.decimals.setToolTip(say("After so many throws, 95% of estimates are that close to π"))
        self.from_start_box = self.convergence.from_start_box
        self.from_start_box.setChecked(choices.from_first_throw)
        self._lay_out()
        self._connect()
        self.hide_until_revealed(self.rate, self.decimals)
        self._start_over()
        if lesson.predicting:
            self.convergence.hide()  # and leaves its room to the floor
            lesson.revealed.connect(self.convergence.show)
        else:
            self.thrower.drop(OPENING_DROP)

    def demonstrate(self) -> None:
        self._clear()
        self.thrower.drop(1_000_000)

    def settings(self) -> list[Setting]:
        return [*needle_settings(self.shown.setup), throws_setting(self.shown.throws)]

    def _lay_out(self) -> None:
        upper = QWidget()
        lines = QVBoxLayout(upper)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(0)
        lines.addWidget(self.floor, 1)
        lines.addWidget(self.caption)
        splitter = QSplitter(Qt.Orientation.Vertical)
        splitter.addWidget(upper)
        splitter.addWidget(self.convergence)
        splitter.setSizes([6000, 4000])  # as a proportion
        splitter.setCollapsible(0, False)
        # What changes its number of lines comes last, so that no button moves.
        parts = self.controls, self.fields, self.rate, self.decimals
        self.setLayout(SideColumn(self.formula, *parts).beside(splitter))

    def _connect(self) -> None:
        self.thrower.thrown.connect(self._animate)
        self.thrower.playing_changed.connect(self.controls.show_playing)
        self.floor.landed.connect(self._show)
        self.floor.drop_asked.connect(self._drop_one)
        self.caption.fit_button.clicked.connect(self.floor.fit)
        self.controls.play_button.clicked.connect(self._play_or_pause)
        self.controls.again_button.clicked.connect(self._after_again)
        self.controls.clear_button.clicked.connect(self._clear)
        self.controls.drops.asked.connect(self._drop)
        self.controls.speed_changed.connect(self.thrower.set_speed)
        self.fields.changed.connect(self._start_over)
        self.from_start_box.toggled.connect(self._show_again)
        self.run_bar.stopped.connect(self._pause)
        self.run_bar.changed.connect(self._follow_run_bar)
        for changed in (
            self.fields.changed,
            self.controls.speed_changed,
            self.from_start_box.toggled,
            self.run_bar.changed,
        ):
            changed.connect(self._keep_choices)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide):
            QTimer.singleShot(0, self, self._follow_visibility)
        return super().event(event)

    @property
    def _is_watched(self) -> bool:
        return self.floor.isVisible() and not self.window().isMinimized()

    def _follow_visibility(self) -> None:
        self.thrower.set_watched(self._is_watched)
        if self._is_watched:
            self.floor.receive(self.thrower.series)
        self.floor.land_all()

    def _keep_choices(self) -> None:
        setup, speed = self.fields.setup, self.controls.needles_per_second
        from_start = self.from_start_box.isChecked()
        self.lesson.keep(
            NeedlesChoices(setup.variant, setup.length, speed, self.run_bar.trials, from_start)
        )

    def _drop(self, count: int) -> None:
        self.floor.make_room()
        self.thrower.drop(count)

    def _drop_one(self, spot: complex | None) -> None:
        if spot is not None:
            self.floor.aim(self.thrower.next_needle, spot)
        self._drop(1)

    def _play_or_pause(self) -> None:
        if self.thrower.playing:
            self._pause()
            return
        throws = self.thrower.series.throws
        if throws >= self.thrower.limit:
            self.run_bar.trials_box.setCurrentIndex(sum(limit <= throws for limit in LIMITS[:-1]))
        self.floor.make_room()
        self.thrower.play()

    def _pause(self) -> None:
        self.thrower.pause()
        self.floor.land_all()
        self._show_again()

    def _after_again(self) -> None:
        """The new seed has started as many needles as there were, which may be none."""
        if not self.thrower.goal:
            self.thrower.drop(OPENING_DROP)

    def _clear(self) -> None:
        self.thrower.pause()
        self._start_over()

    def _start_over(self) -> None:
        self.banner.clear()
        self.floor.sweep(self.fields.setup)
        self.thrower.start_over(self.fields.setup, self.run_bar.seed)
        self._show(self.thrower.series)

    def _follow_run_bar(self) -> None:
        if self.run_bar.trials != self.thrower.limit:
            self.thrower.set_limit(self.run_bar.trials)
        elif self.run_bar.seed != self.thrower.series.seed:
            throws = 0 if self.thrower.playing else self.thrower.next_needle
            self._start_over()
            self.thrower.drop(throws)
        else:  # Restart
            self._start_over()
            self.thrower.play()

    def _animate(self, series: NeedleSeries) -> None:
        if self._is_watched:
            self.floor.receive(series)

    def _show_again(self) -> None:
        self._show(self.shown)

    def _show(self, series: NeedleSeries) -> None:
        self.shown, setup, throws = series, series.setup, series.throws
        self.show_answer(_headline(series))
        self.formula.show_counts(setup, throws, series.score, series.estimate)
        self.rate.setText(words.rate_sentence(setup, throws, series.score) if throws else "")
        self.decimals.setText(words.decimals_sentence(setup, throws) if throws else "")
        if self.floor.frames.isActive():  # with the figures, it would make one frame long
            QTimer.singleShot(self.floor.frames.interval(), self, self._chart)
        else:
            self._chart()
        drawn = len(self.floor.item.settled)
        self.caption.show_counts(drawn, throws)
        self.floor.caption = say(
            "{drawn:,} of {throws:,} simulated needles. The thick ones cross a line.",
            drawn=drawn,
            throws=throws,
        )
        status = say("Simulated, so an estimate") if throws else ""
        self.run_bar.show_progress(throws, self.thrower.goal, status)

    def _chart(self) -> None:
        self.convergence.show_series(self.shown)


def _headline(series: NeedleSeries) -> str:
    if series.estimate:
        return say_count(
            "After {count:,} needle, π is about {estimate}",
            "After {count:,} needles, π is about {estimate}",
            series.throws,
            estimate=words.rounded_estimate(series.estimate, series.setup, series.throws),
        )
    if series.throws:
        return say("No crossing yet, so no estimate yet")
    return say("Drop needles, and their crossings will find π")

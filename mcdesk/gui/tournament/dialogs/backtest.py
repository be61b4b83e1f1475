"""How the chosen model would have done in finished events."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from propcache import cached_property
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from mcdesk.engine.experiment import DEFAULT_SEED
from mcdesk.formats.opening.archive import read_archive
from mcdesk.formats.report import backtest as report
from mcdesk.formats.saved.examples import past_events
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.runner import Runner, Work
from mcdesk.gui.tournament.dialogs.calibration_chart import CalibrationChart
from mcdesk.gui.tournament.dialogs.dialog import Button, Dialog
from mcdesk.gui.tournament.files.recent import file_to_open
from mcdesk.gui.tournament.widgets import TextTable
from mcdesk.tournament.backtest.backtest import Backtest, backtests
from mcdesk.tournament.backtest.replay import Goal, Moment
from mcdesk.tournament.backtest.scoring import calibration
from mcdesk.tournament.models.settings import ModelKind, ModelSettings
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import phrase, say

Events = Callable[[], Sequence[Tournament]]

OPENING_MS = 100
MODELS = {
    ModelSettings(ModelKind.CALIBRATED): phrase("The calibrated model"),
    ModelSettings(ModelKind.SIMPLE): phrase("The simple model"),
}
PAGES = {
    Goal.FIRST_PLACE: phrase("First Place"),
    Goal.TOP_THREE: phrase("Top Three"),
    None: phrase("Games"),
}
FITTED_NOTE = phrase(
    "The calibrated model was fitted on these events, among others. The manual has figures for "
    "many more."
)


class BacktestDialog(Dialog):
    def __init__(self, tournament: Tournament, parent: QWidget) -> None:
        super().__init__(say("How Good Is the Model?"), parent, Button.Close)
        chosen = tournament.model.for_event_of(ModelSettings())
        self._models = MODELS | {chosen: MODELS.get(chosen, phrase("Your settings"))}
        self._sources: list[Events] = [past_events, lambda: [tournament]]
        self._backtest, self._runner = Backtest((), 0), Runner[Backtest](self)
        self.events_box = _choice(
            say("Events"), [say("The bundled events"), say("This tournament")]
        )
        self.file_button = push_button(say("From a &File…"), say("Replay every event in a file"))
        self.file_button.setAutoDefault(False)
        self.model_box = _choice(say("Model"), list(map(say, self._models.values())))
        self.model_box.setCurrentIndex(list(self._models).index(chosen))
        self.pages = QTabBar(expanding=False)
        self.pages.setAccessibleName(say("What was forecast"))
        for title in PAGES.values():
            self.pages.addTab(say(title))
        self.summary, self.note = Heading(wrap=True), Text(muted=True, wrap=True)
        self.figures, self._chart_place = TextTable(say("By speed and level")), QStackedWidget()
        self._arrange()

        self._runner.progressed.connect(self._take)
        self._runner.failed.connect(self._fail)
        self.events_box.currentIndexChanged.connect(self._replay)
        self.model_box.currentIndexChanged.connect(self._replay)
        self.pages.currentChanged.connect(self._show)
        self.file_button.clicked.connect(self._choose_file)
        self.summary.setText(say("Reading…"))
        self._runner.start(self._work(), 3 * OPENING_MS)
        QTimer.singleShot(OPENING_MS, self, lambda: self.chart)
        QTimer.singleShot(2 * OPENING_MS, self, lambda: self._chart_place.addWidget(self.chart))

    @cached_property
    def chart(self) -> CalibrationChart:
        """It takes as long to build as all the rest, so it is built and shown in later turns."""
        return CalibrationChart()

    def _arrange(self) -> None:
        choices, side, row = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        for widget in (self.model_box, self.events_box, self.file_button):
            choices.addWidget(widget)
        choices.addStretch()
        side.addWidget(self.figures, 1)
        side.addWidget(self.note)
        row.addLayout(side, 3)
        row.addWidget(self._chart_place, 2)
        self.lay_out(choices, self.pages, self.summary, row, banner_over=self.figures)
        self.size_in_lines(72, 36)

    def _choose_file(self) -> None:
        if path := file_to_open(self, say("Events to Replay"), None):
            self._sources.append(lambda: read_archive(path).events)
            self.events_box.addItem(path.name)
            self.events_box.setCurrentIndex(self.events_box.count() - 1)

    def _replay(self) -> None:
        self.banner.clear()
        self._runner.start(self._work())
        self._take(Backtest((), 0))

    def _work(self) -> Work[Backtest]:
        events = self._sources[self.events_box.currentIndex()]
        return partial(_run, events, list(self._models)[self.model_box.currentIndex()])

    def _take(self, backtest: Backtest) -> None:
        if backtest is not self._backtest:
            self._backtest = backtest
            self._show()

    def _fail(self, problem: str) -> None:
        self._take(Backtest((), 0))
        self.banner.show_problem(problem)

    def _show(self) -> None:
        backtest, goal = self._backtest, list(PAGES)[self.pages.currentIndex()]
        if goal is None:
            table, notes = report.games_table(backtest), [say(report.GAMES_NOTE)]
            series = {say("Results of games"): calibration(backtest.games)}
        else:
            table, notes = report.favourites_table(backtest, goal), [report.places_note(backtest)]
            series = {say(report.MOMENTS[m]): calibration(backtest.places(goal, m)) for m in Moment}
        self.summary.setText(self._headline(goal))
        self.figures.show_table(table)
        self.chart.show_bins(series)
        if goal is Goal.FIRST_PLACE:
            notes.append(report.winner_note(backtest))
        if self._sources[self.events_box.currentIndex()] is past_events:
            notes.append(say(FITTED_NOTE))
        self.note.setText("\n".join(filter(None, notes)))

    def _headline(self, goal: Goal | None) -> str:
        backtest = self._backtest
        if backtest.done < backtest.total:
            return say(
                "Replaying event {number:,} of {total:,}…",
                number=backtest.done + 1,
                total=backtest.total,
            )
        if not backtest.played:
            return say("Reading…") if self._runner.busy else say("Nothing could be replayed.")
        return report.places_summary(backtest, goal) if goal else report.summary(backtest)


def _choice(name: str, titles: list[str]) -> QComboBox:
    box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.setAccessibleName(name)
    box.addItems(titles)
    return box


def _run(events: Events, model: ModelSettings) -> Iterator[Backtest]:
    judged = [replace(event, model=model.for_event_of(event.model)) for event in events()]
    return backtests(judged, None, DEFAULT_SEED)

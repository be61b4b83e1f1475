"""Who needs what in the last round, and one way in which the chosen player still wins."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mcdesk.formats.report.phrases import way_in_words
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.forecaster import Outlook
from mcdesk.gui.tournament.prose import Prose
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.long_shot import Way, way_to_win


class NeedsPage(QWidget):
    supposed = Signal(object)  # game -> result

    def __init__(self) -> None:
        super().__init__()
        self._outlook: Outlook | None = None
        self._asked: tuple[object, ...] = ()
        self._way: Way | None = None
        self._runner = Runner(self)
        self.text = Prose("Ways to win")
        self.try_button = push_button("Suppose These Results", "Pin them all as a what-if")
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self.try_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP // 2)
        layout.addWidget(self.text)
        layout.addLayout(buttons)
        self._runner.result.connect(self._show_way)
        self._runner.failed.connect(lambda problem: self.text.show_lines([problem]))
        self.try_button.clicked.connect(lambda: self._way and self.supposed.emit(self._way.results))

    def show_outlook(self, outlook: Outlook | None, player: int) -> None:
        self._outlook = outlook
        forecast = outlook.forecast if outlook else None
        asked = (
            (forecast.job, forecast.statuses[player], forecast.enumerated, player)
            if forecast
            else ()
        )
        if asked != self._asked:
            self._asked, self._way = asked, None
            self._runner.cancel()
            if forecast:
                self._find_way(forecast, player)
        self._write()

    def _find_way(self, forecast: Forecast, player: int) -> None:
        self._runner.start(lambda: [way_to_win(forecast, player)])

    def _show_way(self, way: Way) -> None:
        self._way = way
        self._write()

    def _write(self) -> None:
        outlook, way, lines = self._outlook, self._way, []
        if outlook and outlook.last_round:
            lines += ["The last round:", *(f" {line}" for line in outlook.last_round)]
        if outlook and way:
            opening = "One way: " if way.results else ""
            lines.append(opening + way.summary)
            lines += [f" {line}" for line in way_in_words(outlook.forecast.tournament, way)]
        elif outlook:
            lines.append("Looking for a way to win…")
        self.text.show_lines(lines)
        self.try_button.setEnabled(bool(way and way.results))

"""Who needs what in the last round, and one way in which the chosen player still wins."""

from typing import Never

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mcdesk.formats.report.phrases import way_in_words
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.widgets import Prose
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.questions.way_to_win import Way, way_to_win
from mcdesk.wording import say


class WaysPage(QWidget):
    supposed = Signal(object)  # game -> result

    def __init__(self) -> None:
        super().__init__()
        self._briefing: Briefing | None = None
        self._asked: tuple[object, ...] = ()
        self._way: Way | None = None
        self._runner = Runner[Never, Way](self)
        self.text = Prose(say("Ways to win"))
        self.try_button = push_button(
            say("Suppose These Results"), say("Try them all as a what-if")
        )
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self.try_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP // 2)
        layout.addWidget(self.text)
        layout.addLayout(buttons)
        self._runner.succeeded.connect(self._show_way)
        self._runner.failed.connect(lambda problem: self.text.show_lines([problem]))
        self.try_button.clicked.connect(lambda: self._way and self.supposed.emit(self._way.results))

    def show_briefing(self, briefing: Briefing | None, player: int) -> None:
        self._briefing = briefing
        forecast = briefing.forecast if briefing else None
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
        self._runner.call(lambda: way_to_win(forecast, player))

    def _show_way(self, way: Way) -> None:
        self._way = way
        self._write()

    def _write(self) -> None:
        briefing, way, lines = self._briefing, self._way, []
        if briefing and (told := briefing.clinching).lines:
            lines += [told.title, *(f" {line}" for line in told.lines)]
        if briefing and way:
            lines.append(say("One way: {way}", way=way.summary) if way.found else way.summary)
            lines += [f" {line}" for line in way_in_words(briefing.forecast.tournament, way)]
        elif briefing:
            lines.append(say("Looking for a way to win…"))
        self.text.show_lines(lines)
        self.try_button.setEnabled(bool(way and way.results))

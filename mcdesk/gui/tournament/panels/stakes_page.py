"""The next games, ranked by how much they move the race."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mcdesk.formats.report.sections import stakes_section
from mcdesk.formats.table import Table
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.gui.tournament.widgets import TextTable
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.stakes import stakes
from mcdesk.wording import say

FIRST_RESULT_COLUMN = 3


class StakesPage(QWidget):
    supposed = Signal(object)  # game -> result

    def __init__(self) -> None:
        super().__init__()
        self._forecast: Forecast | None = None
        self.table = TextTable(say("What is at stake"), words_column=1)
        self.table.setToolTip(say("Double-click a chance to suppose that result"))
        self.note = Text(muted=True, wrap=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP // 2)
        layout.addWidget(self.table)
        layout.addWidget(self.note)
        self.table.cellActivated.connect(self._suppose)

    def show_snapshot(self, snapshot: Snapshot, player: int) -> None:
        forecast = snapshot.forecast
        self._forecast = None if snapshot.stale else forecast  # whose games may have moved
        sections = stakes_section(forecast, player) if forecast else []
        nothing: list[str | Table] = [say("No games are left.") if forecast else "", Table([], [])]
        for part in sections[0].parts if sections else nothing:
            self.note.setText(part) if isinstance(part, str) else self.table.show_table(part)

    def _suppose(self, row: int, column: int) -> None:
        if self._forecast and column >= FIRST_RESULT_COLUMN:
            result = self._forecast.tournament.rules.scoring.ladder[::-1][
                column - FIRST_RESULT_COLUMN
            ]
            self.supposed.emit({stakes(self._forecast)[row].game: result})

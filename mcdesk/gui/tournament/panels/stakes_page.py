"""The next games, ranked by how much they move the race."""

from functools import partial
from typing import NamedTuple, Never

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mcdesk.formats.passages import ColumnKind
from mcdesk.formats.report.stakes import StakesTable, stakes_table
from mcdesk.formats.table import Table
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.gui.tournament.widgets import TextTable
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.questions.clinching.clinching import Clinching
from mcdesk.wording import say

MOST_GAMES = 15


class RankedGames(NamedTuple):
    forecast: Forecast
    clinching: Clinching
    player: int
    stakes: StakesTable


class StakesPage(QWidget):
    """Ranking hundreds of boards takes a while, so a worker does it, for one forecast at a time."""

    supposed = Signal(object)  # game -> result

    def __init__(self) -> None:
        super().__init__()
        self._wanted: tuple[Snapshot, int] | None = None
        self._shown: RankedGames | None = None
        self._runner = Runner[Never, RankedGames](self)
        self.table = TextTable(say("What is at stake"))
        self.table.setToolTip(say("Double-click a chance to suppose that result"))
        self.subject, self.note = Text(), Text(muted=True, wrap=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, GAP // 2, 0, 0)
        layout.setSpacing(GAP // 2)
        layout.addWidget(self.subject)
        layout.addWidget(self.table)
        layout.addWidget(self.note)
        self.table.cellActivated.connect(self._suppose)
        self._runner.succeeded.connect(self._show)
        self._runner.failed.connect(self.note.setText)

    def show_snapshot(self, snapshot: Snapshot, player: int) -> None:
        self._wanted, briefing, shown = (snapshot, player), snapshot.briefing, self._shown
        if not briefing:
            self._runner.cancel()
            self._shown = None
            self.table.show_table(Table([], []))
            self.subject.clear()
            self.note.clear()
            return
        is_shown = shown and shown[:3] == (briefing.forecast, briefing.clinching, player)
        if not (self._runner.busy or is_shown):
            self._runner.call(partial(_rank_games, briefing, player))

    def _show(self, ranked: RankedGames) -> None:
        self._shown, (games, subject, table, note) = ranked, ranked.stakes
        self.subject.setText(subject if games else _why_nothing(ranked.forecast))
        self.table.words_column = [column.kind for column in table.columns].index(ColumnKind.WORDS)
        self.table.show_table(table if games else Table([], []))
        self.note.setText(note if games else "")
        if self._wanted:
            self.show_snapshot(*self._wanted)

    def _suppose(self, row: int, column: int) -> None:
        if not (self._shown and self._wanted):
            return
        snapshot, forecast = self._wanted[0], self._shown.forecast
        ladder, rung = (
            forecast.tournament.rules.scoring.ladder,
            self.table.columnCount() - 1 - column,
        )
        is_current = snapshot.forecast and snapshot.forecast.job is forecast.job
        if rung < len(ladder) and is_current and not snapshot.stale:  # or its games may have moved
            self.supposed.emit({self._shown.stakes.games[row]: ladder[rung]})


def _rank_games(briefing: Briefing, player: int) -> RankedGames:
    """On a worker."""
    stakes = stakes_table(briefing, player, MOST_GAMES)
    return RankedGames(briefing.forecast, briefing.clinching, player, stakes)


def _why_nothing(forecast: Forecast) -> str:
    if forecast.tournament.unpaired_rounds:
        return say("Nothing is at stake until the next round is paired.")
    return say("No games are left.")

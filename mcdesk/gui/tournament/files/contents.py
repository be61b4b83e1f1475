"""The players and games that were read, and what was not, as tables."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView, QTabWidget

from mcdesk.formats.assembly.reading import Reading
from mcdesk.formats.listing.omission import Omission
from mcdesk.formats.listing.place import Place
from mcdesk.gui.shared.theme import GAP, theme
from mcdesk.gui.tournament.widgets import Align, Index, Role
from mcdesk.tournament.ranking.standings import Standings
from mcdesk.wording import decimal, say

UNUSED_TAB = 2
MEASURED_LINES = 25
LEFT = Align.AlignVCenter | Align.AlignLeft
ANSWERED_ROLES = {Role.DisplayRole, Role.ForegroundRole, Role.TextAlignmentRole}


class PreviewRow(NamedTuple):
    cells: Sequence[str]
    is_added: bool = False  # by mcdesk, so not from the file


class PreviewRows(QAbstractTableModel):
    """Words a line only when it comes into view."""

    def __init__(self, titles: Sequence[str], names: Sequence[int]) -> None:
        super().__init__()
        self._titles, self._names = titles, names
        self._count = 0
        self._line: Callable[[int], PreviewRow] = lambda _: PreviewRow(())

    def show_lines(self, count: int, line: Callable[[int], PreviewRow] | None = None) -> None:
        self.beginResetModel()
        self._count, self._line = count, lru_cache(4 * MEASURED_LINES)(line) if line else self._line
        self.endResetModel()

    def samples(self) -> list[Sequence[str]]:
        """The titles, and the lines at both ends."""
        rows = range(self._count)
        ends = {*rows[:MEASURED_LINES], *rows[-MEASURED_LINES:]}
        return [self._titles, *(self._line(row).cells for row in ends)]

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation is Qt.Orientation.Vertical:
            return None
        if role == Role.TextAlignmentRole:
            return self._alignment(section)
        return self._titles[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role not in ANSWERED_ROLES or not index.isValid():
            return None
        if role == Role.DisplayRole:
            return self._line(index.row()).cells[index.column()]
        if role == Role.ForegroundRole and self._line(index.row()).is_added:
            return QColor(theme().muted)
        is_alignment = role == Role.TextAlignmentRole
        return self._alignment(index.column()) if is_alignment else None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return LEFT if column in self._names else Align.AlignCenter


class PreviewTables(QTabWidget):
    def __init__(self) -> None:
        super().__init__(documentMode=True)
        player_titles = [say("Rank"), say("Player"), say("Rating"), say("Played"), say("Points")]
        game_titles = [say("Round"), say("White"), say("Result"), say("Black"), say("Remark")]
        self.players = self._add(say("Players"), player_titles, names=[1])
        self.games = self._add(say("Games"), game_titles, names=[1, 3])
        self.unused = self._add(say("Not Used"), [say("Where"), say("What it says")], names=[1])
        self.setTabVisible(UNUSED_TAB, False)

    def _add(self, title: str, columns: Sequence[str], names: Sequence[int]) -> PreviewRows:
        model, view = PreviewRows(columns, names), QTableView(showGrid=False, wordWrap=False)
        model.setParent(view)
        view.setModel(model)
        view.setAccessibleName(title)
        view.setAlternatingRowColors(True)
        view.setTabKeyNavigation(False)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.verticalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + GAP)
        header = view.horizontalHeader()
        header.setHighlightSections(False)
        header.setMinimumSectionSize(6 * GAP)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for column in names:
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        model.modelReset.connect(lambda: _fit_columns(header, model))
        self.addTab(view, title)
        return model

    def show_nothing(self) -> None:
        self.players.show_lines(0)
        self.games.show_lines(0)
        self._show_unused([])

    def show_reading(self, reading: Reading, table: Standings) -> None:
        tournament, order = reading.tournament, table.order
        players, games = tournament.players, tournament.games
        listed = len(reading.places) if reading.places is not None else len(games)

        def player_line(row: int) -> PreviewRow:
            index = order[row]
            played = sum(bool(games[each].result) for each in tournament.games_of[index])
            rank, points = str(table.ranks[index]), decimal(table.points[index])
            if not tournament.system.has_standings:
                rank = points = "–"
            figures = (players[index].rating or "–", played, points)
            return PreviewRow([rank, players[index].name, *map(str, figures)])

        def game_line(row: int) -> PreviewRow:
            game = games[row]
            remarks = [say("added")] * (row >= listed)
            remarks += [say("colours unknown")] * (not game.colours_known)
            white, black = players[game.white].name, players[game.black].name
            result = game.result.symbol if game.result else "·"
            cells = [str(game.round or "?"), white, result, black, ", ".join(remarks)]
            return PreviewRow(cells, row >= listed)

        self.players.show_lines(len(players), player_line)
        self.games.show_lines(len(games), game_line)
        omissions = (note for note in reading.notes if isinstance(note, Omission))
        self._show_unused([item for note in omissions for item in note.texts.items()])

    def _show_unused(self, texts: Sequence[tuple[Place, str]]) -> None:
        self.unused.show_lines(len(texts), lambda row: PreviewRow([*map(str, texts[row])]))
        self.setTabText(UNUSED_TAB, say("Not Used ({count:,})", count=len(texts)))
        self.setTabVisible(UNUSED_TAB, bool(texts))


def _fit_columns(header: QHeaderView, model: PreviewRows) -> None:
    """Qt's own fitting asks the model thousands of questions, again after every resize."""
    width_of = header.fontMetrics().horizontalAdvance
    for column, texts in enumerate(zip(*model.samples(), strict=True)):
        header.resizeSection(column, max(map(width_of, set(texts))) + 2 * GAP)

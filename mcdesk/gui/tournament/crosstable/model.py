"""The crosstable as an item model: a row a player."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from mcdesk.gui.shared.labels import tooltip
from mcdesk.gui.tournament.crosstable import looks
from mcdesk.gui.tournament.crosstable.columns import BEFORE_RESULTS, Column, Fact, columns_for
from mcdesk.gui.tournament.crosstable.grid import Arrangement, Entry, Grid, Slot
from mcdesk.gui.tournament.crosstable.looks import Ground, Look, Tone
from mcdesk.gui.tournament.crosstable.sorting import remember_sorting, sorted_players, usual_sorting
from mcdesk.gui.tournament.crosstable.typed import TYPED, with_typed
from mcdesk.gui.tournament.forecaster import Forecaster
from mcdesk.gui.tournament.game_text import game_details, game_title
from mcdesk.gui.tournament.qt_types import Index, Role
from mcdesk.gui.tournament.viewpoint import Viewpoint
from mcdesk.tournament.game import Bye
from mcdesk.tournament.rules import TieBreak

READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
EDITABLE = READ_ONLY | Qt.ItemFlag.ItemIsEditable


class CrosstableModel(QAbstractTableModel):
    """Rows keep their order until the user sorts them, so that nothing moves during entry."""

    def __init__(self, viewpoint: Viewpoint, forecaster: Forecaster, parent: QObject) -> None:
        super().__init__(parent)
        self.viewpoint, self._forecaster = viewpoint, forecaster
        self.arrangement = Arrangement.BY_ROUND
        self.order: list[int] = []  # the player in each row
        self.columns: list[Column] = []
        self._shape: object = None
        self._follow()
        viewpoint.document.loaded.connect(self._start_afresh)
        viewpoint.changed.connect(self._follow)
        forecaster.updated.connect(self._show_chances)

    def arrange(self, arrangement: Arrangement) -> None:
        self.arrangement = arrangement
        self._lay_out(self.order)

    def sort_by(self, column: Column) -> None:
        remember_sorting(column)
        self._lay_out(sorted_players(column, self.viewpoint, self._forecaster.forecast))

    def entry(self, index: Index) -> Entry | None:
        return self.entry_at(index.row(), index.column()) if index.isValid() else None

    def entry_at(self, row: int, number: int) -> Entry | None:
        column = self.columns[number]
        return self.grid.entry(self.order[row], column) if isinstance(column, Slot) else None

    def cell_of(self, player: int, game: int) -> QModelIndex:
        return self.index(self.row_of[player], self._column_of[self.grid.slot_of(player, game)])

    def look(self, index: Index) -> Look:
        return self.look_at(index.row(), index.column())

    def look_at(self, row: int, number: int) -> Look:
        player, column = self.order[row], self.columns[number]
        match column:
            case Slot():
                entry = self.grid.entry(player, column)
                if entry is None:
                    return Look(ground=Ground.NO_GAME)
                if isinstance(entry, Bye):
                    return looks.bye_look(self.viewpoint, entry)
                opponent = self.viewpoint.shown.games[entry].opponent(player)
                label = self.row_of[opponent] + 1 if self.grid.by_round else None
                return looks.game_look(self.viewpoint, entry, player, label)
            case Fact.NUMBER:
                return Look(str(row + 1), tone=Tone.MUTED)
            case Fact.CHANCE:
                return looks.chance_look(self._forecaster, player)
            case Fact.CHANGE:
                return looks.change_look(self._forecaster, player)
            case _:
                return looks.standing_look(self.viewpoint, column, player)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        row, column = index.row(), index.column()
        if row < 0:
            return Qt.ItemFlag.NoItemFlags
        editable = isinstance(self.entry_at(row, column), int) or self.columns[column] in TYPED
        return EDITABLE if editable else READ_ONLY

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        player, column, entry = (
            self.order[index.row()],
            self.columns[index.column()],
            self.entry(index),
        )
        if role == Role.EditRole and column is Fact.RATING:
            return str(self.viewpoint.shown.players[player].rating or "")
        if role == Role.AccessibleTextRole and isinstance(entry, int):
            return game_title(self.viewpoint, entry)
        if role in (Role.DisplayRole, Role.EditRole):
            look = self.look(index)
            with_aside = isinstance(column, Slot) and self.grid.by_round
            return f"{look.aside} {look.text}".strip() if with_aside else look.text
        if role == Role.ToolTipRole and (text := self._details(player, column, entry)):
            return tooltip(text)
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        column = self.columns[index.column()] if index.isValid() else None
        if role != Role.EditRole or column not in TYPED:
            return False
        return self.viewpoint.document.attempt(
            lambda tournament: with_typed(tournament, self.order[index.row()], column, value),
            "name" if column is Fact.NAME else "rating",
        )

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation is Qt.Orientation.Vertical or not 0 <= section < len(self.columns):
            return None
        if role in (Role.DisplayRole, Role.ToolTipRole):
            title, meaning = self._heading(self.columns[section])
            return title if role == Role.DisplayRole else tooltip(meaning)
        if role == Role.TextAlignmentRole and self.columns[section] in (Fact.NAME, Fact.CHANCE):
            return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        return None

    def _heading(self, column: Column) -> tuple[str, str]:
        match column:
            case Slot(number, _) if self.grid.by_round:
                return (f"R{number}", f"Round {number}") if number else ("R?", "Round unknown")
            case Slot(-1, _):
                return "Bye", "Rounds without an opponent"
            case Slot(opponent, _):
                return str(self.row_of[opponent] + 1), self.viewpoint.shown.players[opponent].name
            case TieBreak():
                return column.value.upper(), column.title
            case Fact.CHANGE:
                return column.value, f"Percentage points gained {self._forecaster.compared_with}"
            case Fact.NUMBER:
                return column.value, "Click for the starting order, with the Berger numbers"
            case _:
                return column.value, "Click to sort. Rows never move by themselves."

    def _details(self, player: int, column: Column, entry: Entry | None) -> str:
        if isinstance(entry, int):
            return game_details(self.viewpoint, self._forecaster, entry)
        if column is Fact.CHANCE:
            return looks.chance_details(self._forecaster, player)
        if column is Fact.NAME:
            person = self.viewpoint.shown.players[player]
            return person.name + " (withdrawn)" * person.withdrawn
        if column is Fact.RANK or isinstance(column, TieBreak):
            return "Double-click to see why"
        return ""

    def _start_afresh(self) -> None:
        self._shape = None
        has_rounds = self.viewpoint.document.tournament.rounds
        self.arrangement = Arrangement.BY_ROUND if has_rounds else Arrangement.BY_OPPONENT

    def _follow(self) -> None:
        tournament = self.viewpoint.document.tournament
        pairings = [(game.white, game.black, game.round) for game in tournament.games]
        shape = (len(tournament.players), pairings, tournament.byes, tournament.rules.tiebreaks)
        if shape == self._shape:
            self._announce(0)
            return
        keep_order = self._shape is not None and len(self.order) == len(tournament.players)
        self._shape = shape
        self._lay_out(self.order if keep_order else sorted_players(usual_sorting(), self.viewpoint))

    def _lay_out(self, order: list[int]) -> None:
        tournament = self.viewpoint.document.tournament
        self.beginResetModel()
        self.order = order
        self.row_of = {player: row for row, player in enumerate(order)}
        self.grid = Grid(tournament, self.arrangement, order)
        self.columns = columns_for(self.grid.slots, tournament.rules.tiebreaks)
        self._column_of = {column: number for number, column in enumerate(self.columns)}
        self.result_columns = range(len(BEFORE_RESULTS), len(BEFORE_RESULTS) + len(self.grid.slots))
        self.endResetModel()

    def _show_chances(self) -> None:
        self._announce(self._column_of[Fact.CHANCE])

    def _announce(self, first_column: int) -> None:
        last = self.index(len(self.order) - 1, len(self.columns) - 1)
        self.dataChanged.emit(self.index(0, first_column), last)

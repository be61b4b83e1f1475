"""The crosstable as an item model: a row a player."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal

from mcdesk.formats.listing.names import tidy
from mcdesk.gui.shared.labels import tooltip
from mcdesk.gui.shared.preferences import change_preferences, preferences
from mcdesk.gui.tournament.crosstable.contents import CrosstableContents
from mcdesk.gui.tournament.crosstable.layout import (
    Column,
    CrosstableLayout,
    GameOrBye,
    PlayerColumn,
    sorted_players,
)
from mcdesk.gui.tournament.dialogs.records import typed_rating
from mcdesk.gui.tournament.one_game import game_title
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.gui.tournament.widgets import Align, Index, Role
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
TYPED = (PlayerColumn.NAME, PlayerColumn.RATING)
SORTING_KEY = "tournament/sorted_by"


class CrosstableModel(QAbstractTableModel):
    """Rows keep their order until the user sorts them, so that nothing moves during entry.

    `snapshot` and `layout` change together, so the view reads both here.
    """

    scene_changed = Signal()  # but the layout still fits. It waits until the scene is ranked

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.document, self.snapshot = document, document.snapshot
        self.layout = _first_layout(self.snapshot)
        self.to_sort: TournamentScene | None = None  # its rows will come in their usual order
        document.follow(self._follow)

    @property
    def contents(self) -> CrosstableContents:
        return CrosstableContents(self.snapshot, self.layout)

    def arrange(self, *, by_round: bool) -> None:
        self._put_in(self.layout.order, by_round=by_round)

    def sort_by(self, column: Column) -> None:
        """The choice also holds for the next tournament."""
        change_preferences({SORTING_KEY: column.name if isinstance(column, PlayerColumn) else ""})
        self._put_in(sorted_players(self.snapshot, column), by_round=self.layout.by_round)

    def entry(self, index: Index) -> GameOrBye | None:
        return self.layout.entry(index.row(), index.column()) if index.isValid() else None

    def cells_of_game(self, index: Index) -> list[QModelIndex]:
        """Both of them, if this is the cell of a game."""
        if not isinstance(entry := self.entry(index), int):
            return []
        game = self.snapshot.scene.shown.games[entry]
        return [self.index(*self.layout.cell_of(side, entry)) for side in (game.white, game.black)]

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.layout.order)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.layout.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        if isinstance(self.entry(index), int) or self.layout.columns[index.column()] in TYPED:
            return READ_ONLY | Qt.ItemFlag.ItemIsEditable
        return READ_ONLY

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        player, column = self.layout.order[index.row()], self.layout.columns[index.column()]
        scene, entry = self.snapshot.scene, self.entry(index)
        if role == Role.EditRole and column is PlayerColumn.RATING:
            return str(scene.shown.players[player].rating or "")
        if role == Role.AccessibleTextRole and isinstance(entry, int):
            return game_title(scene, entry)
        if role in (Role.DisplayRole, Role.EditRole):
            return self.contents.text_at(index.row(), index.column())
        if role == Role.ToolTipRole and (text := self.contents.details(player, column, entry)):
            return tooltip(text)
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        column = self.layout.columns[index.column()] if index.isValid() else None
        if role != Role.EditRole or column not in TYPED:
            return False
        player = self.layout.order[index.row()]
        return self.document.attempt(
            lambda tournament: with_typed(tournament, player, column, value),
            say("name") if column is PlayerColumn.NAME else say("rating"),
        )

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation is Qt.Orientation.Vertical or not 0 <= section < len(self.layout.columns):
            return None
        column = self.layout.columns[section]
        if role in (Role.DisplayRole, Role.ToolTipRole):
            title, meaning = self.contents.heading(column)
            return title if role == Role.DisplayRole else tooltip(meaning)
        if role == Role.TextAlignmentRole and column in (PlayerColumn.NAME, PlayerColumn.CHANCE):
            return Align.AlignLeft | Align.AlignVCenter
        return None

    def _follow(self, snapshot: Snapshot) -> None:
        old, layout, scene = self.snapshot, self.layout, snapshot.scene
        if snapshot.opening != old.opening:
            self._reset(snapshot, _first_layout(snapshot))
        elif scene is self.to_sort:
            self.to_sort, order = None, _usual(snapshot)
            self._reset(snapshot, CrosstableLayout(scene, order, by_round=layout.by_round))
        elif scene is old.scene or layout.fits(scene):
            self.snapshot = snapshot
            is_same = scene is old.scene and snapshot.ranked is old.ranked
            first = layout.result_columns.stop if scene is old.scene else 0
            first = layout.number_of[PlayerColumn.CHANCE] if is_same else first
            last = self.index(len(layout.order) - 1, len(layout.columns) - 1)
            self.dataChanged.emit(self.index(0, first), last)
            if not is_same and _titled_by(scene) != _titled_by(old.scene):
                self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, last.column())
            if not is_same and snapshot.ranked is scene:
                self.scene_changed.emit()
        else:
            players = range(len(scene.shown.players))
            kept = len(players) >= len(layout.order)  # newcomers go below
            order = [*layout.order, *players[len(layout.order) :]] if kept else _usual(snapshot)
            self._reset(snapshot, CrosstableLayout(scene, order, by_round=layout.by_round))

    def _put_in(self, order: list[int], *, by_round: bool) -> None:
        self._reset(self.snapshot, CrosstableLayout(self.snapshot.scene, order, by_round=by_round))

    def _reset(self, snapshot: Snapshot, layout: CrosstableLayout) -> None:
        self.beginResetModel()
        self.snapshot, self.layout = snapshot, layout
        self.endResetModel()


def with_typed(tournament: Tournament, player: int, column: Column, text: str) -> Tournament:
    person = tournament.players[player]
    if column is PlayerColumn.NAME:
        return tournament.with_player(player, replace(person, name=tidy(text)))
    return tournament.with_player(player, replace(person, rating=typed_rating(text)))


def _titled_by(scene: TournamentScene) -> tuple[object, ...]:
    """Most results change none of it, and the headings are slow to paint."""
    return scene.change_heading, scene.pairing_numbers, scene.is_one_match and scene


def _first_layout(snapshot: Snapshot) -> CrosstableLayout:
    return CrosstableLayout(snapshot.scene, _usual(snapshot), by_round=any(snapshot.scene.rounds))


def _usual(snapshot: Snapshot) -> list[int]:
    """A large table opens at the leaders, and a small one in the order last chosen."""
    last_chosen = "" if snapshot.scene.is_large else str(preferences().get(SORTING_KEY))
    return sorted_players(snapshot, PlayerColumn.__members__.get(last_chosen, PlayerColumn.RANK))

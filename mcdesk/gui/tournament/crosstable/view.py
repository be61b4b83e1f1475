"""The crosstable's keys and clicks."""

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QTableView

from mcdesk.errors import InputError
from mcdesk.gui.tournament.crosstable.clipboard import copied
from mcdesk.gui.tournament.crosstable.columns import Fact
from mcdesk.gui.tournament.crosstable.delegate import CrosstableDelegate
from mcdesk.gui.tournament.crosstable.entering import clear, paste, type_key
from mcdesk.gui.tournament.crosstable.grid import Entry, Slot, playing_order
from mcdesk.gui.tournament.crosstable.model import CrosstableModel
from mcdesk.gui.tournament.crosstable.painting import paint_cells
from mcdesk.gui.tournament.crosstable.panning import Panning
from mcdesk.gui.tournament.qt_types import Index
from mcdesk.gui.tournament.result_keys import is_character, is_clearing
from mcdesk.tournament.rules import TieBreak

Move = QAbstractItemView.CursorAction


class CrosstableView(QTableView):
    tournament_pasted = Signal(str)
    why_asked = Signal()
    player_chosen = Signal(int)

    _place: tuple[int, int, Entry | None]  # the cursor's player, column and game

    def __init__(self, model: CrosstableModel) -> None:
        super().__init__()
        self.table, self._viewpoint = model, model.viewpoint
        self._forget_place()
        self.panning = Panning(self, model)
        self.setModel(model)
        self.setItemDelegate(CrosstableDelegate(model, self))
        self.setAccessibleName("Crosstable")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.ContiguousSelection)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.sectionPressed.disconnect()  # it sorts, and should not select a column too
        header.sectionClicked.connect(self._click_heading)
        self.clicked.connect(self._click)
        self.doubleClicked.connect(self._ask_why)
        model.modelReset.connect(self._restore_place)
        self._viewpoint.document.loaded.connect(self._forget_place)
        self._viewpoint.changed.connect(self.panning.fit)

    @property
    def player(self) -> int:
        return self.table.order[max(self.currentIndex().row(), 0)]

    def go_to(self, game: int, player: int | None = None) -> None:
        """White's cell, unless another player is given."""
        white = self._viewpoint.shown.games[game].white
        cell = self.table.cell_of(white if player is None else player, game)
        self.selectionModel().setCurrentIndex(
            cell, QItemSelectionModel.SelectionFlag.ClearAndSelect
        )

    def full_height(self) -> int:
        """What it takes to show every row."""
        bar = self.panning.bar
        table = self.horizontalHeader().sizeHint().height() + self.verticalHeader().length()
        return table + 2 * self.frameWidth() + (0 if bar.isHidden() else bar.sizeHint().height())

    def copy(self) -> None:
        QApplication.clipboard().setText(copied(self.selectedIndexes()))

    def paste(self) -> None:
        text = QApplication.clipboard().text()
        corner = min(self.selectedIndexes(), default=self.currentIndex())
        try:
            if not paste(self.table, corner, text):
                self.tournament_pasted.emit(text)
        except InputError as error:
            self._viewpoint.document.refused.emit(str(error))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current = self.currentIndex()
        column = self.table.columns[current.column()]
        try:
            if event.matches(QKeySequence.StandardKey.Copy):
                self.copy()
            elif event.matches(QKeySequence.StandardKey.Paste):
                self.paste()
            elif self.state() is self.State.EditingState:
                event.ignore()  # an editor passes its Enter on
            elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self._enter(backwards=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
            elif is_clearing(event):
                clear(self.table, self.selectedIndexes() or [current])
            elif is_character(event) and isinstance(column, Slot):
                type_key(self.table, current, event.text())
            elif is_character(event) and column is Fact.NAME and not event.text().isalpha():
                raise InputError("This is a name: press F2 to edit it, or type in a result's cell.")
            else:
                super().keyPressEvent(event)
        except InputError as error:
            self._viewpoint.document.refused.emit(str(error))

    def keyboardSearch(self, search: str) -> None:
        """A stray key must not move the cursor."""

    def selectedIndexes(self) -> list[QModelIndex]:
        """With the results that are scrolled out of sight."""
        return self.selectionModel().selectedIndexes()

    def moveCursor(self, action: Move, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        step = {Move.MoveLeft: -1, Move.MoveRight: 1}.get(action, 0)
        self.panning.reveal(self.currentIndex().column() + step)
        return super().moveCursor(action, modifiers)

    def currentChanged(self, current: Index, previous: Index) -> None:
        self.panning.reveal(current.column())
        super().currentChanged(current, previous)
        if current.isValid():
            entry = self.table.entry(current)
            self._place = (self.table.order[current.row()], current.column(), entry)
            if isinstance(entry, int):
                self._viewpoint.show_round(self._viewpoint.shown.games[entry].round or 0)
        self.viewport().update()  # the mirror cell has moved too

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cells(self, self.table, event.rect())

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        if abs(turn.x()) > abs(turn.y()) or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.panning.bar.setValue(self.panning.bar.value() - round((turn.x() + turn.y()) / 60))
        else:
            super().wheelEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.panning.fit()
        self.panning.reveal(self.currentIndex().column())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.panning.fit()

    def _enter(self, *, backwards: bool) -> None:
        current = self.currentIndex()
        entry = self.table.entry(current)
        if isinstance(entry, int):
            games = playing_order(self._viewpoint.shown)
            following = games.index(entry) + (-1 if backwards else 1)
            self.go_to(games[min(max(following, 0), len(games) - 1)])
        elif not self._ask_why(current):
            self.setCurrentIndex(self.moveCursor(Move.MoveDown, Qt.KeyboardModifier.NoModifier))

    def _click(self, index: QModelIndex) -> None:
        if self.table.columns[index.column()] in (Fact.NAME, Fact.CHANCE):
            self.player_chosen.emit(self.player)

    def _ask_why(self, index: QModelIndex) -> bool:
        column = self.table.columns[index.column()]
        explains = column is Fact.RANK or isinstance(column, TieBreak)
        if explains:
            self.why_asked.emit()
        return explains

    def _click_heading(self, section: int) -> None:
        column = self.table.columns[section]
        if not isinstance(column, Slot):
            self.table.sort_by(column)
        elif self.table.grid.by_round:
            self._viewpoint.show_round(column.group)

    def _forget_place(self) -> None:
        self._place = (0, 0, None)

    def _restore_place(self) -> None:
        self.panning.fit()
        (player, column, entry), tournament = self._place, self._viewpoint.shown
        if player >= len(tournament.players):
            player = self.table.order[0]
        if isinstance(entry, int) and entry in tournament.games_of[player]:
            self.go_to(entry, player)
        else:
            column = min(column, len(self.table.columns) - 1)
            self.setCurrentIndex(self.table.index(self.table.row_of[player], column))

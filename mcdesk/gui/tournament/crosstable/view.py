"""The crosstable's cursor, keys and clicks."""

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QTableView

from mcdesk.errors import InputError
from mcdesk.gui.tournament.crosstable import keys, pasting
from mcdesk.gui.tournament.crosstable.copying import Copier
from mcdesk.gui.tournament.crosstable.delegate import CrosstableDelegate
from mcdesk.gui.tournament.crosstable.layout import Column, PlayerColumn, ResultColumn
from mcdesk.gui.tournament.crosstable.model import CrosstableModel
from mcdesk.gui.tournament.crosstable.painting import paint_cells
from mcdesk.gui.tournament.crosstable.panning import Panning
from mcdesk.gui.tournament.instalments import Instalments
from mcdesk.gui.tournament.widgets import ANY_NUMBER_OF_CELLS, Index
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.wording import say

LEADERS = 6  # rows that are in view in any window
Move = QAbstractItemView.CursorAction


class CrosstableView(QTableView):
    tournament_pasted = Signal(str)
    why_asked = Signal()
    player_chosen = Signal(int)
    name_begun = Signal(str)  # a letter was typed, in a table that is long enough to search

    def __init__(self, model: CrosstableModel) -> None:
        super().__init__()
        self.table, self._document = model, model.document
        self._is_resetting = True  # the cursor then moves without turning the round panel
        self.panning = Panning(self, model)
        self._copier, self._instalments = Copier(model), Instalments(self)
        self.setModel(model)
        self.setItemDelegate(CrosstableDelegate(model, self))
        self.setAccessibleName(say("Crosstable"))
        self.setShowGrid(False)
        self.setUpdateThreshold(ANY_NUMBER_OF_CELLS)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.ContiguousSelection)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        # With the table's own, it would ask of every selected cell whether its column is whole.
        header.setSelectionModel(QItemSelectionModel(model, self))
        header.sectionPressed.disconnect()  # it sorts, and should not select a column too
        header.sectionClicked.connect(self._click_heading)
        self.clicked.connect(self._click)
        self.doubleClicked.connect(self._ask_why)
        model.modelAboutToBeReset.connect(self._note_cursor)
        model.modelReset.connect(self._restore_cursor)
        model.scene_changed.connect(self.panning.fit)
        self._go_to_start()
        self._is_resetting = False

    @property
    def player(self) -> int:
        return self.table.layout.order[max(self.currentIndex().row(), 0)]

    @property
    def column(self) -> Column:
        return self.table.layout.columns[max(self.currentIndex().column(), 0)]

    def go_to(self, game: int, player: int | None = None) -> None:
        """White's cell, unless another player is given."""
        white = self.table.snapshot.scene.shown.games[game].white
        self._go_to_cell(*self.table.layout.cell_of(white if player is None else player, game))

    def go_to_player(self, player: int) -> None:
        """Their cell in the round on show, with their row in the middle."""
        layout, number = self.table.layout, self.table.snapshot.round
        name = layout.number_of[PlayerColumn.NAME]
        column = layout.number_of.get(ResultColumn(number, 0), name) if layout.by_round else name
        self._go_to_cell(layout.row_of[player], column)
        self.scrollTo(self.currentIndex(), self.ScrollHint.PositionAtCenter)

    def full_height(self) -> int:
        """What it takes to show every row."""
        bar = self.panning.bar
        table = self.horizontalHeader().sizeHint().height() + self.verticalHeader().length()
        return table + 2 * self.frameWidth() + (0 if bar.isHidden() else bar.sizeHint().height())

    def copy(self) -> None:
        self._copier.copy(self.selectionModel().selection())

    def paste(self) -> None:
        corner = min(self.selectedIndexes(), default=self.currentIndex())
        try:
            if not pasting.paste(self.table, corner):
                self.tournament_pasted.emit(QApplication.clipboard().text())
        except InputError as error:
            self._document.refused.emit(str(error))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current, column, is_character = self.currentIndex(), self.column, keys.is_character(event)
        try:
            if event.matches(QKeySequence.StandardKey.Copy):
                self.copy()
            elif event.matches(QKeySequence.StandardKey.Paste):
                self.paste()
            elif self.state() is self.State.EditingState:
                event.ignore()  # an editor passes its Enter on
            elif event.key() in keys.ENTER_KEYS:
                self._move_on(backwards=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
            elif event.key() in keys.CLEARING_KEYS:
                keys.clear(self.table, self.selectedIndexes() or [current])
            elif is_character and self._begins_a_name(event.text()):
                self.name_begun.emit(event.text())
            elif is_character and isinstance(column, ResultColumn):
                keys.type_result(self.table, current, event.text())
            elif is_character and column is PlayerColumn.NAME and not event.text().isalpha():
                raise InputError(
                    say("This is a name: press F2 to edit it, or type in a result's cell.")
                )
            else:
                super().keyPressEvent(event)
        except InputError as error:
            self._document.refused.emit(str(error))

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
        entry, column = self.table.entry(current), self.column
        is_users = current.isValid() and not self._is_resetting
        if is_users and isinstance(entry, int):
            self._document.show_round(self.table.snapshot.scene.shown.games[entry].round or 0)
        elif is_users and isinstance(column, ResultColumn) and self.table.layout.by_round:
            self._document.show_round(column.group)
        for cell in (*self.table.cells_of_game(previous), *self.table.cells_of_game(current)):
            self.update(cell)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cells(self, self.table, event.region(), self._instalments)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        if abs(turn.x()) > abs(turn.y()) or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.panning.bar.setValue(self.panning.bar.value() - round((turn.x() + turn.y()) / 60))
        else:
            super().wheelEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.panning.refit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.panning.fit()

    def _begins_a_name(self, key: str) -> bool:
        scene = self.table.snapshot.scene
        is_result = key.lower() in keys.ARMAGEDDON_KEYS and scene.shown.rules.scoring.armageddon
        return scene.is_large and key.isalpha() and not is_result

    def _go_to_cell(self, row: int, column: int) -> None:
        self.selectionModel().setCurrentIndex(
            self.table.index(row, column), QItemSelectionModel.SelectionFlag.ClearAndSelect
        )

    def _move_on(self, *, backwards: bool) -> None:
        """Forwards it skips every result, so that the next key overwrites none."""
        current, scene = self.currentIndex(), self.table.snapshot.scene
        entry = self.table.entry(current)
        if isinstance(entry, int) and backwards:
            self.go_to(scene.playing_order[max(scene.playing_order.index(entry) - 1, 0)])
        elif isinstance(entry, int):
            if (following := scene.next_without_result(entry)) is not None:
                self.go_to(following)
        elif not self._ask_why(current):
            rows = range(current.row() + 1, self.table.rowCount())
            if isinstance(self.column, ResultColumn):
                contents = self.table.contents
                free = (r for r in rows if not contents.content_at(r, current.column()).text)
                self._go_to_cell(next(free, current.row()), current.column())
            elif rows:
                self._go_to_cell(rows[0], current.column())

    def _click(self) -> None:
        if self.column in (
            PlayerColumn.NAME,
            PlayerColumn.CHANCE,
            *self.table.snapshot.scene.goals,
        ):
            self.player_chosen.emit(self.player)

    def _ask_why(self, index: QModelIndex) -> bool:
        column = self.table.layout.columns[index.column()]
        explains = column is PlayerColumn.RANK or isinstance(column, TieBreak)
        if explains:
            self.why_asked.emit()
        return explains

    def _click_heading(self, section: int) -> None:
        column = self.table.layout.columns[section]
        if not isinstance(column, ResultColumn):
            self.table.sort_by(column)
        elif self.table.layout.by_round:
            self._document.show_round(column.group)

    def _note_cursor(self) -> None:
        entry = self.table.entry(self.currentIndex())
        self._before_reset = (self.table.snapshot, self.player, self.column, entry)

    def _restore_cursor(self) -> None:
        (before, player, column, entry), now = self._before_reset, self.table.snapshot
        layout, self._is_resetting = self.table.layout, True
        self.panning.fit()
        if now.opening != before.opening or player not in layout.row_of:
            self._go_to_start()
        elif (
            isinstance(entry, int)
            and now.scene.pairings == before.scene.pairings
            and entry not in now.scene.void_games
        ):
            self.go_to(entry, player)
        else:
            first_result = layout.result_columns.start
            self._go_to_cell(layout.row_of[player], layout.number_of.get(column, first_result))
        self._is_resetting = False

    def _go_to_start(self) -> None:
        """The first open game. But a large table opens at the leaders, wherever that game is."""
        snapshot, layout = self.table.snapshot, self.table.layout
        scene, game = snapshot.scene, snapshot.scene.first_open_game
        column = layout.number_of.get(ResultColumn(snapshot.round, 0), layout.result_columns.start)
        self.scrollToTop()
        if game is not None and (
            not scene.is_large or layout.row_of[scene.shown.games[game].white] < LEADERS
        ):
            self.go_to(game)
        else:
            self._go_to_cell(0, layout.number_of[PlayerColumn.NAME])
        self.panning.frame(column if layout.by_round else self.currentIndex().column())

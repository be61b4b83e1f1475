"""One round's games, with one-click results."""

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QMenu,
    QTableView,
)

from mcdesk.errors import InputError
from mcdesk.formats.table import Cell, clipboard_text
from mcdesk.gui.shared.theme import GAP, theme
from mcdesk.gui.tournament.crosstable import keys
from mcdesk.gui.tournament.instalments import Instalments
from mcdesk.gui.tournament.one_game import add_game_actions, ask_for_odds
from mcdesk.gui.tournament.panels.round_model import RoundModel, button_label
from mcdesk.gui.tournament.panels.round_painting import paint_round
from mcdesk.gui.tournament.widgets import ANY_NUMBER_OF_CELLS, Align, RowHeadings, longest
from mcdesk.tournament.result import Result, usual_result
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


class RoundGames(QTableView):
    """A typed score is White's."""

    def __init__(self, model: RoundModel) -> None:
        super().__init__()
        self.round, self._document = model, model.document
        self._names: tuple[str, ...] = ()
        self.setVerticalHeader(RowHeadings(self))
        self.setModel(model)
        self._instalments = Instalments(self)
        self.setAccessibleName(say("This round's games"))
        self.setShowGrid(False)
        self.setUpdateThreshold(ANY_NUMBER_OF_CELLS)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.clicked.connect(self._choose)
        self.doubleClicked.connect(self._edit_odds)
        self.customContextMenuRequested.connect(self._open_menu)
        model.modelReset.connect(self._fit)
        model.dataChanged.connect(self._fit_new_names)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current = self.currentIndex()
        if event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif not current.isValid():
            super().keyPressEvent(event)
        elif event.key() in keys.ENTER_KEYS and current.column() != self.round.odds_column:
            self._go_to_next_without_result(current)
        elif event.key() in (Qt.Key.Key_Space, *keys.ENTER_KEYS):
            self._choose(current)
            self._edit_odds(current)
        elif event.key() in keys.CLEARING_KEYS:
            self._document.enter({self.round.games[current.row()]: None})
        elif keys.is_character(event):
            self._type(self.round.games[current.row()], event.text())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_round(self, self.round, event.rect(), self._instalments)
        snapshot = self.round.snapshot
        if snapshot.round in snapshot.scene.shown.unpaired_rounds:
            text = say(
                "This round is not paired yet, so the forecast simulates its pairings.\n"
                "For a bye or an absence, type = or 0 in the player's cell above."
            )
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme().muted)
                area = self.viewport().rect().adjusted(GAP, 0, -GAP, 0)
                painter.drawText(area, Align.AlignCenter | Qt.TextFlag.TextWordWrap, text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _copy(self) -> None:
        """The whole round, to post or to print."""
        scene, number = self.round.snapshot.scene, self.round.snapshot.round
        players, games = scene.shown.players, (scene.shown.games[at] for at in self.round.games)
        rows: list[list[Cell]] = [
            [
                board,
                players[g.white].name,
                g.result.symbol if g.result else "",
                players[g.black].name,
            ]
            for board, g in enumerate(games, start=1)
        ]
        rows += [["", bye] for bye in byes_in_round(scene.shown, number)]
        rows += [[mark.words] for mark in scene.marks]
        QApplication.clipboard().setText(clipboard_text(rows))

    def _type(self, game: int, key: str) -> None:
        tournament = self.round.snapshot.scene.shown
        white = tournament.short_names[tournament.games[game].white]
        try:
            outcome = keys.outcome_for(key, tournament.rules.scoring, white)
            self._document.enter({game: usual_result(outcome)})
        except InputError as error:
            self._document.refused.emit(str(error))

    def _go_to_next_without_result(self, current: QModelIndex) -> None:
        scene, column = self.round.snapshot.scene, current.column()
        game = scene.next_without_result(self.round.games[current.row()])
        if game is not None:
            self._document.show_round(scene.shown.games[game].round or 0)
            self.setCurrentIndex(self.round.index(self.round.games.index(game), column))

    def _choose(self, index: QModelIndex) -> None:
        if choice := self.round.choice(index.column()):
            game = self.round.games[index.row()]
            is_chosen = self.round.snapshot.scene.shown.games[game].result is choice
            self._document.enter({game: None if is_chosen else choice})

    def _edit_odds(self, index: QModelIndex) -> None:
        if index.isValid() and index.column() == self.round.odds_column:
            game = self.round.games[index.row()]
            if not self.round.snapshot.scene.shown.games[game].result:
                ask_for_odds(self._document, game, self)

    def _open_menu(self, position: QPoint) -> None:
        if self.currentIndex().isValid():
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            add_game_actions(
                menu, self._document, self.round.games[self.currentIndex().row()], self
            )
            menu.popup(self.viewport().mapToGlobal(position))

    def _fit_new_names(self) -> None:
        if self.round.snapshot.scene.shown.short_names != self._names:
            self._fit()

    def _fit(self) -> None:
        model, width_of = self.round, self.fontMetrics().horizontalAdvance
        self._names = model.snapshot.scene.shown.short_names
        system = model.snapshot.scene.shown.system
        self.verticalHeader().setVisible(system.has_bracket or system.pairs_by_round)
        least = width_of(Result.DRAW.symbol)
        buttons = [max(least, width_of(button_label(c))) + 2 * GAP for c in model.choices]
        room = self.viewport().width() - sum(buttons)
        widest = max(map(width_of, longest(self._names))) + GAP + 2
        name = min(max(widest, room // 5), room // 3)
        for column, width in enumerate([name, *buttons, name, room - 2 * name]):
            self.setColumnWidth(column, width)
        snug = self.fontMetrics().height() + 2 * GAP
        even = self.height() // max(len(model.games), 1) - 1
        self.verticalHeader().setDefaultSectionSize(min(max(snug, even), 2 * snug))


def byes_in_round(tournament: Tournament, number: int) -> list[str]:
    byes = sorted((b for b in tournament.byes if b.round == number), key=lambda b: not b.left_over)
    return [f"{tournament.short_names[bye.player]} ({bye.award.value})" for bye in byes]

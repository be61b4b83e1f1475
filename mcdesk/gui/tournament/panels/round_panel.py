"""One round's games, with one-click results."""

import heapq

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QTableView, QToolButton, QVBoxLayout, QWidget

from mcdesk.errors import InputError
from mcdesk.gui.shared.labels import Aside, Heading
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.crosstable import keys
from mcdesk.gui.tournament.one_game import add_game_actions, ask_for_odds
from mcdesk.gui.tournament.panels.round_delegate import RoundDelegate
from mcdesk.gui.tournament.panels.round_model import RoundModel, button_label
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.result import Result, usual_result
from mcdesk.wording import say


class RoundPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.games = RoundGames(RoundModel(document, self))
        self.title = Heading()
        self.earlier = _arrow(Qt.ArrowType.LeftArrow, say("Previous round"), "Alt+Left")
        self.later = _arrow(Qt.ArrowType.RightArrow, say("Next round"), "Alt+Right")
        head = QHBoxLayout()
        for widget in (self.earlier, self.title, self.later):
            head.addWidget(widget)
        head.addStretch()
        head.addWidget(Aside(say("Odds: White, draw, Black")))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP // 2)
        layout.addLayout(head)
        layout.addWidget(self.games)
        self.earlier.clicked.connect(lambda: self._step(-1))
        self.later.clicked.connect(lambda: self._step(1))
        document.follow(self._follow)

    def _step(self, by: int) -> None:
        snapshot = self._document.snapshot
        rounds = snapshot.scene.rounds
        self._document.show_round(rounds[rounds.index(snapshot.round) + by])

    def _follow(self, snapshot: Snapshot) -> None:
        rounds, number = snapshot.scene.rounds, snapshot.round
        title = say("Round {round} of {last}", round=number, last=max(rounds))
        self.title.setText(title if number else say("Round unknown"))
        self.earlier.setEnabled(number != rounds[0])
        self.later.setEnabled(number != rounds[-1])


class RoundGames(QTableView):
    """A typed score is White's."""

    def __init__(self, model: RoundModel) -> None:
        super().__init__()
        self.round, self._document = model, model.document
        self._names: tuple[str, ...] = ()
        self.setModel(model)
        self.setItemDelegate(RoundDelegate(model))
        self.setAccessibleName(say("This round's games"))
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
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
        if not current.isValid():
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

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
        if choice := self.round.choice(index):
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
        least = width_of(Result.DRAW.symbol)
        buttons = [max(least, width_of(button_label(c))) + 2 * GAP for c in model.choices]
        room = self.viewport().width() - sum(buttons)
        longest = max(map(width_of, heapq.nlargest(10, self._names, key=len))) + GAP + 2
        name = min(max(longest, room // 5), room // 3)
        for column, width in enumerate([name, *buttons, name, room - 2 * name]):
            self.setColumnWidth(column, width)
        snug = self.fontMetrics().height() + 2 * GAP
        even = self.height() // max(len(model.games), 1) - 1
        self.verticalHeader().setDefaultSectionSize(min(max(snug, even), 2 * snug))


def _arrow(direction: Qt.ArrowType, name: str, shortcut: str) -> QToolButton:
    button = QToolButton(arrowType=direction, autoRaise=True)
    button.setShortcut(shortcut)
    button.setAccessibleName(name)
    key = QKeySequence(shortcut).toString(QKeySequence.SequenceFormat.NativeText)
    button.setToolTip(say("{tip} ({key})", tip=name, key=key))
    return button

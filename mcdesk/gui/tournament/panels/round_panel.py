"""One round's games, with one-click results."""

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QTableView, QToolButton, QVBoxLayout, QWidget

from mcdesk.errors import InputError
from mcdesk.gui.shared.labels import Aside, Heading
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.forecaster import Forecaster
from mcdesk.gui.tournament.game_menu import add_game_actions, ask_for_odds
from mcdesk.gui.tournament.panels.round_delegate import RoundDelegate
from mcdesk.gui.tournament.panels.round_model import ARMAGEDDON_LABELS, RoundModel
from mcdesk.gui.tournament.result_keys import is_character, is_clearing, outcome_for
from mcdesk.gui.tournament.viewpoint import Viewpoint
from mcdesk.tournament.result import usual_result


class RoundPanel(QWidget):
    def __init__(self, viewpoint: Viewpoint, forecaster: Forecaster) -> None:
        super().__init__()
        self._viewpoint = viewpoint
        self.games = RoundGames(RoundModel(viewpoint, forecaster, self))
        self.title = Heading()
        self.earlier = _arrow(Qt.ArrowType.LeftArrow, "Previous round", "Alt+Left")
        self.later = _arrow(Qt.ArrowType.RightArrow, "Next round", "Alt+Right")
        head = QHBoxLayout()
        for widget in (self.earlier, self.title, self.later):
            head.addWidget(widget)
        head.addStretch()
        head.addWidget(Aside("Odds: White, draw, Black"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP // 2)
        layout.addLayout(head)
        layout.addWidget(self.games)
        self.earlier.clicked.connect(lambda: self._step(-1))
        self.later.clicked.connect(lambda: self._step(1))
        viewpoint.round_changed.connect(self._show_title)
        viewpoint.changed.connect(self._show_title)
        self._show_title()

    def _rounds(self) -> list[int]:
        tournament = self._viewpoint.shown
        unknown = not tournament.rounds or any(game.round is None for game in tournament.games)
        return [*range(1, tournament.rounds + 1), *[0] * unknown]

    def _step(self, by: int) -> None:
        rounds = self._rounds()
        self._viewpoint.show_round(rounds[rounds.index(self._viewpoint.round) + by])

    def _show_title(self) -> None:
        rounds, number = self._rounds(), self._viewpoint.round
        if number not in rounds:
            self._viewpoint.show_round(rounds[-1])
            return
        last = max(*rounds, self._viewpoint.shown.planned_rounds or 0)
        self.title.setText(f"Round {number} of {last}" if number else "Round unknown")
        self.earlier.setEnabled(number != rounds[0])
        self.later.setEnabled(number != rounds[-1])


class RoundGames(QTableView):
    """A typed score is White's."""

    def __init__(self, model: RoundModel) -> None:
        super().__init__()
        self.round = model
        self.setModel(model)
        self.setItemDelegate(RoundDelegate(model))
        self.setAccessibleName("This round's games")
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
        model.viewpoint.changed.connect(self._fit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current, viewpoint = self.currentIndex(), self.round.viewpoint
        if not current.isValid():
            super().keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(current)
            self._edit_odds(current)
        elif is_clearing(event):
            viewpoint.enter({self.round.games[current.row()]: None})
        elif is_character(event):
            try:
                outcome = outcome_for(event.text(), viewpoint.shown.rules.scoring)
                viewpoint.enter({self.round.games[current.row()]: usual_result(outcome)})
            except InputError as error:
                viewpoint.document.refused.emit(str(error).replace("the row's player", "White"))
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _choose(self, index: QModelIndex) -> None:
        if choice := self.round.choice(index):
            game, viewpoint = self.round.games[index.row()], self.round.viewpoint
            viewpoint.enter(
                {game: None if viewpoint.shown.games[game].result is choice else choice}
            )

    def _edit_odds(self, index: QModelIndex) -> None:
        model, game = self.round, self.round.games[index.row()]
        if index.column() == model.odds_column and not model.viewpoint.shown.games[game].result:
            ask_for_odds(model.viewpoint, model.forecaster, game, self)

    def _open_menu(self, position: QPoint) -> None:
        if self.currentIndex().isValid():
            model, menu = self.round, QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            game = model.games[self.currentIndex().row()]
            add_game_actions(menu, model.viewpoint, model.forecaster, game, self)
            menu.popup(self.viewport().mapToGlobal(position))

    def _fit(self) -> None:
        model, width_of = self.round, self.fontMetrics().horizontalAdvance
        buttons = [width_of(ARMAGEDDON_LABELS.get(c, "½–½")) + 2 * GAP for c in model.choices]
        room = self.viewport().width() - sum(buttons)
        longest = max(map(width_of, model.viewpoint.shown.short_names)) + GAP + 2
        name = min(max(longest, room // 5), room // 3)
        for column, width in enumerate([name, *buttons, name, room - 2 * name]):
            self.setColumnWidth(column, width)
        snug, even = (
            self.fontMetrics().height() + 2 * GAP,
            self.height() // max(len(model.games), 1) - 1,
        )
        self.verticalHeader().setDefaultSectionSize(min(max(snug, even), 2 * snug))


def _arrow(direction: Qt.ArrowType, name: str, shortcut: str) -> QToolButton:
    button = QToolButton(arrowType=direction, autoRaise=True)
    button.setShortcut(shortcut)
    button.setAccessibleName(name)
    button.setToolTip(f"{name} ({shortcut})")
    return button

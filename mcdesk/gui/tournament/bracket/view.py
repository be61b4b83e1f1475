"""The bracket's cursor, keys and clicks."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QMenu, QToolTip

from mcdesk.errors import InputError
from mcdesk.gui.shared.labels import tooltip
from mcdesk.gui.tournament.bracket.geometry import BracketGeometry
from mcdesk.gui.tournament.bracket.menu import add_match_actions
from mcdesk.gui.tournament.bracket.painting import BracketPainter
from mcdesk.gui.tournament.bracket.tree import MatchTree, Spot
from mcdesk.gui.tournament.crosstable import keys
from mcdesk.gui.tournament.one_game import game_details, game_title
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.wording import say

Key = Qt.Key
ROW_STEPS = {
    Key.Key_Up: -1,
    Key.Key_Down: 1,
    Key.Key_PageUp: -12,
    Key.Key_PageDown: 12,
    Key.Key_Home: -10_000,
    Key.Key_End: 10_000,
}


class BracketView(QAbstractScrollArea):
    """It has a `tree` only while it is the one on show, so it keeps nothing of another event."""

    player_chosen = Signal(int)
    name_begun = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.tree: MatchTree | None = None
        self.spot = Spot(0, 0, 0)
        self.setAccessibleName(say("Bracket"))
        self.horizontalScrollBar().setAccessibleName(say("Rounds shown"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._open_menu)
        self.horizontalScrollBar().valueChanged.connect(self._slide)
        document.follow(self._follow)

    @property
    def player(self) -> int:
        return (self.tree.player(self.spot) if self.tree else 0) or 0

    def places(self) -> BracketGeometry:
        assert self.tree
        line, width = self.fontMetrics().height(), self.viewport().width()
        column = min(self.horizontalScrollBar().value(), len(self.tree.columns) - 1)
        scrolled, room = self.verticalScrollBar().value(), self.viewport().height()
        return BracketGeometry(self.tree, line, width, column, scrolled, room)

    def go_to_player(self, player: int) -> None:
        if self.tree:
            self._go_to(self.tree.spot_of_player(player))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (tree := self.tree):
            return
        key, game = event.key(), tree.game(self.spot)
        if key in ROW_STEPS:
            self._go_to(tree.above_or_below(self.spot, ROW_STEPS[Key(key)]))
        elif key in (Key.Key_Left, Key.Key_Right):
            self._go_to(tree.beside(self.spot, 1 if key == Key.Key_Right else -1))
        elif key in keys.ENTER_KEYS:
            self._move_on(
                tree, backwards=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            )
        elif key in keys.CLEARING_KEYS and game is not None:
            self._document.enter({game: None})
        elif key == Key.Key_F2:
            self._open_menu(QRect(*self.places().box(*self.spot[:2])).center())
        elif keys.is_character(event) and event.text().isalpha() and tree.snapshot.scene.is_large:
            self.name_begun.emit(event.text())
        elif keys.is_character(event):
            self._type(tree, event.text())
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.tree and (spot := self.places().spot_at(event.position().toPoint(), self.spot)):
            self._go_to(spot, scroll=False)
            if (player := self.tree.player(spot)) is not None:
                self.player_chosen.emit(player)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.tree:
            spot = self.places().spot_at(event.pos(), self.spot)
            game = self.tree.game(spot) if spot else None
            text = "" if game is None else tooltip(game_details(self.tree.snapshot, game))
            QToolTip.showText(event.globalPos(), text, self)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.tree:
            with QPainter(self.viewport()) as painter:
                BracketPainter(painter, self.font(), self.places(), self.spot).paint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._reveal(self.spot.column)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._reveal(self.spot.column)

    def _follow(self, snapshot: Snapshot) -> None:
        old, scene = self.tree, snapshot.scene
        self.tree = tree = MatchTree(snapshot) if scene.shows_bracket else None
        if tree and (not old or _moment(old.snapshot) != _moment(snapshot)):
            game = scene.first_open_game
            self.spot = Spot(0, 0, 0) if game is None else tree.spot_of_game(game)
            self._reveal(self.spot.column)
        elif tree and old and scene is not old.snapshot.scene:
            self.spot = tree.nearest(self.spot)
            self._fit_bars()
        if not old or _drawn_from(old.snapshot) != _drawn_from(snapshot):
            self.viewport().update()

    def _type(self, tree: MatchTree, key: str) -> None:
        game, player, tournament = tree.game(self.spot), tree.player(self.spot), tree.tournament
        try:
            if game is None or player is None:
                raise InputError(say("There is no game here yet."))
            outcome = keys.outcome_for(
                key, tournament.rules.scoring, tournament.short_names[player]
            )
            self._document.enter({game: keys.typed_result(tournament.games[game], player, outcome)})
        except InputError as error:
            self._document.refused.emit(str(error))

    def _move_on(self, tree: MatchTree, *, backwards: bool) -> None:
        scene, game = tree.snapshot.scene, tree.game(self.spot)
        if game is None:
            game = scene.first_open_game
        elif backwards:
            game = scene.playing_order[max(scene.playing_order.index(game) - 1, 0)]
        else:
            game = scene.next_without_result(game)
        if game is not None:
            self._go_to(tree.spot_of_game(game))

    def _go_to(self, spot: Spot, *, scroll: bool = True) -> None:
        assert self.tree
        self.spot, game, scene = spot, self.tree.game(spot), self.tree.snapshot.scene
        self.setAccessibleDescription("" if game is None else game_title(scene, game))
        if scroll:
            first, shown = self.places().first_column, self.places().shown
            self._reveal(first if spot.column in shown else spot.column)
        self.viewport().update()
        self._document.show_round(spot.column + 1)

    def _reveal(self, first_column: int) -> None:
        if not self.tree:
            return
        self._fit_bars()
        self.horizontalScrollBar().setValue(first_column)
        places, bar = self.places(), self.verticalScrollBar()
        box = places.box(*self.spot[:2])
        if box.top < places.heading_height:
            bar.setValue(bar.value() + box.top - places.heading_height - places.pitch)
        elif box.bottom > self.viewport().height():
            bar.setValue(bar.value() + box.bottom - self.viewport().height() + places.pitch)

    def _fit_bars(self) -> None:
        places, across, down = self.places(), self.horizontalScrollBar(), self.verticalScrollBar()
        across.setPageStep(places.columns_shown)
        across.setMaximum(places.furthest_first_column)
        down.setSingleStep(places.row_height)
        down.setPageStep(self.viewport().height())
        down.setMaximum(max(0, self.places().height - self.viewport().height()))

    def _slide(self) -> None:
        """To other rounds of the same part of the bracket."""
        if self.tree:
            bar = self.verticalScrollBar()
            share = bar.value() / max(bar.maximum(), 1)
            self._fit_bars()
            bar.setValue(round(share * bar.maximum()))

    def _open_menu(self, position: QPoint) -> None:
        if self.tree:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            add_match_actions(menu, self._document, self.tree, self.spot, self)
            if menu.actions():
                menu.popup(self.viewport().mapToGlobal(position))
            else:
                menu.deleteLater()


def _moment(snapshot: Snapshot) -> tuple[int, int | None]:
    return snapshot.opening, snapshot.scene.looking_back_to


def _drawn_from(snapshot: Snapshot) -> tuple[object, ...]:
    return snapshot.scene, snapshot.forecast, snapshot.stale

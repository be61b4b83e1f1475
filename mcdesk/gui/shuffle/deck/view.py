"""One deck on the table, at rest or in mid-shuffle."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from mcdesk.formats.table import Table
from mcdesk.gui.shuffle.deck import marks
from mcdesk.gui.shuffle.deck.card_table import CardTable
from mcdesk.gui.shuffle.deck.layout import DEPTH, Pose, RibbonLayout
from mcdesk.gui.shuffle.deck.scenes import Choreography, DeckMoment, DeckScene, choreography
from mcdesk.shuffle.cards import Card, simulated_pack
from mcdesk.shuffle.decks import DEFAULT_CARDS, Orders
from mcdesk.shuffle.history import DeckHistory, woven_history
from mcdesk.shuffle.methods.method import InHand
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.methods.smoosh import Smoosh
from mcdesk.wording import say

Align = Qt.AlignmentFlag


class DeckView(CardTable):
    followed_changed = Signal()

    def __init__(self, *, can_follow: bool = False, shows_sequences: bool = False) -> None:
        super().__init__(say("The deck"), self._table, low=shows_sequences)
        self.history: DeckHistory = woven_history([], DEFAULT_CARDS)
        self.followed: int | None = None
        self.header = self._message = ""
        self.marked_cards = 0  # at the bottom, known to be in random order
        self.card_share = 0.42 if shows_sequences else self.card_share
        self._can_follow, self._shows_sequences = can_follow, shows_sequences
        self._scene, self._time = DeckScene(DeckMoment(0), DeckMoment(0)), 0.0
        self._planned: tuple[RibbonLayout, Choreography] | None = None
        if can_follow:
            self.setToolTip(say("Click a card to follow it, or use ← and →. Esc lets it go."))

    def show_order(self, order: Orders, pack: Sequence[Card] | None = None) -> None:
        """A deck at rest, without a history."""
        still = DeckHistory(Riffle(), [InHand(order[:, None])])
        self.show_scene(still, DeckScene(DeckMoment(0), DeckMoment(0)))
        self.pack = pack or self.pack

    def show_message(self, message: str) -> None:
        """In place of the cards, until there are some again."""
        self._message = message
        self.setAccessibleDescription(message)
        self.redraw()

    def show_scene(self, history: DeckHistory, scene: DeckScene, time: float = 0) -> None:
        if history is not self.history or scene != self._scene:
            self._planned = None
        if history.cards != self.history.cards:
            self.followed = None
        self.pack, self._message = simulated_pack(history.cards), ""
        self.history, self._scene, self._time = history, scene, time
        self.redraw()

    def follow(self, card: int | None) -> None:
        self.followed = card
        self.followed_changed.emit()
        self.redraw()

    def pose(self) -> Pose:
        return self._plan()[1].cards.at(self._time)

    def draw_cards(self, painter: QPainter) -> None:
        if self._message:
            self.write(painter, self._message, Align.AlignCenter, strong=True)
            return
        (layout, plan), pose = self._plan(), self.pose()
        before, after = self._scene
        if before.on_table or after.on_table:
            marks.table_edge(painter, layout)
        self.write_footer(painter, ends=not (before.on_table or after.on_table))
        self.write(painter, self.header, Align.AlignLeft | Align.AlignTop)
        if self.marked_cards:
            marks.random_part(painter, layout, self.marked_cards)
        elif self._shows_sequences and before == after:
            marks.rising_sequences(painter, layout, self.history.order(before.shuffles), self.pack)
        elif self._can_follow and self.followed is None and before == after and not self.exporting:
            self.write(painter, say("Click a card to follow it"), Align.AlignRight | Align.AlignTop)
        images, rows = self.images(painter, layout), pose[:DEPTH].T.tolist()
        for card in pose[DEPTH].argsort().tolist():
            images.draw(painter, card, *rows[card])
            if card == self.followed:
                marks.outline(painter, layout, *rows[card])
        if plan.palm and isinstance(self.history.method, Smoosh):
            marks.palm(painter, layout, plan.palm.at(self._time), self.history.method.palm_radius)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._can_follow and event.button() == Qt.MouseButton.LeftButton:
            card = self._plan()[0].card_at(self.pose(), event.position().x(), event.position().y())
            self.follow(None if card == self.followed else card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if self._can_follow and step:
            order = self.history.order(self._scene.before.shuffles).tolist()
            place = min(step, 0) if self.followed is None else order.index(self.followed) + step
            self.follow(order[place % len(order)])
        elif self._can_follow and event.key() == Qt.Key.Key_Escape:
            self.follow(None)
        else:
            super().keyPressEvent(event)

    def _plan(self) -> tuple[RibbonLayout, Choreography]:
        layout = self.ribbon(self.followed)
        if self._planned is None or self._planned[0] != layout:
            self._planned = layout, choreography(layout, self.history, self._scene)
        return self._planned

    def _table(self) -> Table:
        order = [] if self._message else self.history.order(self._scene.before.shuffles).tolist()
        rows = [(at + 1, self.pack[card].code, card + 1) for at, card in enumerate(order)]
        return Table(["Place", "Card", "Starting place"], rows)

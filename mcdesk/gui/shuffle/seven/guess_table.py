"""The guessing game's table: the pile and the turned cards above, the cards to name below."""

from PySide6.QtCore import QEasingCurve, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from mcdesk.formats.table import Table
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.shuffle.deck import marks
from mcdesk.gui.shuffle.deck.card_table import CardTable
from mcdesk.gui.shuffle.deck.layout import MARGIN, Pose, RibbonLayout, X, Y
from mcdesk.shuffle.cards import name_of, simulated_pack
from mcdesk.shuffle.decks import positions
from mcdesk.shuffle.guessing import GuessingGame
from mcdesk.wording import say

TURN_MS = 260
THICKEST_PILE = 8
TEXT_SHARE = 0.45  # of the width, left of the pile


class GuessTable(CardTable):
    guessed = Signal(int)
    card_share = 0.44  # for two rows

    def __init__(self, game: GuessingGame) -> None:
        super().__init__(say("The guessing game"), self._table)
        self.setToolTip(say("Click the card that you expect next, or use ← and → and Enter"))
        self.game, self.pack = game, simulated_pack(len(game.order))
        self.pointed: int | None = None
        self._turn = QVariantAnimation(self, duration=TURN_MS, startValue=0.0, endValue=1.0)
        self._turn.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._turn.valueChanged.connect(self.redraw)

    def show_game(self, game: GuessingGame) -> None:
        self.game, self.pointed, self.pack = game, None, simulated_pack(len(game.order))
        self._turn.stop()
        if game.guesses:
            self._turn.start()
        self.setAccessibleDescription(self.commentary())
        self.redraw()

    def point_at(self, card: int | None) -> None:
        self.pointed = None if card in self.game.seen else card
        self.redraw()

    def commentary(self) -> str:
        game, cards = self.game, len(self.game.order)
        if not game.guesses:
            return say("Which card comes next?")
        said, was = (name_of(card, cards) for card in (game.guesses[-1], game.seen[-1]))
        lines = [
            say("{card} is right!", card=was)
            if game.guesses[-1] == game.seen[-1]
            else say("Not {guess}: it is {card}.", guess=said, card=was),
            say("You: {right} right out of {turns}", right=game.score, turns=len(game.guesses)),
            say("The computer: {right}", right=game.computer_score),
        ]
        return "\n".join(lines)

    def choices(self) -> tuple[RibbonLayout, Pose]:
        """The deck in its old order, where the runs of unseen cards show."""
        layout = self.ribbon()
        pose = layout.at_rest(positions(layout.cards)[:, 0])
        pose[Y] = (
            self.area.height() - self.fill_button.height() - GAP / 2 - 0.5 * layout.card_height
        )
        return layout, pose

    def draw_cards(self, painter: QPainter) -> None:
        layout, pose = self.choices()
        images, seen = self.images(painter, layout), set(self.game.seen)
        corner = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
        self.write(painter, self.commentary(), corner, strong=True)
        self._draw_piles(painter, layout)
        for card in range(layout.cards):
            x, y = pose[X, card], pose[Y, card] - (card == self.pointed) * 0.14 * layout.card_height
            images.draw(painter, None if card in seen else card, x, y)
            if card == self.pointed:
                marks.outline(painter, layout, x, y)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        layout, pose = self.choices()
        self.point_at(layout.card_at(pose, event.position().x(), event.position().y()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and self.pointed is not None:
            self.guessed.emit(self.pointed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, game = Qt.Key(event.key()), self.game
        if step := {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(key):
            start = (-1, *game.guesses)[-1] if self.pointed is None else self.pointed
            around = (
                (start + step * way) % len(game.order) for way in range(1, len(game.order) + 1)
            )
            self.point_at(next((card for card in around if card not in game.seen), None))
        elif (
            key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
            and self.pointed is not None
        ):
            self.guessed.emit(self.pointed)
        else:
            super().keyPressEvent(event)

    def _draw_piles(self, painter: QPainter, layout: RibbonLayout) -> None:
        """The latest cards lie in a row with the newest next to the pile; hits stand out."""
        game, images, width = self.game, self.images(painter, layout), layout.card_width
        pile, y = TEXT_SHARE * layout.width, GAP + 0.5 * layout.card_height
        for depth in range(min(layout.cards - len(game.guesses), THICKEST_PILE)):
            images.draw(painter, None, pile + depth, y + (THICKEST_PILE - depth) / 3)
        running = self._turn.state() == QVariantAnimation.State.Running
        turned = float(self._turn.currentValue()) if running else 1.0
        first, spacing = pile + 1.45 * width, 1.08 * width
        room = int((layout.width - MARGIN - first + width / 2) / spacing)
        latest = list(zip(game.seen, game.guesses, strict=True))[::-1][:room]
        for age, (card, guess) in reversed(list(enumerate(latest))):
            if age == 0 and running:
                x, face = pile + turned * (first - pile), card if turned > 0.5 else None
                images.draw(painter, face, x, y, turn=max(abs(2 * turned - 1), 0.02))
                continue
            x = first + (age - 1 + turned) * spacing
            images.draw(painter, card, x, y)
            if card == guess:
                marks.tick(painter, layout, x, y)

    def _table(self) -> Table:
        turns = zip(self.game.guesses, self.game.seen, strict=True)
        rows = [[self.pack[card].code for card in turn] for turn in turns]
        return Table(["Guess", "Card"], rows)

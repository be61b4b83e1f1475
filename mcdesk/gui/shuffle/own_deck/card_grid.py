"""Every card as a large target, marked with its place once it has been entered."""

import math
from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen

from mcdesk.formats.table import Table
from mcdesk.gui.shared.theme import GAP, faded
from mcdesk.gui.shuffle.deck.card_art import BLACK, PAPER, RED
from mcdesk.gui.shuffle.deck.card_table import CHALK, HIGHLIGHT, CardTable
from mcdesk.gui.shuffle.painting import BoxedText, fill_box, fit_texts
from mcdesk.shuffle.cards import ACE_HIGH, RANKS, SUITS, Card
from mcdesk.wording import say

TILE_ASPECT = 1.4


class CardGrid(CardTable):
    picked = Signal(int)  # a card's starting position

    def __init__(self) -> None:
        super().__init__(say("The cards to enter"), self._table)
        self.caption = say("Each card with its place in the shuffled deck")
        self.pack = ()
        self._entered: Sequence[int | None] = ()

    def show_cards(self, pack: Sequence[Card], entered: Sequence[int | None]) -> None:
        self.pack, self._entered = pack, entered
        self.redraw()

    def tiles(self) -> dict[int, QRectF]:
        """By starting position, in a row for each suit however the deck began."""
        pack, area = self.pack, self.area.adjusted(3 * GAP, GAP, -GAP, -GAP)
        suits = [suit for suit in SUITS if any(card.suit == suit for card in pack)]
        if suits:
            held = {card.rank for card in pack}
            ranks = [rank for rank in (RANKS if "2" in held else ACE_HIGH) if rank in held]
            cells = [(suits.index(card.suit), ranks.index(card.rank)) for card in pack]
        else:
            ordered, across = sorted(pack, key=_by_number), math.ceil(math.sqrt(3.2 * len(pack)))
            cells = [divmod(ordered.index(card), across) for card in pack]
        rows, columns = (1 + max((cell[axis] for cell in cells), default=0) for axis in (0, 1))
        width = area.width() / columns
        height = min(area.height() / rows, TILE_ASPECT * width)
        top = area.center().y() - rows * height / 2
        return {
            position: QRectF(area.left() + x * width, top + y * height, 0.92 * width, 0.92 * height)
            for position, (y, x) in enumerate(cells)
        }

    def draw_cards(self, painter: QPainter) -> None:
        free, names, numbers = list[BoxedText](), list[BoxedText](), list[BoxedText]()
        places = defaultdict[int | None, list[str]](list)
        for place, position in enumerate(self._entered, 1):
            places[position].append(str(place))
        for position, tile in self.tiles().items():
            card, inside = self.pack[position], tile.adjusted(1, 2, -1, -2)
            if position not in places:
                fill_box(painter, tile, PAPER)
                free.append((inside, card.name, RED if card.red else BLACK))
                continue
            rim = QPen(QColor(HIGHLIGHT), 3) if self._entered[-1] == position else None
            is_repeated, half = len(places[position]) > 1, inside.height() / 2
            fill_box(painter, tile, RED if is_repeated else faded(CHALK, 0.12), rim)
            names.append((inside.adjusted(0, 0, 0, -half), card.name, faded(CHALK, 0.7)))
            place_text = f"{len(places[position])}×" if is_repeated else places[position][0]
            numbers.append((inside.adjusted(0, half, 0, 0), place_text, CHALK))
        fit_texts(painter, free, scale=2, bold=True)
        fit_texts(painter, names)
        fit_texts(painter, numbers, bold=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for position, tile in self.tiles().items():
            is_hit = event.button() == Qt.MouseButton.LeftButton and tile.contains(event.position())
            if is_hit and position not in self._entered:
                self.picked.emit(position)

    def _table(self) -> Table:
        entered = enumerate(self._entered, 1)
        rows = [(at, self.pack[card].code, card + 1) for at, card in entered if card is not None]
        return Table(["Place", "Card", "Starting place"], rows)


def _by_number(card: Card) -> tuple[int, str]:
    return len(card.rank), card.rank

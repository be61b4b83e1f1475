"""The 1, 2, 3! and 4! orders of the cards under the bottom card, as a tree that grows."""

import math
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.charts.drawing import Drawing, draw_line
from mcdesk.gui.shared.theme import DARK, GAP, LIGHT, faded, theme
from mcdesk.gui.shuffle.controls import button, row
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.painting import LEFT, BoxedText, Glide, fill_box, fit_text, fit_texts
from mcdesk.gui.shuffle.step_picture import StepPicture
from mcdesk.shuffle.arrivals import Arrivals, first_arrivals, orders_under
from mcdesk.wording import phrase, say, say_count

MOST_UNDER = 4
GROW_MS = 600
ROW_GAP = 0.8  # in cards


class OrdersGrow(StepPicture):
    question = phrase(
        "Another card lands under the bottom card. How many orders can there then be?"
    )

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self._wanted = 1 if self.predicting else 3
        self.tree = OrderTree()
        self._dealer = self.dealer(self.tree.show_arrivals)
        self.more_button = button(
            say("One more card"), say("Let the next card land under it"), lambda: self._grow(1)
        )
        self.fewer_button = button(
            say("One fewer"), say("Go back to before the last one landed"), lambda: self._grow(-1)
        )
        self.add(self.tree, 1)
        self.space_presses(self.more_button)
        self.add(row(self.more_button, self.fewer_button, inputs.again_button(), None))

    @property
    def under(self) -> int:
        return min(self._wanted, self.setup.cards - 1)

    def refresh(self) -> None:
        cards, most = self.setup.cards, min(MOST_UNDER, self.setup.cards - 1)
        if self.is_new(cards, self.inputs.seed):
            self._dealer.call(partial(first_arrivals, cards, self.inputs.seed, most))
            self.tree.show_arrivals(None)
            self.tree.rows.go_to(self.under, at_once=True)
        self.tree.rows.go_to(self.under)
        self.more_button.setEnabled(self.under < most)
        self.fewer_button.setEnabled(self.under > 1)

    def headline(self) -> str:
        return say_count(
            "{count} card under the bottom card has just one order",
            "{count} cards under it: all {count}! = {orders} orders are equally likely",
            self.under,
            orders=math.factorial(self.under),
        )

    def words(self) -> str:
        return say(
            "A card that lands under it takes each place there with the same chance. "
            "So all orders stay equally likely, until the pile is the whole deck."
        )

    def status(self) -> str:
        return say("The ringed orders happened in this deck")

    def _grow(self, step: int) -> None:
        self._wanted = self.under + step
        self.refresh()
        self.changed.emit()


class OrderTree(Drawing):
    def __init__(self) -> None:
        super().__init__(say("The orders under the bottom card"), self._table)
        self._arrivals: Arrivals | None = None
        self.rows = Glide(self, GROW_MS)
        self.rows.valueChanged.connect(self.redraw)

    def show_arrivals(self, arrivals: Arrivals | None) -> None:
        self._arrivals = arrivals
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        if (arrivals := self._arrivals) is None:
            return
        rows, area = self.rows.now, self.area.adjusted(3 * GAP, 1.5 * GAP, -GAP, -1.5 * GAP)
        unit = area.height() / max(_height(rows), _height(2))
        field = area.adjusted(0.15 * area.width(), 0, 0, 0)
        titles = [card.name for card in (*arrivals.cards, arrivals.bottom)]
        fills = [*(QColor(DARK.nth(turn)) for turn in range(len(titles) - 1)), QColor(LIGHT.line)]
        colours = theme()
        for under in range(1, math.ceil(rows) + 1):
            grown, top = min(rows - under + 1, 1), area.top() + unit * (_height(under) - under - 1)
            painter.setOpacity(grown)
            orders = orders_under(under)
            label = QRectF(area.left(), top, field.left() - area.left() - GAP, (under + 1) * unit)
            product = " × ".join(map(str, range(1, under + 1)))
            count = say_count("{count} order", "{count} orders", len(orders))
            text = f"{product}\n{count}" if under > 1 else count
            fit_text(painter, label, text, colours.text, LEFT)
            pitch, names = field.width() / len(orders), list[BoxedText]()
            width = min(0.86 * pitch, 2.4 * unit)
            for index, order in enumerate(orders):
                parent = field.left() + (index // under + 0.5) * under * pitch
                x = parent + grown * (field.left() + (index + 0.5) * pitch - parent)
                happened = arrivals.happened(order)
                if under > 1:
                    ends = complex(parent, top - ROW_GAP * unit), complex(x, top)
                    draw_line(
                        painter,
                        *ends,
                        colours.text if happened else colours.muted,
                        1 + 2 * happened,
                    )
                for depth, turn in enumerate((-1, *order)):
                    box = QRectF(x - width / 2, top + depth * unit, width, unit - 1)
                    painter.fillRect(box, fills[turn])
                    names.append((box, titles[turn], LIGHT.text))
                if happened:
                    pile = QRectF(x - width / 2, top, width, (under + 1) * unit).adjusted(
                        -3, -3, 3, 2
                    )
                    fill_box(painter, pile, faded(colours.text, 0), QPen(QColor(colours.text), 3))
            if grown == 1:  # on the way they overlap
                fit_texts(painter, names, scale=1.7)
        painter.setOpacity(1)

    def _table(self) -> Table:
        rows: list[list[Cell]] = []
        if arrivals := self._arrivals:
            orders = orders_under(self.rows.target)
            names = (" ".join(arrivals.cards[turn].code for turn in order) for order in orders)
            rows = [[name, 1 / len(orders)] for name in names]
        return Table(["Order from the top", "Chance (exact)"], rows)


def _height(rows: float) -> float:
    """In cards: the piles have 2, 3, 4, ... of them."""
    return rows * (rows + 3) / 2 + ROW_GAP * (rows - 1)

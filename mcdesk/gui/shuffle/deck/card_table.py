"""A green table to lay cards on."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.drawing import Drawing
from mcdesk.gui.shared.theme import DARK, GAP, LIGHT, faded, theme
from mcdesk.gui.shuffle.deck.card_images import CardImages
from mcdesk.gui.shuffle.deck.layout import SHUFFLING_SHARE, RibbonLayout
from mcdesk.gui.shuffle.painting import past_buttons
from mcdesk.shuffle.cards import PACK, Card
from mcdesk.wording import say

CHALK = LIGHT.surface
HIGHLIGHT = DARK.nth(4)
Align = Qt.AlignmentFlag


class CardTable(Drawing):
    """One item paints everything: an item for each card would cost ten times as much a frame."""

    card_share = SHUFFLING_SHARE

    def __init__(self, name: str, table: Callable[[], Table], *, low: bool = False) -> None:
        super().__init__(name, table)
        self.caption = say("One deck, tinted by starting place")
        self.pack: Sequence[Card] = PACK  # by starting position
        self.footer = ""
        self._low = low
        self._images = CardImages(PACK[:2], 1, 1)
        for button in (self.export_button, self.fill_button):
            button.setAutoRaise(False)  # its grey mark would vanish on the cloth
        self.setMinimumHeight(15 * GAP)

    def draw(self, painter: QPainter) -> None:
        green = QColor(LIGHT.good).darker(190 if theme() is DARK else 112)
        cloth = QLinearGradient(self.area.topLeft(), self.area.bottomLeft())
        cloth.setStops([(0.0, green.darker(128)), (0.55, green), (1.0, green.darker(122))])
        painter.fillRect(self.area, cloth)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.draw_cards(painter)

    def draw_cards(self, painter: QPainter) -> None:
        raise NotImplementedError

    def show_footer(self, footer: str) -> None:
        self.footer = footer
        self.setAccessibleDescription(footer)
        self.redraw()

    def ribbon(self, raised: int | None = None) -> RibbonLayout:
        width, height, footer = self.area.width(), self.area.height(), self.line_height
        return RibbonLayout(
            width, height - footer - GAP / 2, len(self.pack), raised, self._low, self.card_share
        )

    def images(self, painter: QPainter, layout: RibbonLayout) -> CardImages:
        key = (self.pack, layout.card_width, painter.deviceTransform().m11())
        if self._images.key != key:
            self._images = CardImages(*key)
        return self._images

    def write_footer(self, painter: QPainter, *, ends: bool) -> None:
        """With `ends`, it also says where the top and the bottom are, if there is room."""
        top, bottom = say("top"), say("bottom")
        needed = painter.fontMetrics().horizontalAdvance(
            self.footer + 2 * max(top, bottom, key=len)
        )
        if ends and 1.2 * needed < self.area.width() - 2 * past_buttons(self):
            self.write(painter, top, Align.AlignLeft | Align.AlignBottom)
            self.write(painter, bottom, Align.AlignRight | Align.AlignBottom)
        self.write(painter, self.footer, Align.AlignHCenter | Align.AlignBottom, strong=True)

    def write(self, painter: QPainter, text: str, where: Align, *, strong: bool = False) -> None:
        painter.save()
        font = painter.font()
        font.setBold(strong)
        painter.setFont(font)
        painter.setPen(faded(CHALK, 1 if strong else 0.85))
        painter.drawText(
            self.area.adjusted(past_buttons(self), GAP / 2, -2 * GAP, -GAP / 2),
            where | Qt.TextFlag.TextWordWrap,
            text,
        )
        painter.restore()

"""Cards drawn once at the screen's own density, so that a frame only has to copy them."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPen

from mcdesk.gui.shuffle.deck.card_art import CARD, PAPER, draw_back, draw_face
from mcdesk.gui.shuffle.deck.tints import tints
from mcdesk.shuffle.cards import Card

CORNER = 7
SHADOW_PIXELS = 3
MOST_CARDS_WITH_SHADOWS = 130  # closer together, they would add up to black


class CardImages:
    def __init__(self, pack: Sequence[Card], width: float, density: float) -> None:
        self.key = (pack, width, density)
        self._pack, self._density, cards = pack, density, len(pack)
        self._scale = width / CARD.width()
        self._tints = tints(cards).tolist()
        self._inks: dict[Card, QImage] = {}
        self._images: dict[int | None, QImage] = {}
        crowded = cards > MOST_CARDS_WITH_SHADOWS
        self._shadow = self._render_shadow(2 if crowded else 22)
        self._edge = QPen(QColor(0, 0, 0, 35 if crowded else 90), 0.8 / self._scale)
        self._paper = QLinearGradient(CARD.topLeft(), CARD.bottomLeft())
        self._paper.setColorAt(0.3, PAPER)

    def draw(
        self,
        painter: QPainter,
        card: int | None,
        x: float,
        y: float,
        angle: float = 0,
        scale: float = 1,
        turn: float = 1,
    ) -> None:
        """`card` is None for a back. `turn` narrows a card that is being turned over."""
        if card not in self._images:
            self._images[card] = self._render(card)
        image, density = self._images[card], self._density
        left, top = -image.width() / 2, -image.height() / 2
        if abs(angle) + abs(scale - 1) + abs(turn - 1) < 1e-6:
            # On whole device pixels, where nothing is blurred.
            corner = QPointF(round(x * density + left), round(y * density + top))
            painter.drawImage(corner / density, image)
            return
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # its margin is clear
        painter.translate(x, y)
        painter.rotate(angle)
        painter.scale(scale * turn, scale)
        painter.drawImage(QPointF(left, top) / density, image)
        painter.restore()

    def _render(self, card: int | None) -> QImage:
        image = self._shadow.copy()
        tint = PAPER if card is None else QColor(*self._tints[card])
        self._paper.setColorAt(0.72, tint)
        with QPainter(image) as painter:
            self._use_card_units(painter)
            painter.setBrush(self._paper)
            painter.setPen(self._edge)
            painter.drawRoundedRect(CARD, CORNER, CORNER)
            if card is None:
                draw_back(painter)
            else:
                painter.resetTransform()
                painter.drawImage(0, 0, self._ink(self._pack[card]))
        return image

    def _render_shadow(self, darkness: int) -> QImage:
        image, pixel = self._blank(), 1 / self._scale
        with QPainter(image) as painter:
            self._use_card_units(painter)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, darkness))
            for reach in range(1, SHADOW_PIXELS + 1):
                shadow = CARD.adjusted(-reach * pixel, 0, pixel, reach * pixel)
                painter.drawRoundedRect(shadow, CORNER + pixel, CORNER + pixel)
        return image

    def _ink(self, face: Card) -> QImage:
        if face not in self._inks:
            self._inks[face] = self._blank()
            with QPainter(self._inks[face]) as painter:
                self._use_card_units(painter)
                draw_face(painter, face)
        return self._inks[face]

    def _blank(self) -> QImage:
        width, height = (
            2 * math.ceil((side * self._scale / 2 + SHADOW_PIXELS + 1) * self._density)
            for side in (CARD.width(), CARD.height())
        )
        image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(self._density)
        image.fill(Qt.GlobalColor.transparent)
        return image

    def _use_card_units(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        device = painter.device()
        painter.translate(QPointF(device.width(), device.height()) / 2 / self._density)
        painter.scale(self._scale, self._scale)

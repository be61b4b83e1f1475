"""How a die and a coin look, lying still and in the air. Each is drawn round the origin."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from mcdesk.gui.shared.charts.drawing import draw_disc, draw_text
from mcdesk.gui.shared.theme import theme
from mcdesk.wording import say

# The pips are at these places and at their opposites.
PIPS = {
    1: (0,),
    2: (1 - 1j,),
    3: (0, 1 - 1j),
    4: (1 - 1j, 1 + 1j),
    5: (0, 1 - 1j, 1 + 1j),
    6: (1, 1 - 1j, 1 + 1j),
}


class Piece(NamedTuple):
    outcomes: tuple[int, ...]
    name: Callable[[int], str]
    key: Callable[[int], str]  # that counts one more of an outcome
    draw: Callable[[QPainter, int, float, float], None]  # outcome, size, flight left from 1 to 0


def _draw_die(painter: QPainter, face: int, size: float, flight: float) -> None:
    painter.rotate(-400 * flight**2)
    painter.setPen(QPen(QColor(theme().muted), max(1, size / 36)))
    painter.setBrush(QColor(theme().surface))
    painter.drawRoundedRect(QRectF(-size / 2, -size / 2, size, size), size / 6, size / 6)
    up = (face - 1 + int(9 * flight**1.5)) % 6 + 1
    for pip in {sign * place for place in PIPS[up] for sign in (1, -1)}:
        draw_disc(painter, pip * size / 4, size / 11, theme().text)


def _draw_coin(painter: QPainter, heads: int, size: float, flight: float) -> None:
    tilt = math.cos(5 * math.pi * flight**1.5)
    up = heads if tilt > 0 else 1 - heads
    painter.scale(1, max(abs(tilt), 0.05))
    colours, font = theme(), QFont(painter.font())
    fill, ink = (colours.accent, colours.surface) if up else (colours.surface, colours.accent)
    draw_disc(painter, 0, size / 2, fill, colours.accent)
    font.setPixelSize(max(1, round(0.55 * size)))
    font.setBold(True)
    painter.setFont(font)
    draw_text(painter, 0, _coin_letter(up), ink)


def _coin_letter(heads: int) -> str:
    return say("H") if heads else say("T")


DIE = Piece(tuple(PIPS), lambda face: say("Face {face}", face=face), str, _draw_die)
COIN = Piece(
    (1, 0), lambda heads: say("Heads") if heads else say("Tails"), _coin_letter, _draw_coin
)

"""The ink on a playing card, drawn round (0, 0) on a card of 100 by 140."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QTransform

from mcdesk.shuffle.cards import Card

CARD = QRectF(-50, -70, 100, 140)
PAPER, BLACK, RED = QColor("#fffefa"), QColor("#16181d"), QColor("#c4162a")
GOLD, NAVY, SKIN = QColor("#e9b53a"), QColor("#27468c"), QColor("#fbe3c8")

# For each rank, the heights of the pips in the two side columns and in the middle one.
PIPS = {
    "2": ((), (-44, 44)),
    "3": ((), (-44, 0, 44)),
    "4": ((-44, 44), ()),
    "5": ((-44, 44), (0,)),
    "6": ((-44, 0, 44), ()),
    "7": ((-44, 0, 44), (-22,)),
    "8": ((-44, 0, 44), (-22, 22)),
    "9": ((-46, -15, 15, 46), (0,)),
    "10": ((-46, -15, 15, 46), (-31, 31)),
}
HEADWEAR = {
    "K": (-10, -38, -13, -52, -6, -45, 0, -54, 6, -45, 13, -52, 10, -38),
    "Q": (-9, -38, -11, -47, -6, -43, -4, -49, 0, -44, 4, -49, 6, -43, 11, -47, 9, -38),
    "J": (-11, -37, -14, -45, -4, -49, 12, -47, 19, -53, 15, -43, 11, -37),
}


def draw_face(painter: QPainter, face: Card) -> None:
    ink = RED if face.red else BLACK
    if not face.suit:  # a card that has only a number
        painter.fillPath(_rank_path(face.rank), ink)
        return
    if face.rank == "A":
        _pip(painter, face, 0, 0, 42)
    elif face.rank in PIPS:
        sides, middle = PIPS[face.rank]
        for x, heights in ((-13.5, sides), (0, middle), (13.5, sides)):
            for y in heights:
                _pip(painter, face, x, y, 19, upside_down=y > 0)
    index = _rank_path(face.corner)
    for _ in range(2):
        if face.rank in HEADWEAR:
            _half_figure(painter, face)
        painter.fillPath(index, ink)
        _pip(painter, face, -36.5, -24, 20)
        painter.rotate(180)


def draw_back(painter: QPainter) -> None:
    panel = CARD.adjusted(6, 6, -6, -6)
    outline = QPainterPath()
    outline.addRoundedRect(panel, 4, 4)
    painter.fillPath(outline, NAVY)
    painter.setClipRect(panel.adjusted(4, 4, -4, -4))
    painter.setPen(QPen(NAVY.lighter(175), 1))
    for x in range(-120, 121, 10):
        painter.drawLines([QLineF(x - 50, -70, x + 50, 70), QLineF(x + 50, -70, x - 50, 70)])
    painter.setPen(QPen(PAPER, 2))
    painter.setBrush(NAVY)
    painter.drawEllipse(QPointF(), 17, 24)
    painter.fillPath(QTransform.fromScale(22, 28).map(_suit_path("♦")), GOLD)


def _rank_path(rank: str) -> QPainterPath:
    font, path = QFont(), QPainterPath()
    font.setPixelSize(100)
    font.setBold(True)
    path.addText(0, 0, font, rank)
    box = path.boundingRect()
    scale = 27 / box.height()  # tall, since only a strip of each card shows
    place = QTransform().translate(-36.5, -37).scale(min(0.22, 21 / box.width()), scale)
    return place.map(path.translated(-box.center().x(), -box.bottom()))


def _pip(
    painter: QPainter, face: Card, x: float, y: float, size: float, *, upside_down: bool = False
) -> None:
    place = QTransform().translate(x, y).scale(size, -size if upside_down else size)
    painter.fillPath(place.map(_suit_path(face.suit)), RED if face.red else BLACK)


def _suit_path(suit: str) -> QPainterPath:
    """About one unit across. Drawn, since fonts differ and some turn suits into emoji."""
    half = QPainterPath(QPointF(0, -0.55 if suit != "♥" else -0.25))
    if suit == "♦":
        half.quadTo(0.18, -0.24, 0.42, 0)
        half.quadTo(0.18, 0.24, 0, 0.55)
    elif suit == "♥":
        half.cubicTo(0.08, -0.6, 0.5, -0.56, 0.48, -0.18)
        half.cubicTo(0.46, 0.08, 0.14, 0.26, 0, 0.53)
    else:
        if suit == "♠":
            half.cubicTo(0.14, -0.3, 0.46, -0.14, 0.46, 0.1)
            half.cubicTo(0.46, 0.36, 0.14, 0.4, 0.04, 0.18)
        else:
            half.cubicTo(0.24, -0.55, 0.32, -0.28, 0.12, -0.1)
            half.cubicTo(0.36, -0.24, 0.5, -0.06, 0.5, 0.09)
            half.cubicTo(0.5, 0.36, 0.16, 0.42, 0.04, 0.16)
        half.quadTo(0.05, 0.42, 0.18, 0.53)
        half.lineTo(0, 0.53)
    half.connectPath(QTransform.fromScale(-1, 1).map(half).toReversed())
    return half


def _half_figure(painter: QPainter, face: Card) -> None:
    def shape(colour: QColor, *corners: float) -> None:
        painter.setBrush(colour)
        painter.drawPolygon(list(map(QPointF, corners[::2], corners[1::2])))

    robe, trim = (RED, NAVY) if face.red else (NAVY, RED)
    painter.setPen(QPen(BLACK, 0.7, j=Qt.PenJoinStyle.RoundJoin))
    shape(PAPER, -24, 0, -24, -58, 24, -58, 24, 0)
    shape(robe, -24, 0, -22, -14, -8, -21, 8, -21, 22, -14, 24, 0)
    shape(GOLD, -13, -19, -4, 0, 4, 0, 13, -19)
    shape(trim, -7, -19, 0, -3, 7, -19)
    hair = -17 if face.rank == "Q" else -25
    shape(GOLD.darker(125), -9, -40, -13, hair, 13, hair, 9, -40)
    painter.setBrush(SKIN)
    painter.drawEllipse(QPointF(0, -31), 8, 10.5)
    if face.rank == "K":
        shape(PAPER, -8, -29, -5, -19, 0, -15, 5, -19, 8, -29, 0, -26)
    shape(trim if face.rank == "J" else GOLD, *HEADWEAR[face.rank])
    painter.drawLine(QLineF(-2, -25, 2, -25))
    painter.setBrush(BLACK)
    for eye in (-3.2, 3.2):
        painter.drawEllipse(QPointF(eye, -33), 0.7, 0.7)

"""What is drawn round and over the cards."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mcdesk.gui.shared.theme import DARK, GAP, LIGHT, faded
from mcdesk.gui.shuffle.deck.card_table import CHALK, HIGHLIGHT
from mcdesk.gui.shuffle.deck.layout import Pose, RibbonLayout, X, Y
from mcdesk.gui.shuffle.deck.scenes import TABLE_SCALE, table_area
from mcdesk.gui.shuffle.painting import BoxedText, fit_text, fit_texts
from mcdesk.shuffle.cards import Card
from mcdesk.shuffle.decks import Orders
from mcdesk.shuffle.rising import rising_sequence_of
from mcdesk.wording import say


def outline(
    painter: QPainter, layout: RibbonLayout, x: float, y: float, angle: float = 0, scale: float = 1
) -> None:
    width, height = scale * layout.card_width, scale * layout.card_height
    painter.save()
    painter.translate(x, y)
    painter.rotate(angle)
    painter.setPen(QPen(QColor(HIGHLIGHT), 3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(-width / 2, -height / 2, width, height), width / 14, width / 14)
    painter.restore()


def rising_sequences(
    painter: QPainter, layout: RibbonLayout, order: Orders, pack: Sequence[Card]
) -> None:
    """A numbered thread for each sequence above the ribbon, with a bead for each of its cards."""
    sequences = rising_sequence_of(order)
    radius = min(max(layout.spacing / 2, 2), 0.16 * layout.card_width)
    edge = layout.ribbon_y - layout.card_height / 2
    lowest = edge - GAP - radius
    step = min(5 * radius, (lowest - GAP - radius) / max(sequences[-1], 1))
    heights = [lowest - step * above for above in range(sequences[-1], -1, -1)]
    x = layout.at_rest(order)[X] - 0.365 * layout.card_width  # over the card's index
    for sequence in range(sequences[-1] + 1):
        colour, y = DARK.nth(sequence), heights[sequence]
        beads = [QPointF(across, y) for across in x[sequences == sequence]]
        number = QRectF(x.max() + 2 * radius, y - step / 2, 0.55 * layout.card_width, step)
        painter.setPen(QPen(faded(colour, 0.3), 1))
        painter.drawLines([QLineF(bead, QPointF(bead.x(), edge)) for bead in beads])
        painter.drawLine(beads[-1], QPointF(number.left(), y))
        painter.setPen(QPen(QColor(colour), 2))
        painter.drawLine(beads[0], beads[-1])
        fit_text(painter, number, str(sequence + 1), colour, bold=True)
    painter.setPen(Qt.PenStyle.NoPen)
    ranks: list[BoxedText] = []
    for card, sequence in enumerate(sequences.tolist()):
        bead = QRectF(x[card] - radius, heights[sequence] - radius, 2 * radius, 2 * radius)
        painter.setBrush(QColor(DARK.nth(sequence)))
        painter.drawEllipse(bead)
        ranks.append((bead.adjusted(1, 1, -1, -1), pack[card].corner, LIGHT.text))
    fit_texts(painter, ranks, scale=2, bold=True)


def random_part(painter: QPainter, layout: RibbonLayout, cards: int) -> None:
    """A mat under the last `cards` cards of the ribbon."""
    corner = QPointF(layout.card_width, layout.card_height) / 2
    first, last = (
        QPointF(layout.x(position), layout.ribbon_y)
        for position in (layout.cards - cards, layout.cards - 1)
    )
    mat = QRectF(first - corner, last + corner).adjusted(-1, -GAP, GAP, GAP)
    painter.setPen(QPen(QColor(HIGHLIGHT), 1.5, Qt.PenStyle.DashLine))
    painter.setBrush(faded(HIGHLIGHT, 0.35))
    painter.drawRoundedRect(mat, GAP, GAP)
    line = QRectF(0, 0, mat.right(), mat.top() - 2)
    align = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
    words = say("in random order")
    if cards * layout.spacing > painter.fontMetrics().horizontalAdvance(words):
        painter.drawText(line, align, words)


def table_edge(painter: QPainter, layout: RibbonLayout) -> None:
    rim = TABLE_SCALE * layout.card_height / 2 + GAP
    painter.setPen(QPen(faded(CHALK, 0.25), 1))
    painter.setBrush(faded(CHALK, 0.05))
    painter.drawRoundedRect(table_area(layout).adjusted(-1.6 * rim, -rim, 1.6 * rim, rim), rim, rim)


def palm(painter: QPainter, layout: RibbonLayout, pose: Pose, radius: float) -> None:
    area = table_area(layout)
    painter.setPen(QPen(faded(CHALK, 0.6), 1))
    painter.setBrush(faded(CHALK, 0.16))
    centre = QPointF(pose[X, 0], pose[Y, 0])
    painter.drawEllipse(centre, radius * area.width(), radius * area.height())


def tick(painter: QPainter, layout: RibbonLayout, x: float, y: float) -> None:
    """On the corner of a card that was guessed."""
    outline(painter, layout, x, y)
    size = 0.16 * layout.card_width
    centre = QPointF(x + layout.card_width / 2 - size, y - layout.card_height / 2 + size)
    painter.setBrush(QColor(HIGHLIGHT))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawEllipse(centre, size, size)
    painter.setPen(QPen(QColor(LIGHT.text), size / 4))
    corners = (QPointF(-0.5, 0), QPointF(-0.15, 0.38), QPointF(0.5, -0.38))
    painter.drawPolyline([centre + corner * size for corner in corners])

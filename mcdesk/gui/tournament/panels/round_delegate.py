"""Paints a game's result buttons and its win, draw and loss bar."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.gui.tournament.cell_text import LEFT, MIDDLE, RIGHT, Typeface, typeface
from mcdesk.gui.tournament.panels.round_model import RoundModel, button_label
from mcdesk.gui.tournament.widgets import Index
from mcdesk.tournament.game import Odds
from mcdesk.wording import number

# Fill and ink for White, a draw and Black: the pieces' own colours, in either theme.
SIDES = (("#fafafa", "#1b1f24"), ("#aab2bd", "#1b1f24"), ("#30353d", "#fafafa"))
FAINT, PAST = 0.6, 0.25


class RoundDelegate(QStyledItemDelegate):
    def __init__(self, model: RoundModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, scene = self._model, self._model.snapshot.scene
        game = model.games[index.row()]
        result = scene.shown.games[game].result
        rect, face = option.rect, typeface(option.font)
        inset = max(GAP // 4, (rect.height() - face.metrics.height()) // 2 - GAP)
        cell = rect.adjusted(0, inset, 0, -inset)
        inside = cell.adjusted(GAP // 2, 0, -GAP // 2, 0)
        painter.save()
        painter.setPen(theme().text)
        if choice := model.choice(index):
            _paint_button(
                painter,
                option,
                cell,
                button_label(choice),
                choice is result,
                game in scene.supposed,
            )
        elif index.column() != model.odds_column:
            side = LEFT if index.column() else RIGHT
            face.write(painter, inside, model.data(index), side)
        elif remark := model.remark(game):
            face.write(painter, inside, remark)
        elif odds := model.odds(game):
            painter.setOpacity(FAINT if model.snapshot.stale and not result else 1)
            bar, small = inside.adjusted(0, 4, -1, -5), typeface(face.font, scale=0.85)
            _paint_odds(painter, bar, small, odds, is_past=bool(result))
        painter.restore()
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(cell.adjusted(2, cell.height(), -2, 2), theme().accent)


def _paint_button(
    painter: QPainter,
    option: QStyleOptionViewItem,
    cell: QRect,
    text: str,
    chosen: bool,
    supposed: bool,
) -> None:
    colours, rect = theme(), QRectF(cell).adjusted(1.5, 0.5, -1.5, -0.5)
    hovered = option.state & QStyle.StateFlag.State_MouseOver
    pen, fill, ink = (
        QPen(QColor(colours.line)),
        faded(colours.accent, 0.15 if hovered else 0),
        colours.text,
    )
    if chosen and supposed:
        pen = QPen(QColor(colours.contrast), 1, Qt.PenStyle.DashLine)
        fill, ink = faded(colours.contrast, 0.15), colours.contrast
    elif chosen:
        pen, fill, ink = QPen(QColor(colours.accent)), QColor(colours.accent), colours.surface
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen)
    painter.setBrush(fill)
    painter.drawRoundedRect(rect, 3, 3)
    painter.setPen(ink)
    typeface(option.font, bold=chosen, italic=chosen and supposed).write(
        painter, cell, text, MIDDLE
    )


def _paint_odds(
    painter: QPainter, rect: QRect, face: Typeface, odds: Odds, *, is_past: bool
) -> None:
    """Of a played game, only the bar fades, and the figures stay readable."""
    part = QRectF(rect)
    for chance, (fill, ink) in zip(odds, SIDES, strict=True):
        part.setWidth(rect.width() * chance)
        painter.fillRect(part, faded(fill, PAST if is_past else 1))
        painter.setPen(theme().text if is_past else ink)
        for label in (number(chance, ".0%"), number(100 * chance, ".0f")):
            if face.metrics.horizontalAdvance(label) + 2 < part.width():
                face.write(painter, part.toRect(), label, MIDDLE)
                break
        part.moveLeft(part.right())
    painter.setPen(theme().muted)
    painter.drawRect(rect)

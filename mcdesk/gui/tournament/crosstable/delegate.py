"""Paints the crosstable's cells, and opens the editor that lists every result."""

from PySide6.QtCore import QAbstractItemModel, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.gui.tournament.crosstable.columns import Fact
from mcdesk.gui.tournament.crosstable.grid import Slot
from mcdesk.gui.tournament.crosstable.looks import Look, Tone
from mcdesk.gui.tournament.crosstable.model import CrosstableModel
from mcdesk.gui.tournament.qt_types import Align, Index
from mcdesk.gui.tournament.result_keys import offered_results

ASIDE_SCALE = 0.9
FAINT = 0.4


class CrosstableDelegate(QStyledItemDelegate):
    def __init__(self, model: CrosstableModel, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, column = self._model.look(index), self._model.columns[index.column()]
        painter.save()
        self._paint_ground(painter, option, index, look)
        painter.setOpacity(FAINT if look.faint else 1)
        inside = option.rect.adjusted(GAP // 2, 0, -GAP // 2, 0)
        if look.bar is not None:
            _paint_chance(painter, option.font, inside, look, look.bar)
        elif look.aside:
            _write_aside(painter, option.font, inside, look.aside, Align.AlignLeft)
            _write(painter, option.font, inside, look, Align.AlignRight)
        elif look.text:
            side = Align.AlignLeft if column is Fact.NAME else Align.AlignHCenter
            _write(painter, option.font, inside if column is Fact.NAME else option.rect, look, side)
        painter.restore()

    def _paint_ground(
        self, painter: QPainter, option: QStyleOptionViewItem, index: Index, look: Look
    ) -> None:
        model, colours, rect = self._model, theme(), option.rect
        column, entry, current = (
            model.columns[index.column()],
            model.entry(index),
            self._view.currentIndex(),
        )
        painter.fillRect(rect, colours.stripe if index.row() % 2 else colours.surface)
        if isinstance(column, Slot):
            if entry is None:
                painter.fillRect(rect, faded(colours.line, 0.5))
            elif look.tone in (Tone.GOOD, Tone.BAD) and not look.faint:
                painter.fillRect(rect, faded(_colour(look), 0.1))
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, faded(colours.accent, 0.2))
        if look.supposed:
            painter.fillRect(rect, faded(colours.contrast, 0.15))
            _outline(painter, rect, QPen(faded(colours.contrast, 1), 1, Qt.PenStyle.DashLine))
        if index == current:
            _outline(
                painter, rect, QPen(faded(colours.accent, 1 if self._view.hasFocus() else FAINT), 2)
            )
        elif isinstance(entry, int) and entry == model.entry(current):
            _outline(painter, rect, QPen(faded(colours.accent, 1), 1, Qt.PenStyle.DotLine))

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        entry = self._model.entry(index)
        if not isinstance(entry, int):
            return super().createEditor(parent, option, index)
        tournament = self._model.viewpoint.shown
        game = tournament.games[entry]
        editor = QComboBox(parent, maxVisibleItems=20)
        editor.setAccessibleName(f"Result of {tournament.pairing(game)}")
        editor.addItem(f"No result ({tournament.pairing(game)})", None)
        for result in offered_results(tournament.rules.scoring, game.result):
            editor.addItem(f"{result.symbol}   {result.description}", result)
        editor.setCurrentIndex(max(0, editor.findData(game.result)))
        editor.activated.connect(self._finish)
        QTimer.singleShot(0, editor, editor.showPopup)
        return editor

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        rect = QRect(option.rect)
        if isinstance(editor, QComboBox):
            rect.setWidth(editor.sizeHint().width())
        editor.setGeometry(rect)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        # Only once: fresh chances arrive many times a second, and must not undo the typing.
        if not isinstance(editor, QComboBox) and not editor.isVisible():
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        entry, viewpoint = self._model.entry(index), self._model.viewpoint
        if not (isinstance(editor, QComboBox) and isinstance(entry, int)):
            super().setModelData(editor, model, index)
        elif editor.currentData() is not viewpoint.shown.games[entry].result:
            viewpoint.enter({entry: editor.currentData()})

    def _finish(self) -> None:
        self.commitData.emit(self.sender())
        self.closeEditor.emit(self.sender())


def _colour(look: Look) -> str:
    colours = theme()
    by_tone = {Tone.MUTED: colours.muted, Tone.GOOD: colours.good, Tone.BAD: colours.bad}
    return colours.contrast if look.supposed else by_tone.get(look.tone, colours.text)


def _outline(painter: QPainter, rect: QRect, pen: QPen) -> None:
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    painter.setPen(pen)
    painter.drawRect(QRectF(rect).adjusted(1, 1, -1, -1))


def _write(painter: QPainter, base: QFont, rect: QRect, look: Look, side: Align) -> None:
    font = QFont(base)
    font.setBold(look.tone is Tone.STRONG or look.supposed)
    font.setItalic(look.supposed)
    font.setStrikeOut(look.struck)
    painter.setFont(font)
    painter.setPen(_colour(look))
    text = QFontMetrics(font).elidedText(look.text, Qt.TextElideMode.ElideRight, rect.width())
    painter.drawText(rect, side | Align.AlignVCenter, text)


def _write_aside(painter: QPainter, base: QFont, rect: QRect, text: str, side: Align) -> None:
    font = QFont(base)
    font.setPointSizeF(base.pointSizeF() * ASIDE_SCALE)
    painter.setFont(font)
    painter.setPen(theme().muted)
    painter.drawText(rect, side | Align.AlignVCenter, text)


def _paint_chance(painter: QPainter, font: QFont, rect: QRect, look: Look, chance: float) -> None:
    """Filled if simulated, outlined if exact."""
    width_of = QFontMetrics(font).horizontalAdvance
    error, figure = width_of("±0.00"), width_of(">99.9%0")
    _write_aside(painter, font, rect, look.aside, Align.AlignRight)
    _write(painter, font, rect.adjusted(0, 0, -error, 0), look, Align.AlignRight)
    inset = rect.height() / 4
    track = QRectF(rect).adjusted(0, inset, -error - figure - GAP // 2, -inset)
    painter.fillRect(track, faded(theme().line, 0.35))
    track.setWidth(track.width() * chance)
    painter.fillRect(track, faded(theme().accent, 0.3 if look.exact else 1))
    if look.exact and track.width() >= 1:
        painter.setPen(theme().accent)
        painter.drawRect(track)

"""The crosstable's editors: a field for a name or rating, and a list of every result."""

from PySide6.QtCore import QAbstractItemModel, QRect, Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from mcdesk.gui.tournament.crosstable.model import CrosstableModel
from mcdesk.gui.tournament.one_game import offered_results
from mcdesk.gui.tournament.widgets import Index
from mcdesk.wording import say


class CrosstableDelegate(QStyledItemDelegate):
    def __init__(self, model: CrosstableModel, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._model = model

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        entry = self._model.entry(index)
        if not isinstance(entry, int):
            field = QLineEdit(parent)
            field.setAccessibleName(
                self._model.headerData(index.column(), Qt.Orientation.Horizontal)
            )
            return field
        tournament = self._model.snapshot.scene.shown
        game = tournament.games[entry]
        editor = QComboBox(parent, maxVisibleItems=20)
        editor.setAccessibleName(say("Result of {game}", game=tournament.pairing(game)))
        editor.addItem(say("No result ({game})", game=tournament.pairing(game)), None)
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
        else:
            rect.setWidth(max(rect.width(), option.fontMetrics.horizontalAdvance("8" * 7)))
        editor.setGeometry(rect)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        # Only once: fresh chances arrive many times a second, and must not undo the typing.
        if not isinstance(editor, QComboBox) and not editor.isVisible():
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        entry, scene = self._model.entry(index), self._model.snapshot.scene
        if not (isinstance(editor, QComboBox) and isinstance(entry, int)):
            super().setModelData(editor, model, index)
        elif editor.currentData() is not scene.shown.games[entry].result:
            self._model.document.enter({entry: editor.currentData()})

    def _finish(self) -> None:
        self.commitData.emit(self.sender())
        self.closeEditor.emit(self.sender())

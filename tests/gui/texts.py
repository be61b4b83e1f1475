"""Everything that a widget shows or says, for tests of wording."""

import html
import re

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QDialogButtonBox,
    QDoubleSpinBox,
    QGraphicsSimpleTextItem,
    QGraphicsTextItem,
    QGroupBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QSpinBox,
    QTabBar,
    QTextEdit,
    QWidget,
)

ROLES = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.ToolTipRole,
    Qt.ItemDataRole.AccessibleTextRole,
)


def texts_of(root):
    found = []
    for widget in (root, *root.findChildren(QWidget)):
        if not _is_qts_own(widget):
            found += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
            found += [widget.windowTitle(), *_contents(widget)]
    for action in root.findChildren(QAction):
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        found += [action.text().partition("\t")[0], action.toolTip().replace(keys, "")]
    return [html.unescape(re.sub(r"</?[a-z][^>]*>", " ", text)) for text in found if text]


def _is_qts_own(widget):
    """Qt translates these itself."""
    box = widget.parent()
    is_standard = isinstance(box, QDialogButtonBox) and box.standardButton(widget).value
    return is_standard or widget.objectName().startswith(("qt_", "Scroll"))


def _contents(widget):
    match widget:
        case QLabel() | QAbstractButton():
            yield widget.text()
        case QGroupBox() | QMenu():
            yield widget.title()
        case QComboBox():
            yield from (widget.placeholderText(), *map(widget.itemText, range(widget.count())))
        case QTabBar():
            for index in range(widget.count()):
                yield from (widget.tabText(index), widget.tabToolTip(index))
        case QSpinBox() | QDoubleSpinBox():
            yield from (f"{widget.prefix()}1{widget.suffix()}", widget.specialValueText())
        case QLineEdit():
            yield widget.placeholderText()
        case QTextEdit() | QPlainTextEdit():
            yield from (widget.placeholderText(), widget.toPlainText())
        case QAbstractItemView() if widget.model():
            yield from _cells(widget.model())
        case pg.PlotWidget():
            yield from (getattr(widget, "caption", ""), *_chart_texts(widget))


def _cells(model):
    columns = next(number for number in range(10_000) if not model.hasIndex(0, number))
    for role in ROLES:
        for column in range(columns):
            values = [model.headerData(column, Qt.Orientation.Horizontal, role)]
            values += [model.index(row, column).data(role) for row in range(model.rowCount())]
            yield from (value for value in values if isinstance(value, str))


def _chart_texts(plot):
    for item in plot.scene().items():
        if isinstance(item, QGraphicsTextItem):
            yield item.toPlainText()
        elif isinstance(item, QGraphicsSimpleTextItem):
            yield item.text()
        elif isinstance(item, pg.AxisItem):
            yield from (label for level in item._tickLevels or () for _, label in level)

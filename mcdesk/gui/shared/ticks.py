"""Check boxes in a table's cells."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QStyledItemDelegate, QStyleOptionViewItem


class TickDelegate(QStyledItemDelegate):
    """Outlines them like any check box. That colour on the whole table would light up its grid."""

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        palette = QPalette(option.palette)
        of_boxes = QApplication.palette("QCheckBox")  # type: ignore[call-overload]
        palette.setBrush(QPalette.ColorRole.Window, of_boxes.window())
        option.palette = palette

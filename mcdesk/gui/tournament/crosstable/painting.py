"""Lays the crosstable's tiles in one pass.

Qt's own loop calls into Python three times a cell, and each call queues behind the workers.
"""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QTableView

from mcdesk.gui.shared.theme import theme
from mcdesk.gui.tournament.crosstable.model import CrosstableModel
from mcdesk.gui.tournament.crosstable.tiles import FAINT, Marks, Style, tile


def paint_cells(view: QTableView, model: CrosstableModel, area: QRect) -> None:
    style = Style(theme(), view.font(), view.devicePixelRatioF())
    current = view.currentIndex()
    cursor_at, current_entry = (current.row(), current.column()), model.entry(current)
    cursor_opacity = 1 if view.hasFocus() else FAINT
    selection = view.selectionModel().selection()
    selected = [
        (range(block.top(), block.bottom() + 1), range(block.left(), block.right() + 1))
        for block in map(selection.at, range(selection.count()))
    ]
    columns = _sections(view.horizontalHeader(), area.left(), area.right())
    with QPainter(view.viewport()) as painter:
        for row, top, height in _sections(view.verticalHeader(), area.top(), area.bottom()):
            for column, left, width in columns:
                entry = model.entry_at(row, column)
                marks = Marks(
                    striped=row % 2 == 1,
                    selected=any(row in rows and column in across for rows, across in selected),
                    cursor=cursor_opacity * ((row, column) == cursor_at),
                    mirror=entry is not None and entry == current_entry,
                )
                painter.drawPixmap(
                    left, top, tile(model.look_at(row, column), marks, width, height, style)
                )


def _sections(header: QHeaderView, start: int, end: int) -> list[tuple[int, int, int]]:
    """The number, position and size of each one that shows between these pixels."""
    found = []
    while start <= end and (number := header.logicalIndexAt(start)) >= 0:
        position, size = header.sectionViewportPosition(number), header.sectionSize(number)
        found.append((number, position, size))
        start = position + size
    return found

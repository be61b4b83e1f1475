"""A read-only view of a table of text."""

from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from mcdesk.formats.table import Table
from mcdesk.gui.tournament.qt_types import Align


class TextTable(QTableWidget):
    def __init__(self, name: str, words_column: int = 0) -> None:
        super().__init__()
        self._words_column = words_column
        self.setAccessibleName(name)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)

    def show_table(self, table: Table) -> None:
        header, mode = self.horizontalHeader(), QHeaderView.ResizeMode
        header.setSectionResizeMode(mode.Fixed)  # or every new cell measures its whole column
        self.setColumnCount(len(table.header))
        self.setRowCount(len(table.rows))
        self.setHorizontalHeaderLabels(list(table.header))
        for row, cells in enumerate(table.rows):
            for column, cell in enumerate(cells):
                item = QTableWidgetItem("" if cell is None else str(cell))
                if column != self._words_column:
                    item.setTextAlignment(Align.AlignCenter)
                self.setItem(row, column, item)
        if heading := self.horizontalHeaderItem(self._words_column):
            heading.setTextAlignment(Align.AlignLeft | Align.AlignVCenter)
            self.resizeColumnsToContents()
            for column in range(self.columnCount()):
                self.setColumnWidth(column, self.columnWidth(column) + self.fontMetrics().height())
            header.setSectionResizeMode(self._words_column, mode.Stretch)
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height())

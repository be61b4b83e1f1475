"""The bases that the prime test tried, a row each."""

import textwrap

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from mcdesk.basics import prime_words
from mcdesk.basics.prime import Evidence
from mcdesk.gui.shared.theme import GAP, theme

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

BASE, PICKED, VERDICT, BOUND, POWERS = range(len(prime_words.ROUND_TITLES))


class RoundsModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._evidence = Evidence(0)
        self._rows: list[tuple[str, ...]] = []

    def clear(self) -> None:
        self.beginResetModel()
        self._evidence, self._rows = Evidence(0), []
        self.endResetModel()

    def extend(self, evidence: Evidence) -> None:
        """With more rounds of the same test."""
        old = len(self._rows)
        if evidence.done == old:
            return
        # A first witness turns every base that passed into a liar.
        kept = self._rows if evidence.witness == self._evidence.witness else []
        self.beginInsertRows(QModelIndex(), old, evidence.done - 1)
        new = range(len(kept), evidence.done)
        self._rows = kept + [prime_words.round_cells(evidence, row) for row in new]
        self._evidence = evidence
        self.endInsertRows()
        if len(kept) < old:
            self.dataChanged.emit(self.index(0, VERDICT), self.index(old - 1, VERDICT))

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(prime_words.ROUND_TITLES)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return prime_words.ROUND_TITLES[section]
        return super().headerData(section, orientation, role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        one, column = self._evidence.rounds[index.row()], index.column()
        if role == Role.DisplayRole:
            return self._rows[index.row()][column]
        if role == Role.ToolTipRole and column == BASE:
            return "\n".join(textwrap.wrap(str(one.base), 50))
        if role == Role.ToolTipRole and column == POWERS:
            return self._rows[index.row()][column]
        if role == Role.ForegroundRole and column == VERDICT:
            is_liar = not one.is_witness and self._evidence.witness is not None
            return QColor(theme().contrast if is_liar else theme().accent)
        return None


class RoundsView(QTableView):
    def __init__(self, rounds: RoundsModel) -> None:
        super().__init__(wordWrap=False, showGrid=False)
        self.setModel(rounds)
        self.setAccessibleName("Each base's verdict")
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setResizeContentsPrecision(0)  # measures only the rows in view
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)

    def sizeHintForColumn(self, column: int) -> int:
        title = self.horizontalHeader().sectionSizeHint(column)
        return max(super().sizeHintForColumn(column), title) + 3 * GAP

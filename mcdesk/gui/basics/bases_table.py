"""The bases that the prime test tried, a row each."""

import textwrap

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from mcdesk.basics import prime_words
from mcdesk.basics.prime import PrimeEvidence
from mcdesk.gui.shared.theme import GAP, theme
from mcdesk.wording import say

BASE, PICKED, VERDICT, BOUND, POWERS = range(len(prime_words.COLUMN_TITLES))


class BasesTable(QTableWidget):
    """Qt holds the cells. A model in Python would wait for the busy worker at every one painted."""

    def __init__(self) -> None:
        super().__init__(0, len(prime_words.COLUMN_TITLES))
        self._evidence = PrimeEvidence(0)
        self.setHorizontalHeaderLabels([say(title) for title in prime_words.COLUMN_TITLES])
        self.setAccessibleName(say("What each base found"))
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)

    def extend(self, evidence: PrimeEvidence) -> None:
        """With more rounds of the same test."""
        old, self._evidence = self.rowCount(), evidence
        self.setRowCount(evidence.done)
        for row in range(old, evidence.done):
            cells = [QTableWidgetItem(text) for text in prime_words.base_cells(evidence, row)]
            cells[BASE].setToolTip(textwrap.fill(str(evidence.rounds[row].base), 50))
            cells[POWERS].setToolTip(cells[POWERS].text())
            for column, cell in enumerate(cells):
                self.setItem(row, column, cell)
        self._restyle()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._restyle()

    def _restyle(self) -> None:
        """Also rewrites the verdicts: a first witness turns every base that passed into a liar."""
        colours = theme()
        for row in range(self.rowCount()):
            verdict = prime_words.base_verdict(self._evidence, self._evidence.rounds[row])
            if cell := self.item(row, VERDICT):
                cell.setText(say(prime_words.VERDICT_TITLES[verdict]))
                fooled = verdict is prime_words.BaseVerdict.LIAR
                cell.setForeground(QColor(colours.contrast if fooled else colours.accent))
        for column in range(POWERS + 1):
            title = self.horizontalHeader().sectionSizeHint(column)
            self.setColumnWidth(column, max(self.sizeHintForColumn(column), title) + 2 * GAP)

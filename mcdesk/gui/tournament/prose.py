"""A few paragraphs of plain text, which can be selected and copied."""

from collections.abc import Sequence

from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from mcdesk.gui.shared.theme import GAP


class Prose(QTextEdit):
    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self._lines: Sequence[str] = ()
        self.setAccessibleName(name)
        self.document().setDocumentMargin(GAP)

    def show_lines(self, lines: Sequence[str]) -> None:
        """A line that starts with a space is indented. The same lines keep the reader's place."""
        if lines == self._lines:
            return
        self._lines = lines
        self.setPlainText("\n".join(line.strip() for line in lines))
        for number, line in enumerate(lines):
            style = QTextBlockFormat()
            style.setBottomMargin(GAP * 3 / 4)
            style.setLeftMargin(2 * GAP * line.startswith(" "))
            QTextCursor(self.document().findBlockByNumber(number)).setBlockFormat(style)

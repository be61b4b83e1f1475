"""The manual, shown from the same Markdown files that the repository has."""

import re
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QKeySequence,
    QShortcut,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextTable,
)
from PySide6.QtWidgets import QDialog, QHBoxLayout, QListWidget, QTextBrowser, QWidget

from mcdesk.assets import resource
from mcdesk.gui.shared.theme import GAP, theme
from mcdesk.wording import say
from mcdesk.wording.language import language

CONTENTS = "index"
START = "tournament"  # its translation also stands in for the contents, which are English


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(say("mcdesk Manual"))
        links = re.findall(
            r"\[([^]]+)\]\(([\w-]+)\.md\)", _path(CONTENTS).read_text(encoding="utf-8")
        )
        self._titles = {CONTENTS: say("Contents")} | {page: title for title, page in links}
        self.page = ""
        self.pages = QListWidget()
        self.pages.setAccessibleName(say("Pages"))
        self.pages.addItems(list(self._titles.values()))
        self.pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.pages.setSpacing(GAP // 4)
        self.text = QTextBrowser(openExternalLinks=True)
        self.text.setAccessibleName(say("Manual page"))
        layout = QHBoxLayout(self)
        layout.addWidget(self.pages, 1)
        layout.addWidget(self.text, 6)
        line = self.fontMetrics().height()
        self.resize(self.screen().availableSize().boundedTo(QSize(68 * line, 44 * line)))
        self.pages.currentRowChanged.connect(lambda row: self._open(list(self._titles)[row]))
        self.text.sourceChanged.connect(self._follow)
        QShortcut(QKeySequence.StandardKey.Back, self, self.text.backward)

    def show_page(self, page: str) -> None:
        """Or its counterpart in the window's language, such as nl-buffon."""
        translated = f"{language().code}-{START if page == CONTENTS else page}"
        self._open(translated if translated in self._titles else page)

    def _open(self, page: str) -> None:
        if page != self.page:
            self.text.setSource(QUrl.fromLocalFile(_path(page)))

    def _follow(self, source: QUrl) -> None:
        self.page = source.fileName().removesuffix(".md") or self.page  # a link within the page
        if self.page in self._titles:
            self.pages.setCurrentRow(list(self._titles).index(self.page))
        _give_room(self.text.document())
        _name_headings(self.text.document())
        self.text.scrollToAnchor(source.fragment())


def _path(page: str) -> Path:
    return resource("manual", f"{page}.md")


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def _name_headings(document: QTextDocument) -> None:
    """Qt makes no anchors for Markdown's headings. These have the names that GitHub gives them."""
    for block in _blocks(document):
        if block.blockFormat().headingLevel():
            anchor = QTextCharFormat()
            anchor.setAnchor(True)
            anchor.setAnchorNames([re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-")])
            cursor = QTextCursor(block)
            cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(anchor)


def _give_room(document: QTextDocument) -> None:
    """Qt sets Markdown solid, without space around headings or inside tables."""
    document.setDocumentMargin(2 * GAP)
    for block in _blocks(document):
        if (style := block.blockFormat()).headingLevel():
            style.setTopMargin(2 * GAP if block.position() else 0)
            style.setBottomMargin(GAP)
            QTextCursor(block).setBlockFormat(style)
        elif style.nonBreakableLines():
            style.setNonBreakableLines(False)
            QTextCursor(block).setBlockFormat(style)
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            grid = table.format()
            grid.setCellPadding(GAP // 2)
            grid.setBorderStyle(grid.BorderStyle.BorderStyle_Solid)
            grid.setBorderCollapse(True)
            grid.setBorderBrush(QColor(theme().line))
            grid.setTopMargin(GAP)
            grid.setBottomMargin(GAP)
            table.setFormat(grid)

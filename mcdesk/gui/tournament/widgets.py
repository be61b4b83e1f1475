"""The small parts that the tab is built from, and short names for much-used Qt types."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QFontMetrics,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QTextBlockFormat,
    QTextCursor,
)
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QGraphicsOpacityEffect,
    QHeaderView,
    QMenu,
    QSizePolicy,
    QTableWidget,
    QTableWidgetItem,
    QTextEdit,
    QWidget,
)

from mcdesk.formats.table import Table
from mcdesk.gui.shared.labels import Headline, tooltip
from mcdesk.gui.shared.theme import GAP

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Align = Qt.AlignmentFlag

HEADLINE_CHARACTERS = 52
MOST_MEASURED = 12  # of the last rows, which have the highest numbers and a match's tie-breaks
ANY_NUMBER_OF_CELLS = 10**9  # above its threshold, Qt repaints a whole table for one column


class RowHeadings(QHeaderView):
    def __init__(self, table: QWidget) -> None:
        super().__init__(Qt.Orientation.Vertical, table)

    def sizeHint(self) -> QSize:
        """Qt's own would ask the model of a long table a thousand questions."""
        model, rows = self.model(), range(self.count())[-MOST_MEASURED:]
        titles = {row: str(model.headerData(row, Qt.Orientation.Vertical)) for row in rows}
        width_of = self.fontMetrics().horizontalAdvance
        widest = max(rows, key=lambda row: width_of(titles[row]), default=None)
        return QSize(0 if widest is None else self.sectionSizeFromContents(widest).width(), 0)


class TextTable(QTableWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.words_column = 0  # which is aligned left, and takes the spare width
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
                if column != self.words_column:
                    item.setTextAlignment(Align.AlignCenter)
                self.setItem(row, column, item)
        if heading := self.horizontalHeaderItem(self.words_column):
            heading.setTextAlignment(Align.AlignLeft | Align.AlignVCenter)
            self.resizeColumnsToContents()
            for column in range(self.columnCount()):
                self.setColumnWidth(column, self.columnWidth(column) + self.fontMetrics().height())
            header.setSectionResizeMode(self.words_column, mode.Stretch)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + GAP + 2)

    def full_width(self) -> int:
        """What it takes to show every column, with room for a scroll bar."""
        header, columns = self.horizontalHeader(), range(self.columnCount())
        widths = (max(self.sizeHintForColumn(c), header.sectionSizeHint(c)) for c in columns)
        padding = self.fontMetrics().height() * (self.columnCount() - 1)
        return sum(widths) + padding + self.verticalScrollBar().sizeHint().width() + GAP


class Prose(QTextEdit):
    """A few paragraphs of plain text, which can be selected and copied."""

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


class OneLineHeadline(Headline):
    """A second line would move all under it, so a long sentence gets smaller letters instead."""

    note = ""  # for the tooltip

    def __init__(self) -> None:
        super().__init__()
        self.setWordWrap(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Polish, QEvent.Type.FontChange):  # others give way first
            usual = QFontMetrics(QApplication.font())
            self.setMinimumWidth(HEADLINE_CHARACTERS * usual.averageCharWidth())
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(tooltip(f"{self.text()}\n{self.note}".strip()))
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        font, room = self.font(), self.width() - GAP
        share = room / max(self.fontMetrics().horizontalAdvance(self.text()), 1)
        if share < 1:
            font.setPointSizeF(
                max(0.96 * share * font.pointSizeF(), QApplication.font().pointSizeF())
            )
        with QPainter(self) as painter:
            painter.setFont(font)
            text = painter.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room)
            painter.drawText(self.rect(), self.alignment(), text)


class Strut(QWidget):
    """As high as a control that comes and goes, at any text size."""

    def __init__(self, control: QWidget) -> None:
        super().__init__()
        self._control = control
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, self._control.sizeHint().height() + 2)


def player_box() -> QComboBox:
    """Of a fixed width, since measuring a thousand names takes a while."""
    box = QComboBox(minimumContentsLength=11, maxVisibleItems=20)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def add_action(
    menu: QMenu, title: str, slot: Callable[[], object], key: QKeySequence.StandardKey | str = ""
) -> QAction:
    action = menu.addAction(title)
    action.setShortcut(QKeySequence(key))
    action.triggered.connect(lambda: slot())
    return action


def dim(page: QWidget, dimmed: bool) -> None:
    """For figures that are out of date."""
    effect = page.graphicsEffect() or QGraphicsOpacityEffect(page, opacity=0.4)
    effect.setEnabled(dimmed)
    page.setGraphicsEffect(effect)


def longest(names: Sequence[str]) -> list[str]:
    """The widest on screen is among them, and measuring thousands would take long."""
    return sorted(names, key=len)[-10:]

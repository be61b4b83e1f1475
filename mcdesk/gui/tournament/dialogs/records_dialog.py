"""A dialog around a list of records. OK makes all its edits one undo step."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QLayout, QPushButton, QTableView, QWidget

from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.shared.ticks import TickDelegate
from mcdesk.gui.tournament.dialogs.dialog import Dialog
from mcdesk.gui.tournament.dialogs.records import ChoiceDelegate, RecordsModel
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.widgets import RowHeadings
from mcdesk.tournament.tournament import Tournament


class RecordsDialog(Dialog):
    records: RecordsModel

    def __init__(self, title: str, document: Document, parent: QWidget) -> None:
        super().__init__(title, parent)
        self._document = document
        self.view = QTableView()
        self.view.setVerticalHeader(RowHeadings(self.view))
        self.view.verticalHeader().setHighlightSections(True)
        self.view.setAccessibleName(title)
        self.view.setAlternatingRowColors(True)
        self.view.setTabKeyNavigation(False)
        self.view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.view.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + GAP)
        self._tools = QHBoxLayout()

    def show_records(
        self, model: RecordsModel, *above: QWidget | QLayout, below: QWidget | None = None
    ) -> None:
        self.records = model
        self.view.setModel(model)
        header = self.view.horizontalHeader()
        for column, field in enumerate(model.fields):
            text = self.fontMetrics().horizontalAdvance("8" * field.characters)
            widest = max(header.sectionSizeHint(column), text)
            header.resizeSection(column, widest + self.fontMetrics().height())
            if field.is_wide:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
            if field.choices:
                self.view.setItemDelegateForColumn(column, ChoiceDelegate(model))
            elif field.is_ticked:
                self.view.setItemDelegateForColumn(column, TickDelegate(model))
        self.view.setCurrentIndex(model.index(0, 0))
        self._tools.addStretch()
        self.lay_out(*above, self.view, self._tools, *filter(None, [below]), banner_over=self.view)
        self.size_in_lines(56, 34)
        self.view.setFocus()
        model.refused.connect(self.banner.show_problem)
        model.edited.connect(self.banner.clear)
        QShortcut(QKeySequence.StandardKey.Undo, self, model.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, model.redo)

    def add_tool(self, title: str, tip: str) -> QPushButton:
        button = push_button(title, tip)
        button.setAutoDefault(False)
        self._tools.addWidget(button)
        return button

    def add_edit(
        self, title: str, tip: str, change: Callable[[Tournament, int], Tournament]
    ) -> QPushButton:
        """`change` gets the current row, which is -1 in an empty list."""
        button = self.add_tool(title, tip)
        button.clicked.connect(partial(self._edit, change))
        return button

    def edited(self) -> Tournament:
        """With what its other fields say. Raises InputError."""
        return self.records.draft

    def apply(self) -> None:
        self._document.edit(self.edited(), self.windowTitle())

    def _edit(self, change: Callable[[Tournament, int], Tournament]) -> None:
        model, row = self.records, self.view.currentIndex().row()
        before = model.rowCount()
        model.attempt(lambda tournament: change(tournament, row))
        last = model.rowCount() - 1
        self.view.setCurrentIndex(model.index(last if last >= before else min(row, last), 0))
        self.view.setFocus()

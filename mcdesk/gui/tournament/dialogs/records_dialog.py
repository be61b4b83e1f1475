"""A dialog around a list of records. OK makes all its edits one undo step."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QLayout, QPushButton, QTableView, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.spelling import quoted
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.tournament.dialogs.dialog import Dialog
from mcdesk.gui.tournament.dialogs.records import Kind, PlayerChooser, RecordsModel
from mcdesk.gui.tournament.document import Document
from mcdesk.tournament.tournament import Tournament


class RecordsDialog(Dialog):
    def __init__(self, title: str, document: Document, parent: QWidget) -> None:
        super().__init__(title, parent)
        self._document = document
        self.draft = Document(document.tournament, self)
        self.view = QTableView()
        self.view.setAccessibleName(title)
        self.view.setAlternatingRowColors(True)
        self.view.setTabKeyNavigation(False)
        self.view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self._tools = QHBoxLayout()
        self.draft.refused.connect(self.banner.show_problem)
        self.draft.changed.connect(self.banner.clear)
        QShortcut(QKeySequence.StandardKey.Undo, self, self.draft.history.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, self.draft.history.redo)

    def show_records(self, model: RecordsModel, *above: QWidget | QLayout) -> None:
        self.view.setModel(model)
        header = self.view.horizontalHeader()
        for column, field in enumerate(model.fields):
            header.resizeSection(
                column, header.sectionSizeHint(column) + self.fontMetrics().height()
            )
            if field.kind in (Kind.TEXT, Kind.PLAYER):
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
            if field.kind is Kind.PLAYER:
                self.view.setItemDelegateForColumn(column, PlayerChooser(model))
        self.view.setCurrentIndex(model.index(0, 0))
        self._tools.addStretch()
        self.lay_out(*above, self.view, self._tools)
        self.size_in_lines(48, 34)
        self.view.setFocus()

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

    def apply(self) -> None:
        self._document.edit(self.draft.tournament, self.windowTitle().lower())

    def _edit(self, change: Callable[[Tournament, int], Tournament]) -> None:
        model, row = self.view.model(), self.view.currentIndex().row()
        before = model.rowCount()
        self.draft.attempt(lambda tournament: change(tournament, row), "row")
        last = model.rowCount() - 1
        self.view.setCurrentIndex(model.index(last if last >= before else min(row, last), 0))
        self.view.setFocus()


def whole_number(text: str) -> int:
    try:
        return int(text.strip().replace("−", "-") or 0)
    except ValueError:
        raise InputError(f"{quoted(text)} is not a whole number.") from None

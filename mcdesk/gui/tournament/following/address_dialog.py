"""Asks for an address, or finds a broadcast. It goes online only when told to search."""

from functools import partial
from typing import TYPE_CHECKING, Never

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from mcdesk.formats.feeds.address import Address
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.labels import Text, tooltip
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.dialog import Button, Dialog
from mcdesk.gui.tournament.following.token_dialog import TokenDialog
from mcdesk.wording import say, say_count

if TYPE_CHECKING:
    from mcdesk.formats.feeds.lichess.api import FoundBroadcast


def _search(words: str) -> list["FoundBroadcast"]:
    """On a worker, which also loads what goes online."""
    from mcdesk.formats.feeds.lichess.api import search

    return search(words)


class AddressDialog(Dialog):
    to_open = Signal(object)  # an Address
    to_update_from = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(say("Open an Address or Broadcast"), parent, Button.Open | Button.Cancel)
        self._found: list[FoundBroadcast] = []
        self.field = QLineEdit(clearButtonEnabled=True)
        self.field.setPlaceholderText(say("An address, or words from a broadcast's name"))
        self.field.setAccessibleName(self.field.placeholderText())
        self.search_button = push_button("", say("Ask Lichess for its official broadcasts"))
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setAlternatingRowColors(True)
        self.list.setAccessibleName(say("Broadcasts"))
        self.list.setHeaderLabels([say("Broadcast"), say("Kind of event"), say("Latest round")])
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.status = Text(muted=True)
        self.update_button = push_button(
            say("&Update the Open Tournament"),
            say("Keep your rules and edits, and follow it there"),
        )
        token_button = push_button(say("&Token…"), say("For when Lichess asks for one"))
        self.buttons.addButton(self.update_button, self.buttons.ButtonRole.ActionRole)
        self.buttons.addButton(token_button, self.buttons.ButtonRole.ResetRole)
        row = QHBoxLayout()
        row.addWidget(self.field, 1)
        row.addWidget(self.search_button)
        lead = say(
            "Paste the address of a Lichess broadcast, or of any PGN, TRF or results page. New "
            "results then come in by themselves."
        )
        self.lay_out(Text(lead, wrap=True), row, self.list, self.status, banner_over=self.list)
        self.size_in_lines(50, 28)
        for column in (1, 2):
            self.list.setColumnWidth(column, 11 * self.fontMetrics().height())

        self._runner = Runner[Never, list["FoundBroadcast"]](self)
        self._runner.succeeded.connect(self._show_found)
        self._runner.failed.connect(self._show_problem)
        self.field.textChanged.connect(self.list.clearSelection)
        self.field.textChanged.connect(self._show_buttons)
        self.list.itemSelectionChanged.connect(self._show_buttons)
        self.list.itemDoubleClicked.connect(self.accept)
        self.search_button.clicked.connect(self._search)
        self.update_button.clicked.connect(self._update)
        token_button.clicked.connect(lambda: TokenDialog(self).open())
        if Address.found_in(copied := QApplication.clipboard().text()):
            self.field.setText(copied.strip())
            self.field.selectAll()
        self._show_buttons()
        self.field.setFocus()

    @property
    def address(self) -> Address | None:
        rows = [self.list.indexOfTopLevelItem(item) for item in self.list.selectedItems()]
        return self._found[rows[0]].address if rows else Address.found_in(self.field.text())

    def accept(self) -> None:
        if address := self.address:
            super().accept()
            self.to_open.emit(address)

    def _update(self) -> None:
        if address := self.address:
            super().accept()
            self.to_update_from.emit(address)

    def _words(self) -> str:
        return "" if Address.found_in(text := self.field.text()) else text.strip()

    def _show_buttons(self) -> None:
        """Enter searches until there is something to open."""
        open_button, is_chosen = self.buttons.button(Button.Open), self.address is not None
        for button in (open_button, self.update_button):
            button.setEnabled(is_chosen)
        self.search_button.setText(
            say("&Search Lichess") if self._words() else say("&Show Current Broadcasts")
        )
        (open_button if is_chosen else self.search_button).setDefault(True)

    def _search(self) -> None:
        self.banner.clear()
        self.status.setText(say("Asking Lichess…"))
        self._runner.call(partial(_search, self._words()))

    def _show_found(self, found: list["FoundBroadcast"]) -> None:
        self.list.clear()
        self._found = found
        for each in found:
            latest = say("{round} (live)", round=each.round) if each.is_live else each.round
            item = QTreeWidgetItem(self.list, [each.name, each.format, latest])
            item.setToolTip(0, tooltip(each.name))
        self.status.setText(say_count("{count:,} broadcast", "{count:,} broadcasts", len(found)))
        if first := self.list.topLevelItem(0):
            self.list.setCurrentItem(first)
            self.list.setFocus(Qt.FocusReason.OtherFocusReason)
        else:
            self.status.setText(
                say("Nothing was found. An unofficial broadcast needs its address.")
            )

    def _show_problem(self, problem: str) -> None:
        self.status.clear()
        self.banner.show_problem(problem)

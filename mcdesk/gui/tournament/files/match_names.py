"""Asks who is who, when an update shares few names with the open tournament."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from mcdesk.errors import InputError
from mcdesk.formats.updating.same_players import FewNamesError, with_other_names
from mcdesk.gui.shared.labels import Headline, Text
from mcdesk.gui.tournament.dialogs.choices import ChoiceBox
from mcdesk.gui.tournament.dialogs.dialog import Button, Dialog
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.widgets import Index, Role
from mcdesk.wording import say, say_count

THEIRS, OWN = range(2)


class MatchNamesDialog(Dialog):
    """Once it is accepted the tournament knows the other names, so an update finds them."""

    def __init__(self, parent: QWidget, document: Document, problem: FewNamesError) -> None:
        super().__init__(say("Match the Names"), parent)
        self._document, self._problem = document, problem
        players = document.tournament.players
        free = sorted(problem.free, key=lambda player: players[player].name.casefold())
        titles: dict[int | None, str] = {None: say("(choose a player)")}
        titles.update((at, players[at].name) for at in free)
        self.table = table = QTableWidget(len(problem.strangers), 2)
        table.setAccessibleName(say("Who is who"))
        table.setHorizontalHeaderLabels([say("In the update"), say("In your tournament")])
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.verticalHeader().hide()
        table.setTabKeyNavigation(False)
        table.setEditTriggers(QTableWidget.EditTrigger.AllEditTriggers)
        table.setItemDelegateForColumn(OWN, _PlayerDelegate(table, titles))
        for row, (name, player) in enumerate(problem.strangers.items()):
            theirs, own = QTableWidgetItem(name), QTableWidgetItem(titles[player])
            theirs.setFlags(Qt.ItemFlag.ItemIsEnabled)
            own.setData(Role.UserRole, player)
            table.setItem(row, THEIRS, theirs)
            table.setItem(row, OWN, own)
        advice = say(
            "If it is the same event, check who is who, and click a name on the right to change "
            "it. Your own spellings stay, and later updates use these matches too."
        )
        self.buttons.button(Button.Ok).setText(say("&Match and Update"))
        headline = Headline(say("Is this the same event?"))
        self.lay_out(headline, Text(str(problem), wrap=True), Text(advice, wrap=True), table)
        self.size_in_lines(40, 30)
        self.buttons.button(Button.Ok).setFocus()

    def apply(self) -> None:
        model, names = self.table.model(), dict[int, str]()
        for row, name in enumerate(self._problem.strangers):
            player = model.index(row, OWN).data(Role.UserRole)
            if player is not None and names.setdefault(player, name) != name:
                own = self._document.tournament.players[player].name
                raise InputError(
                    say(
                        "{name} cannot be both {first} and {second}.",
                        name=own,
                        first=names[player],
                        second=name,
                    )
                )
        if (missing := self._problem.needed - len(names)) > 0:
            raise InputError(
                say_count(
                    "Match at least {count:,} more name.",
                    "Match at least {count:,} more names.",
                    missing,
                )
            )
        self._document.edit(with_other_names(self._document.tournament, names), say("name matches"))


def offer_to_match(
    parent: QWidget, document: Document, problem: FewNamesError, retry: Callable[[], object]
) -> None:
    dialog = MatchNamesDialog(parent, document, problem)
    dialog.accepted.connect(retry)
    dialog.open()


class _PlayerDelegate(QStyledItemDelegate):
    """One list at a time: a list in each row would take seconds in a large Swiss."""

    def __init__(self, parent: QWidget, titles: dict[int | None, str]) -> None:
        super().__init__(parent)
        self._titles = titles

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = ChoiceBox(say("In your tournament"), self._titles)
        editor.setParent(parent)
        editor.activated.connect(lambda: self.commitData.emit(editor))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, ChoiceBox):
            editor.choose(index.data(Role.UserRole))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, ChoiceBox):
            chosen, title = editor.chosen, editor.currentText()
            model.setData(index, chosen, Role.UserRole)
            model.setData(index, title)

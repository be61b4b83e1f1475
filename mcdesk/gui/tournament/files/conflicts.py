"""Lists where a file or a paste disagrees with the open tournament, and asks which to believe."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QListWidget, QListWidgetItem, QWidget

from mcdesk.formats.updating.update import Update
from mcdesk.gui.shared.labels import Headline, Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.dialogs.dialog import Button, Dialog
from mcdesk.wording import say, say_count

ButtonRole = QDialogButtonBox.ButtonRole
MOST_ROWS_IN_SIGHT = 12


class ConflictsDialog(Dialog):
    def __init__(self, parent: QWidget, update: Update, title: str) -> None:
        super().__init__(title, parent, Button.Cancel)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)  # it is asked afterwards
        self._offered, conflicts = update, update.merge.conflicts
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setSpacing(GAP // 4)
        self.list.setAccessibleName(say("Games in which to take the new version"))
        for conflict in conflicts:
            item = QListWidgetItem(update.describe(conflict))
            item.setCheckState(Qt.CheckState.Unchecked)
            self.list.addItem(item)
        self.update_button = self.buttons.addButton(say("&Update"), ButtonRole.AcceptRole)
        self.all_button = self.buttons.addButton(say("Tick &All"), ButtonRole.ResetRole)
        self.all_button.setAutoDefault(False)
        self.all_button.clicked.connect(self._tick_all)
        headline = say_count(
            "{count:,} game differs from yours", "{count:,} games differ from yours", len(conflicts)
        )
        advice = [say("A ticked game takes the new version.")]
        if update.merge.tournament != update.before:
            advice.append(say("Besides these: {news}.", news=update.summary()))
        self.lay_out(Headline(headline), Text(" ".join(advice), wrap=True), self.list)
        self.size_in_lines(50, 12 + min(len(conflicts), MOST_ROWS_IN_SIGHT) * 3 // 2)
        self.update_button.setDefault(True)
        self.list.setFocus()

    @classmethod
    def for_file(cls, parent: QWidget, update: Update, name: str) -> "ConflictsDialog":
        return cls(parent, update, say("Update from {file}", file=name))

    @classmethod
    def for_paste(cls, parent: QWidget, update: Update) -> "ConflictsDialog":
        """Whoever pastes nothing but other results means them as corrections."""
        dialog = cls(parent, update, say("Pasted Results"))
        if update.merge.tournament == update.before:
            dialog._tick_all()
        return dialog

    def settled(self) -> Update:
        """With the ticked games among its changes."""
        merge = self._offered.merge
        return replace(
            self._offered, merge=merge.accepting(merge.conflicts[r] for r in self._ticked())
        )

    def remarks(self) -> list[str]:
        kept = self.list.count() - len(self._ticked())
        stays = say_count(
            "Your version of {count:,} game stays.", "Your version of {count:,} games stays.", kept
        )
        return [stays] * bool(kept)

    def _ticked(self) -> list[int]:
        rows = range(self.list.count())
        return [row for row in rows if self.list.item(row).checkState() is Qt.CheckState.Checked]

    def _tick_all(self) -> None:
        for row in range(self.list.count()):
            self.list.item(row).setCheckState(Qt.CheckState.Checked)

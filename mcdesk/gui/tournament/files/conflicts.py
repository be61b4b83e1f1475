"""Lists where a file disagrees with the open tournament, and asks which to believe."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from mcdesk.formats.updating.update import Update
from mcdesk.gui.shared.labels import Headline, Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count


class ConflictsDialog(QDialog):
    def __init__(self, parent: QWidget, update: Update, file_name: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(say("Update from {file}", file=file_name))
        self.offered = update
        conflicts = update.merge.conflicts
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setSpacing(GAP // 4)
        self.list.setAccessibleName(say("Games in which to take the file's version"))
        for conflict in conflicts:
            item = QListWidgetItem(update.describe(conflict))
            item.setCheckState(Qt.CheckState.Unchecked)
            self.list.addItem(item)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.update_button = buttons.addButton(
            say("&Update"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self.all_button = buttons.addButton(say("Tick &All"), QDialogButtonBox.ButtonRole.ResetRole)
        self.all_button.setToolTip(say("Take the file's version of every game"))

        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        title = say_count(
            "The file disagrees about {count:,} game",
            "The file disagrees about {count:,} games",
            len(conflicts),
        )
        advice = say(
            "Your version stays unless you tick the game. Besides these: {news}.",
            news=update.summary(),
        )
        layout.addWidget(Headline(title))
        layout.addWidget(Text(advice, wrap=True))
        layout.addWidget(self.list, 1)
        layout.addWidget(buttons)
        self.update_button.setDefault(True)
        line = self.fontMetrics().height()
        self.resize(50 * line, 20 * line)
        self.list.setFocus()

        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.all_button.clicked.connect(self._tick_all)

    def ticked(self) -> list[int]:
        rows = range(self.list.count())
        return [row for row in rows if self.list.item(row).checkState() is Qt.CheckState.Checked]

    def tournament(self) -> Tournament:
        merge = self.offered.merge
        return merge.accepting(merge.conflicts[row] for row in self.ticked())

    def _tick_all(self) -> None:
        for row in range(self.list.count()):
            self.list.item(row).setCheckState(Qt.CheckState.Checked)

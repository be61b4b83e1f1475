"""Progress and a Cancel button, for work that turns out to take a while."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QProgressBar, QVBoxLayout, QWidget

from mcdesk.formats.opening.source import Opening
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import say

PATIENCE_MS = 300


class ProgressDialog(QDialog):
    """Not QProgressDialog, which runs the event loop from inside `setValue`."""

    def __init__(self, parent: QWidget, runner: Runner, what: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("mcdesk")
        self.setMinimumWidth(48 * GAP)
        self.bar = QProgressBar(maximum=0)
        self.bar.setAccessibleName(say("Progress"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.button = buttons.button(QDialogButtonBox.StandardButton.Cancel)
        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        for widget in (Text(what, wrap=True), self.bar, buttons):
            layout.addWidget(widget)
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._open_unless_shown)
        self._delay.start(PATIENCE_MS)
        buttons.rejected.connect(self.reject)
        self.rejected.connect(runner.cancel)
        runner.busy_changed.connect(self._end)

    def show_step(self, step: Opening) -> None:
        """Without a share to show, the bar just moves."""
        self.bar.setMaximum(step.total if 0 < step.done < step.total else 0)
        self.bar.setValue(step.done)

    def _open_unless_shown(self) -> None:
        if not self.isVisible():
            self.open()

    def _end(self, busy: bool) -> None:
        if not busy:
            self._delay.stop()
            self.hide()
            self.deleteLater()

"""The frame that the tournament's dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QVBoxLayout, QWidget

from mcdesk.errors import InputError
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP

Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """OK calls `apply`. If that refuses, the dialog stays open with the reason."""

    def __init__(
        self, title: str, parent: QWidget, buttons: Button = Button.Ok | Button.Cancel
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.banner = Banner()
        self.buttons = QDialogButtonBox(buttons)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def lay_out(self, *parts: QWidget | QLayout) -> None:
        column = QVBoxLayout(self)
        column.setSpacing(GAP)
        for part in (*parts, self.banner, self.buttons):
            column.addLayout(part) if isinstance(part, QLayout) else column.addWidget(part)

    def size_in_lines(self, wide: int, high: int) -> None:
        line, screen = self.fontMetrics().height(), self.screen().availableSize()
        self.resize(min(wide * line, screen.width()), min(high * line, screen.height() - 5 * GAP))

    def apply(self) -> None:
        """Raises InputError to refuse."""

    def accept(self) -> None:
        try:
            self.apply()
        except InputError as error:
            self.banner.show_problem(str(error))
        else:
            super().accept()

    def done(self, result: int) -> None:
        # Their threads must not outlive them, and closing should not wait: the parent takes over.
        for runner in self.findChildren(Runner):
            runner.cancel()
            runner.setParent(self.parent())
        super().done(result)

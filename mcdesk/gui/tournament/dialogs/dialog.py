"""The frame that the tournament's dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from mcdesk.engine.checkpoints import PULSE
from mcdesk.errors import InputError
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.paced import Paced
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import say

Button = QDialogButtonBox.StandardButton
RETRY_MS = 200  # until a change that waits for the user is tried again


class Dialog(Paced, QDialog):
    """OK calls `apply`. If that refuses, the dialog stays open with the reason."""

    def __init__(
        self, title: str, parent: QWidget, buttons: Button = Button.Ok | Button.Cancel
    ) -> None:
        PULSE.begin()  # building it makes a long turn
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.banner = Banner()
        self.buttons = QDialogButtonBox(buttons)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def lay_out(self, *parts: QWidget | QLayout, banner_over: QWidget | None = None) -> None:
        """Without a large part to float over, the banner comes below all the fields."""
        column = QVBoxLayout(self)
        column.setSpacing(GAP)
        for part in parts:
            column.addLayout(part) if isinstance(part, QLayout) else column.addWidget(part)
        self.banner.float_over(banner_over) if banner_over else column.addWidget(self.banner)
        column.addWidget(self.buttons)

    def offer_more(self, show: Callable[[], None]) -> QPushButton:
        """For settings that few events need. The button goes once it has shown them."""
        button = self.buttons.addButton(say("More Optio&ns"), QDialogButtonBox.ButtonRole.ResetRole)
        button.setAutoDefault(False)
        button.clicked.connect(button.hide)
        button.clicked.connect(show)
        return button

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
        for runner in self.findChildren(Runner):
            runner.retire(self.parent() or self)
        super().done(result)


def side_by_side(*widgets: QWidget) -> QHBoxLayout:
    """For one row of a form."""
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget, 1)
    return row


def open_dialog(widget: QWidget) -> QDialog | None:
    """One that holds up this widget's window. Another window's dialogs do not."""
    dialogs = widget.window().findChildren(QDialog)
    return next((dialog for dialog in dialogs if dialog.isVisible() and dialog.isModal()), None)


def is_user_deciding(widget: QWidget) -> bool:
    """Then nothing may change the tournament, since OK or a menu's choice would undo that."""
    return bool(open_dialog(widget) or QApplication.activePopupWidget())

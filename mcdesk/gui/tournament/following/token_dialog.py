"""Asks for a Lichess token, and says how to make one."""

import html
from functools import partial
from typing import Never

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.feeds.address import lichess_server
from mcdesk.formats.feeds.lichess import token
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.dialog import Button, Dialog
from mcdesk.wording import say


class TokenDialog(Dialog):
    def __init__(self, parent: QWidget, cause: str = "") -> None:
        super().__init__(say("Lichess Token"), parent)
        self._is_kept = False
        self.field = QLineEdit(echoMode=QLineEdit.EchoMode.Password, placeholderText="lip_…")
        self.field.setAccessibleName(say("Lichess Token"))
        steps = say(
            "A token is free. Log in on the page below, leave only the right to read studies and "
            "broadcasts on, and create the token. Then paste it here."
        )
        page = html.escape(f"{lichess_server()}/{token.PAGE_TO_MAKE}")
        link = QLabel(f'<a href="{page}">{html.escape(say("Make a token at lichess.org"))}</a>')
        link.setOpenExternalLinks(True)
        link.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        promise = say("It is kept in your system's keyring, and is sent to Lichess only.")
        forget = push_button(say("&Forget the Token"), say("Remove it from this computer"))
        self.buttons.addButton(forget, self.buttons.ButtonRole.ResetRole)
        self.lay_out(
            Text(f"{cause} {steps}".strip(), wrap=True),
            link,
            self.field,
            Text(promise, muted=True, wrap=True),
        )
        self.setMinimumWidth(30 * self.fontMetrics().height())
        self.buttons.button(Button.Ok).setDefault(True)
        self.field.setFocus()
        self._runner = Runner[Never, bool](self)
        self._runner.succeeded.connect(self._finish)
        self._runner.failed.connect(self.banner.show_problem)
        self.field.textChanged.connect(self._start_again)
        forget.clicked.connect(self._forget)

    def accept(self) -> None:
        if self._is_kept:
            QDialog.accept(self)
            return
        try:
            self._runner.call(partial(token.keep, token.checked(self.field.text().strip())))
        except InputError as error:
            self.banner.show_problem(str(error))

    def _start_again(self) -> None:
        self._is_kept = False
        self.banner.clear()

    def _forget(self) -> None:
        self.field.clear()
        self._runner.call(partial(token.keep, ""))

    def _finish(self, is_in_keyring: bool) -> None:
        self._is_kept = bool(self.field.text())
        if not self._is_kept:
            self.reject()
        elif is_in_keyring:
            self.accept()
        else:
            self.banner.show_note(
                say("No keyring could be used, so the token is kept only until you quit mcdesk.")
            )
            self.buttons.button(Button.Ok).setText(say("Continue"))

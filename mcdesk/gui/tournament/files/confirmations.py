"""What the user is asked before work could be lost."""

from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from mcdesk.wording import say

ButtonRole = QMessageBox.ButtonRole


class Decision(Enum):
    KEEP = auto()
    DISCARD = auto()
    MERGE = auto()
    OVERWRITE = auto()
    SAVE_A_COPY = auto()
    CANCEL = auto()


def ask_to_save(parent: QWidget, name: str, *, file_is_gone: bool) -> Decision:
    detail = say("If you do not, they will be lost.")
    if file_is_gone:
        detail = say("Its file has been deleted or moved, so this window may have the only copy.")
    return _ask(
        parent,
        say("Save the changes to “{name}”?", name=name),
        detail,
        {Decision.KEEP: say("&Save"), Decision.DISCARD: say("&Discard")},
    )


def ask_to_restore(parent: QWidget, name: str) -> Decision:
    """After CANCEL, the next start asks again."""
    return _ask(
        parent,
        say("Restore the unsaved work on “{name}”?", name=name),
        say("mcdesk did not close normally."),
        {
            Decision.KEEP: say("&Restore"),
            Decision.DISCARD: say("&Discard"),
            Decision.CANCEL: say("&Later"),
        },
    )


def ask_to_drop_report(parent: QWidget) -> bool:
    buttons = {Decision.CANCEL: say("Cancel"), Decision.DISCARD: say("&Discard")}
    question = say("Quit before the file is saved?")
    detail = say("A card, a sheet or a report is still being made.")
    return _ask(parent, question, detail, buttons) is Decision.DISCARD


def ask_about_changed_file(parent: QWidget, path: Path, why_no_merge: str) -> Decision:
    detail = say(
        "Merge keeps both its changes and yours. Overwrite loses its changes. "
        "Save a Copy leaves it as it is."
    )
    buttons = {
        Decision.MERGE: say("&Merge"),
        Decision.SAVE_A_COPY: say("Save a &Copy…"),
        Decision.OVERWRITE: say("&Overwrite"),
    }
    if why_no_merge:
        del buttons[Decision.MERGE]
        detail = say("It cannot be merged with your version. {reason}", reason=why_no_merge)
    question = say("Another window or program has changed {file}.", file=path.name)
    return _ask(parent, question, detail, buttons)


def _ask(parent: QWidget, question: str, detail: str, titles: dict[Decision, str]) -> Decision:
    """Enter gives the first, which must lose nothing."""
    roles = {
        Decision.DISCARD: ButtonRole.DestructiveRole,
        Decision.OVERWRITE: ButtonRole.DestructiveRole,
        Decision.CANCEL: ButtonRole.RejectRole,
    }
    box = QMessageBox(QMessageBox.Icon.Question, "mcdesk", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setInformativeText(detail)
    titles.setdefault(Decision.CANCEL, say("Cancel"))
    buttons = {
        decision: box.addButton(title, roles.get(decision, ButtonRole.AcceptRole))
        for decision, title in titles.items()
    }
    box.setDefaultButton(next(iter(buttons.values())))
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    return next((each for each, button in buttons.items() if button is clicked), Decision.CANCEL)

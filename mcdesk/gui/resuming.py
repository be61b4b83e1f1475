"""What the windows show at the start: work that a crash left, and the files that were open."""

from functools import partial
from pathlib import Path
from typing import NamedTuple, Never

from PySide6.QtCore import QObject, Signal

from mcdesk.errors import InputError
from mcdesk.formats.saved import is_lesson
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.dialog import is_user_deciding
from mcdesk.gui.tournament.files import recent
from mcdesk.gui.tournament.files.autosave import RecoveryCopy, UnsavedWork, abandoned_copies
from mcdesk.gui.tournament.files.confirmations import Decision, ask_to_restore
from mcdesk.gui.tournament.files.saved_file import SavedFile, read_saved
from mcdesk.gui.window import Window
from mcdesk.gui.windows import Windows
from mcdesk.wording import say


class _Leftovers(NamedTuple):
    unsaved: dict[RecoveryCopy, UnsavedWork]
    files: list[SavedFile]
    problems: list[str]


def _read_leftovers(paths: list[Path]) -> _Leftovers:
    """On a worker."""
    left = _Leftovers({}, [], [])
    for copy in abandoned_copies():
        try:
            left.unsaved[copy] = copy.read()
        except InputError as error:
            left.problems.append(
                say(
                    "The unsaved work in {file} did not open. {problem}",
                    file=copy.path,
                    problem=error,
                )
            )
    for path in paths:
        try:
            left.files.append(read_saved(path))
        except InputError as error:
            left.problems.append(say("Your last tournament did not open. {problem}", problem=error))
    return left


class Resumer(QObject):
    finished = Signal()

    def __init__(self, windows: Windows, path: Path | None) -> None:
        """`path` is the file that this start was asked to open."""
        self._first = windows.all[0]
        super().__init__(self._first)
        self._windows, self._path, self._taken = windows, path, list[Window]()
        self._had_several = len(last := recent.last_windows()) > 1
        paths = [] if path and not is_lesson(path) else [*dict.fromkeys(filter(None, last))]
        self.runner = Runner[Never, _Leftovers](self)
        self.runner.succeeded.connect(self._show)
        self.runner.failed.connect(self._first.banner.show_problem)
        self.runner.failed.connect(self.finished)
        self.runner.call(partial(_read_leftovers, paths))

    def _show(self, left: _Leftovers) -> None:
        first, path, tab = self._first, self._path, self._first.current_tab
        document = first.tournament.document
        if document.snapshot.opening or document.modified or is_user_deciding(first):
            self._taken.append(first)  # the user was quicker
        for copy, work in left.unsaved.items():
            self._offer(copy, work)
        if self._had_several or not self._taken:
            for file in left.files:
                if not self._is_open(file.path):
                    self._free_window().tournament.files.show_saved(file)
        if not document.modified:
            first.open_tab(tab)
        if path and not self._is_open(path):
            (first if is_lesson(path) else self._free_window()).open_file(path)
        if left.problems:
            first.tournament.banner.show_problem("\n".join(left.problems))
        self.finished.emit()

    def _offer(self, copy: RecoveryCopy, work: UnsavedWork) -> None:
        if not (lock := copy.lock()):  # another start is asking about it
            return
        decision = ask_to_restore(self._first, work.tournament.name)
        if decision is Decision.DISCARD or (
            decision is Decision.KEEP and self._free_window().tournament.files.restore(work)
        ):
            copy.remove()
        lock.unlock()

    def _is_open(self, path: Path) -> bool:
        return any(window.tournament.files.saver.is_own(path) for window in self._windows.all)

    def _free_window(self) -> Window:
        self._taken.append(self._windows.add() if self._taken else self._first)
        return self._taken[-1]

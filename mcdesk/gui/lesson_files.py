"""Save and Open on the lesson tabs."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QMessageBox, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.files import write_atomically
from mcdesk.formats.saved import LESSON_SUFFIX, is_lesson
from mcdesk.formats.saved import lesson as lesson_file
from mcdesk.gui.lesson_copy import LessonCopy, Parts
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.dialogs import ask_what_to_open, ask_where_to_save, message_box
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.wording import say

Answer = QMessageBox.StandardButton


class LessonFiles(QObject):
    changed = Signal()  # `path` or `modified` may have

    def __init__(self, window: QWidget, lesson: Lesson, banner: Banner) -> None:
        super().__init__(window)
        self._window, self._lesson, self._banner = window, lesson, banner
        self.path: Path | None = None
        self._saved: Parts = {}
        self._copy = LessonCopy(self, lesson, banner)
        lesson.kept.connect(self.changed)
        self.menu = QMenu(say("&File"), window)
        self.menu.addAction(say("&New Lesson"), QKeySequence.StandardKey.New, self.new)
        self.menu.addAction(say("&Open Lesson…"), QKeySequence.StandardKey.Open, self.choose)
        self.menu.addSeparator()
        self.menu.addAction(say("&Save Lesson"), QKeySequence.StandardKey.Save, self.save)
        self.menu.addAction(say("Sa&ve Lesson As…"), "Ctrl+Shift+S", self.save_as)

    @property
    def modified(self) -> bool:
        return self.path is not None and _whole(self._lesson.parts) != _whole(self._saved)

    def resume(self) -> None:
        """Before any page is built. Later calls do nothing."""
        self._copy.restore()

    def take_over(self, other: "LessonFiles") -> None:
        """After `other.finish`, since the parts come from the copy."""
        self.resume()
        self.path, self._saved = other.path, other._saved
        self._lesson.restarted.emit()
        self.changed.emit()

    def finish(self) -> None:
        self._copy.write_now()

    def may_close(self) -> bool:
        """The lesson comes back at the next start, but its file would stay behind unnoticed."""
        if not (self.path and self.modified):
            return True
        return self._offer_to_save(say("Save the changes to {file}?", file=self.path.name))

    def new(self) -> None:
        if self._may_replace():
            self._take({}, None)

    def choose(self) -> None:
        title, kind = say("Open a Lesson"), say("mcdesk lesson")
        if path := ask_what_to_open(self._window, title, kind, LESSON_SUFFIX):
            self.open(path)

    def open(self, path: Path) -> None:
        self.resume()
        try:
            lesson_file.load(path)  # first, so that a bad file asks no question
            if self._may_replace():
                self._take(lesson_file.load(path), path.absolute())  # the answer may have saved it
        except InputError as error:
            self._banner.show_problem(str(error))

    def save(self) -> bool:
        """It asks for a name if the file has changed since it was opened here."""
        if self.path is None:
            return self.save_as()
        try:
            is_as_we_left_it = not self.path.exists() or lesson_file.load(self.path) == self._saved
        except InputError:
            is_as_we_left_it = False
        if is_as_we_left_it:
            return self._save_to(self.path)
        self._banner.show_problem(
            say("{name} was changed elsewhere. Replace it, or save a copy.", name=self.path.name)
        )
        return self._ask_and_save(say("{name} copy", name=self.path.stem))

    def save_as(self) -> bool:
        return self._ask_and_save(self.path.stem if self.path else say("lesson"))

    def _ask_and_save(self, name: str) -> bool:
        path = ask_where_to_save(self._window, name, say("mcdesk lesson"), LESSON_SUFFIX)
        if path and not is_lesson(path):  # it could be a tournament's file
            self._banner.show_problem(
                say("Not saved: a lesson's name ends in {suffix}.", suffix=LESSON_SUFFIX)
            )
            return False
        return self._save_to(path.absolute()) if path else False

    def _save_to(self, path: Path) -> bool:
        try:
            write_atomically(path, lesson_file.write(_whole(self._lesson.parts)))
        except InputError as error:
            self._banner.show_problem(str(error))
            return False
        self.path, self._saved = path, _whole(self._lesson.parts)
        self._banner.clear()
        self.changed.emit()
        return True

    def _take(self, parts: Parts, path: Path | None) -> None:
        self.path, self._saved = path, parts
        self._banner.clear()
        self._lesson.replace(parts)
        self._copy.note_all()
        self.changed.emit()

    def _may_replace(self) -> bool:
        """A set-up is soon made again, but what the class counted is not."""
        if not self.modified and all(
            self._lesson.part(kind) in (kind(), self._saved.get(kind))
            for kind in lesson_file.CLASS_DATA.values()
        ):
            return True
        question = say("Save this lesson first? If you do not, what was entered will be lost.")
        return self._offer_to_save(question)

    def _offer_to_save(self, question: str) -> bool:
        box = message_box(self._window, QMessageBox.Icon.Question, question)
        box.setStandardButtons(Answer.Save | Answer.Discard | Answer.Cancel)
        box.button(Answer.Discard).setText(say("&Discard"))
        answer = box.exec()
        return self.save() if answer == Answer.Save else answer == Answer.Discard


def _whole(parts: Parts) -> Parts:
    """With the pages that were never touched, so that a file means the same if defaults change."""
    return {kind: parts[kind] if kind in parts else kind() for kind in lesson_file.PARTS.values()}

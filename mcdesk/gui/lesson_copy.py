"""The copy that brings the lesson back after a restart."""

import itertools
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from mcdesk.assets import user_folder
from mcdesk.buffon.classroom import Classroom
from mcdesk.errors import InputError
from mcdesk.formats.files import make_folder, read_bytes, write_atomically
from mcdesk.formats.saved import LESSON_SUFFIX, throws
from mcdesk.formats.saved import lesson as lesson_file
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.runner import Runner
from mcdesk.wording import say

DELAY_MS = 300
Parts = Mapping[type, object]


class LessonCopy(QObject):
    """It writes only the parts that changed here, so that a second window undoes nothing."""

    def __init__(self, parent: QObject, lesson: Lesson, banner: Banner) -> None:
        super().__init__(parent)
        self._lesson, self._banner = lesson, banner
        self._folder = user_folder()
        self._restored = False
        self._unwritten: set[type] = set()
        self._writing: set[type] = set()
        self._runner = Runner(self)  # a disk can take long to confirm a write
        self._runner.succeeded.connect(self._forget_written)
        self._runner.failed.connect(self._warn)
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._start)
        lesson.kept.connect(self._note)

    def restore(self) -> None:
        if not self._restored:
            self._restored = True
            try:
                self._lesson.parts = _read_copy(self._folder)
            except InputError as error:
                self._banner.show_problem(
                    say(
                        "Your last lesson did not open. {reason} The file stays in {folder}.",
                        reason=error,
                        folder=self._folder,
                    )
                )

    def note_all(self) -> None:
        self._unwritten.update(lesson_file.PARTS.values())
        self._start()

    def write_now(self) -> None:
        self._timer.stop()
        self._runner.shut_down()
        if self._unwritten or self._writing:
            try:
                _update_copy(self._folder, self._changes())
                self._forget_written()
            except InputError as error:
                self._warn(str(error))

    def _note(self, part: object) -> None:
        self._unwritten.add(type(part))
        if not self._timer.isActive():  # restarting it would let steady typing put it off for ever
            self._timer.start()

    def _start(self) -> None:
        if self._runner.busy:  # two writes must not overtake each other
            self._timer.start()
        else:
            self._runner.call(partial(_update_copy, self._folder, self._changes()))

    def _changes(self) -> Parts:
        self._writing |= self._unwritten
        self._unwritten.clear()
        return {kind: self._lesson.part(kind) for kind in self._writing}

    def _forget_written(self) -> None:
        self._writing.clear()

    def _warn(self, reason: str) -> None:
        self._banner.show_problem(
            say("This lesson will be lost on exit unless you save it. {reason}", reason=reason)
        )


def _copy_in(folder: Path) -> Path:
    return folder / f"last-lesson{LESSON_SUFFIX}"


def _read_copy(folder: Path) -> dict[type, object]:
    if _copy_in(folder).exists():
        return lesson_file.load(_copy_in(folder))
    older = folder / "real-throws.json"  # all that the first release kept of a lesson
    return {Classroom: throws.decode(read_bytes(older))} if older.exists() else {}


def _update_copy(folder: Path, changes: Parts) -> None:
    """On a worker, except at the end."""
    copy = _copy_in(make_folder(folder))
    try:
        parts = _read_copy(folder)
    except InputError:
        parts = {}
        if copy.exists():
            names = (copy.with_stem(f"unreadable-lesson-{n}") for n in itertools.count(1))
            write_atomically(next(name for name in names if not name.exists()), read_bytes(copy))
    write_atomically(copy, lesson_file.write({**parts, **changes}))

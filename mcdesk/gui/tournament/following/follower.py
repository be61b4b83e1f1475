"""Polls a feed for as long as the user follows it, and offers what is new."""

import time
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.feeds.feed import Feed, FeedError
from mcdesk.formats.opening.source import Opening
from mcdesk.formats.tables.guidance import NO_GUIDANCE, Guidance
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.dialog import RETRY_MS, is_user_deciding
from mcdesk.gui.tournament.following.check import Check, compare, poll
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.wording import say

MS_A_SECOND = 1000.0
PATIENCE = 2.0  # seconds; a fault that is gone sooner, as while a file is written, is not shown
AFTER_AN_EDIT = 10.0  # the seconds until an unchanged feed is compared again, as after an Undo


class Follower(QObject):
    """After any fault the tournament stays as it is, and the feed is tried again."""

    offered = Signal(object)  # an Update of the present tournament, which may be taken at once
    changed = Signal()  # the feed, the trouble or the time of the last good read

    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent)
        self._widget, self._document = parent, document
        self.feed: Feed | None = None
        self.read_at: float | None = None  # when the tournament was last known to be up to date
        self.trouble = ""
        self.last: Check | None = None  # that had a reply
        self._guidance, self._failures, self._failing_for = NO_GUIDANCE, 0, 0.0
        self._seen = self._compared = document.tournament
        self._runner = Runner[Opening, Check](self)
        self._next = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._editing = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._poll)
        self._runner.succeeded.connect(self._receive)
        self._runner.failed.connect(self._receive_failure)
        document.follow(self._follow)

    def start(self, feed: Feed, guidance: Guidance, *, was_just_read: bool = False) -> None:
        self.halt()
        self.feed, self._guidance = feed, guidance
        self.read_at = time.time() if was_just_read else None
        self.trouble, self.last, self._failures, self._failing_for = "", None, 0, 0.0
        self._wait(feed.pause if was_just_read else 0)
        self.changed.emit()

    def stop(self) -> None:
        self.halt()
        self.feed, self.last, self.trouble = None, None, ""
        self.changed.emit()

    def halt(self) -> None:
        """For a window that closes, and will follow again at the next start."""
        self._next.stop()
        self._runner.cancel()

    @property
    def is_resting(self) -> bool:
        return self._next.isActive()

    def hurry(self) -> None:
        if self.is_resting:
            self._next.stop()
            self._poll()

    def _wait(self, seconds: float) -> None:
        self._next.start(round(seconds * MS_A_SECOND))

    def _follow(self, snapshot: Snapshot) -> None:
        if snapshot.edits.present is not self._seen:
            self._seen = snapshot.edits.present
            self._editing.start(round(AFTER_AN_EDIT * MS_A_SECOND))

    def _poll(self) -> None:
        if self.feed:
            present = self._document.tournament
            is_due = present is not self._compared and not self._editing.isActive()
            known = None if is_due else self.last
            self._runner.start(partial(poll, present, self.feed, self._guidance, known))

    def _receive(self, check: Check) -> None:
        present, update = self._document.tournament, check.update
        if update and check.reply and update.before is not present:  # edited in the meantime
            self._runner.start(partial(compare, present, check.reply, self._guidance))
        elif update and self._must_wait(changes=update.merge.tournament != present):
            self._show_trouble(
                say("New results wait until you have finished what you are editing.")
            )
            self._runner.hand_on(check, RETRY_MS)
        else:
            if update:
                self.offered.emit(update)
            if update or (check.problem and check.reply):
                self.last, self._compared = check._replace(update=None), self._document.tournament
            self._fail(check) if check.problem else self._succeed()

    def _must_wait(self, *, changes: bool) -> bool:
        view = QApplication.focusWidget()
        while view and not isinstance(view, QAbstractItemView):
            view = view.parentWidget()
        is_typing = (
            isinstance(view, QAbstractItemView)
            and view.state() is QAbstractItemView.State.EditingState
        )
        return changes and (is_typing or is_user_deciding(self._widget))

    def _receive_failure(self, problem: str) -> None:
        self._fail(Check(None, problem=InputError(problem)))

    def _succeed(self) -> None:
        if self.feed:
            self.read_at, self.trouble, self._failures, self._failing_for = time.time(), "", 0, 0.0
            self._wait(self.feed.pause)
            self.changed.emit()

    def _fail(self, check: Check) -> None:
        if self.feed:
            self._failures += 1
            asked = check.problem.wait if isinstance(check.problem, FeedError) else 0.0
            pause = max(self.feed.pause_after(self._failures), asked)
            self._failing_for += pause
            self._wait(pause)
            if self._failing_for > PATIENCE:
                self._show_trouble(
                    say(
                        "{problem} The results stay as they were, and mcdesk keeps trying.",
                        problem=check.trouble,
                    )
                )

    def _show_trouble(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self.changed.emit()

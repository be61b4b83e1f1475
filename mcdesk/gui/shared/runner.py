"""The one bridge between work on a thread and widgets."""

import logging
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from mcdesk.errors import InputError

Work = Callable[[], Iterable[object]]

MS_BETWEEN_RESULTS = 50
WORKER_NICENESS = 5  # so that the window gets a core when it needs one

log = logging.getLogger(__name__)


class Runner(QObject):
    """Runs one piece of work at a time: a generator of ever more complete results.

    It forwards the first result, about 20 a second after that, and always the last, so each must
    stand alone. Starting or cancelling never waits; it raises a ticket number, and whatever
    arrives with an older ticket is dropped. Methods and signals belong to the GUI thread.
    """

    result = Signal(object)
    finished = Signal()
    failed = Signal(str)
    busy_changed = Signal(bool)
    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ticket = 0
        self._busy = False
        self._work: Work = tuple
        self._threads: list[threading.Thread] = []
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._launch)
        self._mailbox: deque[object] = deque(maxlen=1)  # the newest result not yet forwarded
        self._collecting = QTimer(self, interval=MS_BETWEEN_RESULTS)
        self._collecting.timeout.connect(self._collect)
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._busy

    def start(self, work: Work, delay_ms: int = 0) -> None:
        """Drops the old work at once. A delay lets quick edits share one restart."""
        self._drop_work()
        self._work = work
        self._delay.start(delay_ms)
        self._set_busy(True)

    def cancel(self) -> None:
        self._drop_work()
        self._set_busy(False)

    def shut_down(self) -> None:
        """Waits for the threads, which must end before the widgets go. Only for closing."""
        self.cancel()
        for thread in self._threads:
            thread.join()

    def _drop_work(self) -> None:
        self._ticket += 1
        self._delay.stop()
        self._collecting.stop()
        self._mailbox = deque(maxlen=1)

    def _launch(self) -> None:
        thread = threading.Thread(
            target=self._run, args=(self._work, self._ticket, self._mailbox), name="mcdesk-runner"
        )
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        thread.start()

    def _run(self, work: Work, ticket: int, mailbox: deque[object]) -> None:
        """On the worker thread."""
        if sys.platform == "linux":  # where it holds for this thread and those it starts
            os.nice(WORKER_NICENESS)
        problem = None
        try:
            for number, result in enumerate(work()):
                if ticket != self._ticket:
                    return
                if number:
                    mailbox.append(result)
                else:
                    self._posted.emit((ticket, self._begin, result))
        except InputError as error:
            problem = str(error)
        except Exception as error:
            log.exception("Work on a runner failed")
            problem = f"Something went wrong ({error!r}). The log has the details."
        self._posted.emit((ticket, lambda _: self._collect(), None))
        self._posted.emit((ticket, self._end, problem))

    def _deliver(self, message: tuple[int, Callable[[object], None], object]) -> None:
        ticket, receive, value = message
        if ticket == self._ticket:
            receive(value)

    def _begin(self, first: object) -> None:
        self._collecting.start()
        self.result.emit(first)

    def _collect(self) -> None:
        if self._mailbox:
            self.result.emit(self._mailbox.pop())

    def _end(self, problem: str | None) -> None:
        self._collecting.stop()
        self._set_busy(False)
        if problem is None:
            self.finished.emit()
        else:
            self.failed.emit(problem)

    def _set_busy(self, busy: bool) -> None:
        if busy != self._busy:
            self._busy = busy
            self.busy_changed.emit(busy)

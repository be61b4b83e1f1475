"""The one bridge between work on a thread and widgets."""

import logging
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import CancelledError
from functools import partial
from typing import Any, Generic, Never, Protocol, cast

from PySide6.QtCore import QObject, Qt, QTimer, Signal, SignalInstance
from typing_extensions import TypeVar

from mcdesk.engine.checkpoints import PULSE, STOP, checkpoint
from mcdesk.errors import InputError
from mcdesk.gui.shared.polite_timer import PoliteTimer
from mcdesk.wording import say

ValueT = TypeVar("ValueT")
ProgressT = TypeVar("ProgressT", default=Any)
ResultT = TypeVar("ResultT", default=Any)
Work = Callable[[], Iterable[ProgressT]]

MS_BETWEEN_REPORTS = 50
WORKER_NICENESS = 5  # so that the window gets a core when it needs one

log = logging.getLogger(__name__)


class SignalOf(Protocol[ValueT]):
    """A `Signal(object)` as the type checker should see it, so that it checks the slots."""

    def connect(
        self, slot: Callable[[ValueT], object] | Callable[[], object] | SignalInstance, /
    ) -> object: ...

    def emit(self, value: ValueT, /) -> None: ...


class Runner(QObject, Generic[ProgressT, ResultT]):
    """Runs one piece of work at a time: a generator, or a plain function.

    What a generator yields is progress. The first is forwarded, about 20 a second after that, and
    always the last, so each must stand alone. What the work returns is its result.

    Starting or cancelling never waits; it raises a ticket number, and whatever arrives with an
    older ticket is dropped. Methods and signals belong to the GUI thread.
    """

    progressed = cast("SignalOf[ProgressT]", Signal(object))
    succeeded = cast("SignalOf[ResultT]", Signal(object))
    failed = Signal(str)
    busy_changed = Signal(bool)
    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ticket = 0
        self._stop = threading.Event()
        self._busy = False
        self._work: Work[ProgressT] = tuple
        self._threads: list[threading.Thread] = []
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._launch)
        self._mailbox: deque[ProgressT] = deque(maxlen=1)  # the newest, not yet forwarded
        self._collecting = PoliteTimer(self, self._collect)
        self._pulse = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._pulse.timeout.connect(PULSE.beat)
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._busy

    def start(self, work: Work[ProgressT], delay_ms: int = 0) -> None:
        """Drops the old work at once. A delay lets quick edits share one restart."""
        self._drop_work()
        self._work = work
        self._delay.start(delay_ms)
        PULSE.begin()
        self._pulse.start(round(1000 * PULSE.SECONDS))
        self._set_busy(True)

    def call(self, function: Callable[[], ResultT], delay_ms: int = 0) -> None:
        """For work with no progress to show. Once begun it runs to its end, so keep it short."""

        def work() -> Generator[Never, None, ResultT]:
            yield from ()
            return function()

        self.start(work, delay_ms)

    def hand_on(self, result: ResultT, delay_ms: int) -> None:
        """`succeeded` brings it later, unless it is cancelled meanwhile."""
        self.call(lambda: result, delay_ms)

    def cancel(self) -> None:
        self._drop_work()
        self._set_busy(False)

    def retire(self, heir: QObject) -> None:
        """For when its owner goes before the window: a thread may still be on its last step."""
        self.blockSignals(True)
        self._delay.blockSignals(True)  # its owner can no longer start anything
        self.cancel()
        if any(thread.is_alive() for thread in self._threads):
            self.setParent(heir)

    def shut_down(self) -> None:
        """Waits for the threads, which must end before the widgets go. Only for closing."""
        self.cancel()
        for thread in self._threads:
            thread.join()

    def _drop_work(self) -> None:
        self._ticket += 1
        self._stop.set()
        self._stop = threading.Event()
        self._delay.stop()
        self._collecting.stop()
        self._pulse.stop()
        self._mailbox = deque(maxlen=1)

    def _launch(self) -> None:
        run = partial(self._run, self._work, self._ticket, self._mailbox, self._stop)
        thread = threading.Thread(target=run, name="mcdesk-runner")
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        thread.start()

    def _run(
        self, work: Work[ProgressT], ticket: int, mailbox: deque[ProgressT], stop: threading.Event
    ) -> None:
        """On the worker thread."""
        STOP.set(stop)
        if sys.platform == "linux":  # where it holds for this thread and those it starts
            os.nice(WORKER_NICENESS)
        report: Callable[[ProgressT], None] = partial(self._report_first, ticket)
        try:
            steps = iter(work())
            while True:
                checkpoint()
                report(next(steps))
                report = mailbox.append
        except CancelledError:
            return
        except StopIteration as end:
            ending = partial(self._succeed, end.value)
        except InputError as error:
            ending = partial(self._fail, str(error))
        except Exception as error:
            log.exception("Work on a runner failed")
            problem = say("Something went wrong ({error!r}). The log has the details.", error=error)
            ending = partial(self._fail, problem)
        self._post(ticket, self._collect)  # apart, because whoever gets it may start other work
        self._post(ticket, ending)

    def _report_first(self, ticket: int, first: ProgressT) -> None:
        """It changes the most on screen, which is painted sooner while the worker rests."""
        shown = threading.Event()
        self._post(ticket, self._begin, first, shown)
        shown.wait(MS_BETWEEN_REPORTS / 1000)

    def _post(self, ticket: int, receive: Callable[..., None], *values: object) -> None:
        self._posted.emit((ticket, partial(receive, *values)))

    def _deliver(self, message: tuple[int, Callable[[], None]]) -> None:
        ticket, receive = message
        if ticket == self._ticket:
            receive()

    def _begin(self, first: ProgressT, shown: threading.Event) -> None:
        self._collecting.every(MS_BETWEEN_REPORTS)
        QTimer.singleShot(0, self, shown.set)
        self.progressed.emit(first)

    def _collect(self) -> None:
        if self._mailbox:
            self.progressed.emit(self._mailbox.pop())

    def _succeed(self, result: ResultT) -> None:
        self.cancel()
        self.succeeded.emit(result)

    def _fail(self, problem: str) -> None:
        self.cancel()
        self.failed.emit(problem)

    def _set_busy(self, busy: bool) -> None:
        if busy != self._busy:
            self._busy = busy
            self.busy_changed.emit(busy)

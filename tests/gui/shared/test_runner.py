import itertools
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mcdesk.engine.batches import in_order
from mcdesk.engine.checkpoints import checkpoint
from mcdesk.errors import InputError
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.runner import Runner


class Listener(QWidget):
    def __init__(self):
        super().__init__()
        self.runner = Runner(self)
        self.bar = RunBar(self.runner, [10, 10**10], 10)
        QVBoxLayout(self).addWidget(self.bar)
        self.results, self.threads = [], set()
        self.runner.progressed.connect(self.take)

    def take(self, result):
        self.results.append(result)
        self.threads.add(threading.current_thread())


@pytest.fixture
def listener(show):
    return show(Listener())


def test_first_and_last_results_arrive_on_the_gui_thread(listener, settle):
    listener.runner.start(lambda: range(2**31, 2**31 + 100_000))
    settle(listener)
    assert (listener.results[0], listener.results[-1]) == (2**31, 2**31 + 99_999)
    assert len(listener.results) < 10_000
    assert listener.threads == {threading.main_thread()}


def test_a_result_already_on_its_way_is_dropped_by_a_restart(listener, settle, qapp):
    may_start, posted = threading.Event(), threading.Event()
    launched = threading.Event()

    def old_work():
        launched.set()
        may_start.wait()
        yield "stale"
        posted.set()

    listener.runner.start(old_work)
    while not launched.is_set():
        qapp.processEvents()
    may_start.set()
    posted.wait()
    listener.runner.start(lambda: ["fresh"])
    settle(listener)
    assert listener.results == ["fresh"]


@pytest.mark.parametrize(
    ("error", "shown", "logged"),
    [(InputError("No such file."), "No such file.", False), (KeyError("oops"), "oops", True)],
)
def test_a_failure_becomes_a_message(listener, qtbot, caplog, error, shown, logged):
    def work():
        raise error

    with qtbot.waitSignal(listener.runner.failed) as failure:
        listener.runner.start(work)
    assert shown in failure.args[0]
    assert bool(caplog.records) == logged
    assert not listener.runner.busy


def test_stop_ends_endless_work_and_offers_a_restart(listener, qtbot):
    listener.runner.start(itertools.count)
    qtbot.waitUntil(lambda: bool(listener.results))
    qtbot.mouseClick(listener.bar.stop_button, Qt.MouseButton.LeftButton)
    assert not listener.runner.busy
    with qtbot.waitSignal(listener.bar.changed):
        qtbot.mouseClick(listener.bar.stop_button, Qt.MouseButton.LeftButton)


def test_a_result_is_not_held_back_by_a_long_step_after_it(listener, qtbot):
    may_end = threading.Event()

    def work():
        yield from ("first", "second")
        may_end.wait(30)

    listener.runner.start(work)
    qtbot.waitUntil(lambda: listener.results == ["first", "second"])
    may_end.set()


def test_progress_and_the_result_come_on_separate_signals(listener, qtbot):
    def work():
        yield from (1, 2, 3)
        return "done"

    with qtbot.waitSignal(listener.runner.succeeded) as end:
        listener.runner.start(work)
    assert (listener.results[0], listener.results[-1], end.args) == (1, 3, ["done"])


def test_a_plain_function_runs_on_a_worker_and_reports_no_progress(listener, qtbot):
    with qtbot.waitSignal(listener.runner.succeeded) as end:
        listener.runner.call(lambda: threading.current_thread().name)
    assert (listener.results, end.args) == ([], ["mcdesk-runner"])


def test_a_cancel_reaches_into_a_running_batch(listener, qtbot):
    begun, may_go_on, finished = threading.Event(), threading.Event(), []

    def batch(index):
        begun.set()
        may_go_on.wait()
        checkpoint()
        finished.append(index)

    listener.runner.start(lambda: in_order(batch, 2, threads=2))
    qtbot.waitUntil(begun.is_set)
    listener.runner.cancel()
    may_go_on.set()
    listener.runner.shut_down()
    assert not finished

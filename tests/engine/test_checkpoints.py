import importlib
import sys
from concurrent.futures import CancelledError
from contextvars import copy_context
from threading import Event

import pytest

from mcdesk.engine import checkpoints
from mcdesk.engine.checkpoints import STOP, Pulse, checkpoint, resting_throughout


class Clock(Event):
    """It stands in for the time, and for a stop whose waits pass at once."""

    now = 100.0

    def monotonic(self):
        return self.now

    def wait(self, timeout):
        self.now += timeout
        self.meanwhile()
        return self.is_set()

    def meanwhile(self):
        pass


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(checkpoints, "time", clock := Clock())
    monkeypatch.setattr(checkpoints, "PULSE", Pulse())
    return clock


def rest(clock):
    """For how long a worker stays at a checkpoint."""
    start, worker = clock.now, copy_context()
    worker.run(STOP.set, clock)
    worker.run(checkpoint)
    return clock.now - start


def begin_a_long_turn(clock):
    checkpoints.PULSE.beat()
    clock.now += 0.02


def test_work_goes_on_without_a_window_and_while_it_keeps_up(clock):
    assert rest(clock) == 0
    checkpoints.PULSE.beat()
    clock.now += Pulse.SECONDS
    assert rest(clock) == 0


def test_work_rests_until_a_long_turn_has_ended(clock):
    begin_a_long_turn(clock)
    end = clock.now + 0.03
    clock.meanwhile = lambda: clock.now >= end and checkpoints.PULSE.beat()
    assert 0.03 <= rest(clock) < 0.04


def test_a_window_that_never_comes_back_holds_nothing_up_for_long(clock):
    begin_a_long_turn(clock)
    assert 0 < rest(clock) <= Pulse.GONE_SECONDS


def test_work_gets_its_share_beside_a_window_that_is_always_late(clock):
    checkpoints.PULSE.beat()
    rests = []
    for _ in range(10):
        clock.now += 0.02
        checkpoints.PULSE.beat()
        rests.append(checkpoints.PULSE.is_late)
    assert rests == [True, False] * 5


def test_a_stop_ends_the_rest(clock):
    begin_a_long_turn(clock)
    start, clock.meanwhile = clock.now, clock.set
    with pytest.raises(CancelledError):
        rest(clock)
    assert clock.now - start == pytest.approx(Pulse.SECONDS)


def test_an_import_rests_but_is_finished_after_a_stop(clock, tmp_path, monkeypatch):
    def load():
        STOP.set(clock)
        with resting_throughout():
            return importlib.import_module("large_library")

    (tmp_path / "large_library.py").write_text("is_whole = True")
    monkeypatch.syspath_prepend(tmp_path)
    begin_a_long_turn(clock)
    start, tracer, clock.meanwhile = clock.now, sys.gettrace(), clock.set
    assert copy_context().run(load).is_whole
    assert (clock.now > start, sys.gettrace()) == (True, tracer)


def test_the_window_itself_never_rests(clock):
    begin_a_long_turn(clock)
    start = clock.now
    checkpoint()
    assert clock.now == start

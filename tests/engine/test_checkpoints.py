from concurrent.futures import CancelledError
from contextvars import copy_context
from threading import Event

import pytest

from mcdesk.engine import checkpoints
from mcdesk.engine.checkpoints import STOP, Pulse, checkpoint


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


def test_work_that_must_be_finished_rests_and_outlasts_a_stop(clock):
    begin_a_long_turn(clock)
    start, worker, clock.meanwhile = clock.now, copy_context(), clock.set
    worker.run(STOP.set, clock)
    worker.run(checkpoints.rest)
    assert clock.now - start == pytest.approx(Pulse.SECONDS)


def test_the_window_itself_never_rests(clock):
    begin_a_long_turn(clock)
    start = clock.now
    checkpoint()
    assert clock.now == start

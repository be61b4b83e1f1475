import multiprocessing
import os
import time
from concurrent.futures import CancelledError
from contextvars import copy_context
from functools import partial
from threading import Event

import pytest

from mcdesk.engine.checkpoints import STOP
from mcdesk.engine.own_process import in_own_process


def test_the_answer_comes_from_a_child():
    assert in_own_process(os.getppid) == os.getpid()
    assert not multiprocessing.active_children()


def test_a_calculation_that_never_asks_is_ended_once_it_is_unwanted():
    def calculate():
        STOP.set(stop := Event())
        stop.set()
        in_own_process(partial(time.sleep, 3600))

    with pytest.raises(CancelledError):
        copy_context().run(calculate)
    assert not multiprocessing.active_children()


def test_a_child_that_dies_is_an_error_and_no_endless_wait():
    with pytest.raises(EOFError):
        in_own_process(partial(os._exit, 1))

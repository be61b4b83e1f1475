from concurrent.futures import CancelledError
from contextvars import copy_context
from threading import Event

import pytest

from mcdesk.engine.stopping import STOP, interruptible


def test_a_calculation_that_never_asks_is_ended_once_it_is_unwanted():
    def calculate():
        STOP.set(stop := Event())
        with interruptible():
            while True:
                stop.set()

    with pytest.raises(CancelledError):
        copy_context().run(calculate)

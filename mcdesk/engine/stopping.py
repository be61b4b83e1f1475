"""Lets a long batch end early once nobody wants it, so that it leaves the cores to the next job."""

import ctypes
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event, Thread, get_ident

SECONDS_BETWEEN_LOOKS = 0.05

STOP: ContextVar[Event] = ContextVar("stop")  # batches inherit it from the thread that asks


def stop_if_unwanted() -> None:
    if (stop := STOP.get(None)) and stop.is_set():
        raise CancelledError


@contextmanager
def interruptible() -> Iterator[None]:
    """For a library's long calculation, which never asks whether it is still wanted.

    CancelledError may then be raised at any line, so the block must change nothing outside itself.
    """
    stop, done, worker = STOP.get(Event()), Event(), ctypes.c_ulong(get_ident())

    def watch() -> None:
        while not done.wait(SECONDS_BETWEEN_LOOKS):
            if stop.is_set():
                ctypes.pythonapi.PyThreadState_SetAsyncExc(worker, ctypes.py_object(CancelledError))
                return

    watcher = Thread(target=watch, name="mcdesk-interrupter")
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()

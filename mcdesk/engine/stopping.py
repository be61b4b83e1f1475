"""Lets a long batch end early once nobody wants it, so that it leaves the cores to the next job."""

from concurrent.futures import CancelledError
from contextvars import ContextVar
from threading import Event

STOP: ContextVar[Event] = ContextVar("stop")  # batches inherit it from the thread that asks


def stop_if_unwanted() -> None:
    if (stop := STOP.get(None)) and stop.is_set():
        raise CancelledError

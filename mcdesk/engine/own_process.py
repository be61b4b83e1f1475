"""For a library's long calculation, which has no checkpoints and holds the interpreter lock."""

import multiprocessing
import signal
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import TypeVar

from mcdesk.engine.checkpoints import checkpoint

SECONDS_BETWEEN_LOOKS = 0.05

T = TypeVar("T")


def in_own_process(calculate: Callable[[], T]) -> T:
    """It and its answer must pickle. If it fails there, the pipe's error is raised here."""
    context = multiprocessing.get_context("spawn")  # a fork would copy other threads' locks
    ours, theirs = context.Pipe()
    process = context.Process(target=_answer, args=(theirs,), daemon=True)
    with theirs:
        process.start()
    try:
        ours.send(calculate)
        while not ours.poll(SECONDS_BETWEEN_LOOKS):
            checkpoint()
        answer: T = ours.recv()
        return answer
    finally:
        process.kill()
        process.join()
        ours.close()


def _answer(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the parent too, which ends it
    pipe.send(pipe.recv()())

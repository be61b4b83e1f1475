"""What the benchmarks share. Run one with `uv run python -m tests.benchmarks.NAME`."""

import gc
import os
import resource
import sys
import tempfile
import time
from contextlib import contextmanager

from mcdesk.assets import HOME_VARIABLE
from mcdesk.engine.memory import reuse_freed_memory


def best_seconds(action, repeats=5):
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)


def peak_megabytes():
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def report(what, value, unit, *, at_most=None, at_least=None):
    verdict = ""
    if at_most is not None:
        verdict = f"{'meets' if value <= at_most else 'MISSES'} at most {at_most:,}"
    if at_least is not None:
        verdict = f"{'meets' if value >= at_least else 'MISSES'} at least {at_least:,}"
    print(f"{what:<62}{value:>16,.2f} {unit:<10}{verdict}", flush=True)


@contextmanager
def application():
    """The app as users get it, with an empty home."""
    from PySide6.QtWidgets import QApplication

    from mcdesk.gui.shared.application import configure

    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        reuse_freed_memory()
        app = QApplication([])
        collector = configure(app)
        gc.freeze()  # as the app does
        yield app
        collector.timer.stop()


def wait_until(condition):
    """Runs the event loop. Returns the seconds waited, and those of the loop's longest stall."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    loop, timer = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    start = previous = time.perf_counter()
    stall = 0.0

    def tick():
        nonlocal previous, stall
        now = time.perf_counter()
        stall, previous = max(stall, now - previous), now
        if condition():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    return previous - start, stall

"""The time from starting the built app until its window is painted.

Build first, with `uv run packaging/build.py`, or name another program. It watches the middle of
the screen, so keep that still: `xvfb-run uv run python -m tests.benchmarks.startup`.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from mcdesk.assets import HOME_VARIABLE
from tests.benchmarks.measure import best_seconds, report

BUILT = Path(__file__).parents[2] / "build/release/bundle/mcdesk/mcdesk"
STARTS = 5
LONGEST_WAIT = 30


def seconds_to_window(program, screen):
    def middle():
        centre = screen.geometry().center()
        return screen.grabWindow(0, centre.x(), centre.y(), 8, 8).toImage()

    with tempfile.TemporaryDirectory() as home:
        before, start = middle(), time.perf_counter()
        with subprocess.Popen([program], env=os.environ | {HOME_VARIABLE: home}) as app:
            try:
                while middle() == before:
                    if app.poll() is not None or time.perf_counter() - start > LONGEST_WAIT:
                        sys.exit("No window appeared.")
                    time.sleep(0.01)
                return time.perf_counter() - start
            finally:
                app.kill()


def main():
    program = sys.argv[1] if sys.argv[1:] else BUILT
    watcher, times = QGuiApplication([]), []
    for _ in range(STARTS):
        times.append(seconds_to_window(program, watcher.primaryScreen()))
        time.sleep(0.3)  # for the window to vanish
    report(f"Window painted, median of {STARTS}", statistics.median(times), "s", at_most=1.5)
    report("Window painted, slowest", max(times), "s")
    version = best_seconds(lambda: subprocess.check_output([program, "--version"]))
    report("mcdesk --version", version, "s")


if __name__ == "__main__":
    main()

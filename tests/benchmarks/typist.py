"""Input from other processes, which shows for how long the window takes none."""

import os
import subprocess
import sys
import time
from functools import partial
from itertools import chain, pairwise

from PySide6.QtCore import QSocketNotifier

from tests.benchmarks.measure import wait_until

SCRIPT = "import time\nwhile True: print(time.monotonic(), flush=True); time.sleep(0.002)"
SHORTEST_STOP = 0.03  # a process that mostly sleeps gets a busy core far sooner


class Typist:
    """A process on each of two cores sends the time. That reaches the event loop as a key would.

    A virtual machine's host can stop a core, whatever runs on it. That core's process then falls
    silent too, and such time is not counted against the window.
    """

    def __init__(self):
        self.stops = 0
        self._waits, self._sent, self._processes, self._notifiers = [], [], [], []
        for core in (0, -1):
            process = subprocess.Popen([sys.executable, "-c", SCRIPT], stdout=subprocess.PIPE)
            if sys.platform == "linux":
                os.sched_setaffinity(process.pid, [sorted(os.sched_getaffinity(0))[core]])
            notifier = QSocketNotifier(pipe := process.stdout.fileno(), QSocketNotifier.Type.Read)
            self._sent.append(sent := [])
            notifier.activated.connect(partial(self._take, pipe, sent))
            self._processes.append(process)
            self._notifiers.append(notifier)

    def begin(self):
        wait_until(lambda: True)  # for input that has waited on the benchmark's own work
        self._waits.clear()
        for sent in self._sent:
            del sent[:-1]

    def longest_wait(self):
        """In seconds, since `begin`."""
        wait_until(lambda: True)  # for input that is waiting now
        gaps = chain.from_iterable(map(pairwise, self._sent))
        stops = sorted((start, end) for start, end in gaps if end - start > SHORTEST_STOP)
        self.stops += len(stops)
        return max(_outside(stops, start, end) for start, end in self._waits)

    def leave(self):
        for process in self._processes:
            process.kill()

    def _take(self, pipe, sent, *_):
        if times := [float(word) for word in os.read(pipe, 1 << 20).split()]:
            self._waits.append((times[0], time.monotonic()))
            sent += times


def _outside(stops, start, end):
    seconds = 0
    for since, until in stops:
        seconds += max(0, min(since, end) - start)
        start = max(start, until)
    return seconds + max(0, end - start)

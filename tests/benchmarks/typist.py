"""Input from other processes, which shows for how long the window takes none."""

import os
import subprocess
import sys
import time
from functools import partial
from itertools import pairwise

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
        self._waits.clear()
        for sent in self._sent:
            del sent[:-1]

    def longest_wait(self):
        """In seconds, since `begin`."""
        wait_until(lambda: True)  # for input that is waiting now
        stops = [
            [(start, end) for start, end in pairwise(sent) if end - start > SHORTEST_STOP]
            for sent in self._sent
        ]
        self.stops += sum(map(len, stops))
        return max(
            end - start - max(_overlap(start, end, of_core) for of_core in stops)
            for start, end in self._waits
        )

    def leave(self):
        for process in self._processes:
            process.kill()

    def _take(self, pipe, sent, *_):
        if times := [float(word) for word in os.read(pipe, 1 << 20).split()]:
            self._waits.append((times[0], time.monotonic()))
            sent += times


def _overlap(start, end, stops):
    return sum(max(0, min(end, until) - max(start, since)) for since, until in stops)

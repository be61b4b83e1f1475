import builtins
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

import pytest

from mcdesk.engine.checkpoints import STOP
from mcdesk.gui.shared import imports


class Stop(Event):
    def __init__(self):
        super().__init__()
        self.is_resting = Event()

    def wait(self, timeout):
        self.is_resting.set()
        return super().wait(timeout)


@pytest.fixture
def held(qapp, tmp_path, monkeypatch):
    """A worker half-way through a library, during a long turn that the library itself begins."""
    pulse, stop = SimpleNamespace(is_late=False, SECONDS=0.001), Stop()
    monkeypatch.setattr(imports, "PULSE", pulse)
    (tmp_path / "large_library.py").write_text(
        "from mcdesk.gui.shared import imports\n"
        "imports.PULSE.is_late = True\n"
        "is_whole = (lambda: True)()"
    )
    monkeypatch.syspath_prepend(tmp_path)
    with ThreadPoolExecutor(1, initializer=STOP.set, initargs=[stop]) as worker:
        library = worker.submit(builtins.__import__, "large_library")
        try:
            assert stop.is_resting.wait(10)
            assert not hasattr(sys.modules["large_library"], "is_whole")
            yield SimpleNamespace(pulse=pulse, stop=stop, library=library, worker=worker)
        finally:
            stop.set()
    del sys.modules["large_library"]


def test_an_import_goes_on_after_the_long_turn_and_leaves_no_tracing_behind(held):
    held.pulse.is_late = False
    assert held.library.result(10).is_whole
    assert held.worker.submit(sys.gettrace).result() is None


def test_an_import_is_finished_after_a_stop(held):
    held.stop.set()
    assert held.library.result(10).is_whole


def test_a_worker_does_not_rest_on_a_library_that_the_window_waits_for(held):
    with ThreadPoolExecutor(1) as window:
        try:
            assert window.submit(builtins.__import__, "large_library").result(10).is_whole
        finally:
            held.stop.set()

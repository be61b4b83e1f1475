import builtins
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

import pytest

from mcdesk.engine.checkpoints import STOP
from mcdesk.gui.shared import imports


@pytest.fixture
def held(qapp, tmp_path, monkeypatch):
    """A stopped worker half-way through a library, in a long turn that the library begins."""
    pulse, stop = SimpleNamespace(is_late=False, SECONDS=0.001), Event()
    stop.set()
    is_resting = Event()
    monkeypatch.setattr(imports, "sleep", lambda seconds: is_resting.set())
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
            assert is_resting.wait(10)
            assert not hasattr(sys.modules["large_library"], "is_whole")
            yield SimpleNamespace(pulse=pulse, library=library, worker=worker)
        finally:
            pulse.is_late = False
    del sys.modules["large_library"]


def test_an_import_goes_on_after_the_long_turn_and_leaves_no_tracing_behind(held):
    held.pulse.is_late = False
    assert held.library.result(10).is_whole
    assert held.worker.submit(sys.gettrace).result() is None


def test_a_worker_does_not_rest_on_a_library_that_the_window_waits_for(held):
    with ThreadPoolExecutor(1) as window:
        try:
            assert window.submit(builtins.__import__, "large_library").result(10).is_whole
        finally:
            held.pulse.is_late = False

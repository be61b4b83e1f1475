import os
import threading
from pathlib import Path

import pytest
from hypothesis import settings

from mcdesk.assets import HOME_VARIABLE

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps every test away from the real preferences and autosaves."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv(HOME_VARIABLE, str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_leaked_threads():
    yield
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("mcdesk")]


@pytest.fixture(scope="session")
def real_data():
    """The folder of real files and results, which are not the project's to ship."""
    folder = os.environ.get("MCDESK_TEST_DATA")
    if not folder:
        pytest.skip("MCDESK_TEST_DATA is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def qapp(qapp):
    from mcdesk.gui.shared.application import configure

    collector = configure(qapp)
    yield qapp
    collector.timer.stop()


@pytest.fixture
def show(qapp, qtbot):
    """Shows a widget at the design size, and stops its runners before it is destroyed."""
    from mcdesk.gui.shared.runner import Runner

    shown = []

    def stop_runners(widget):
        for runner in widget.findChildren(Runner):
            runner.shut_down()

    def show(widget):
        shown.append(widget)  # qtbot holds only a weak reference
        qtbot.addWidget(widget, before_close_func=stop_runners)
        widget.resize(1280, 720)
        with qtbot.waitActive(widget):
            widget.show()
            widget.activateWindow()
        return widget

    return show


@pytest.fixture
def settle(qtbot):
    """Waits until no runner inside a widget is busy."""
    from mcdesk.gui.shared.runner import Runner

    def settle(widget):
        runners = widget.findChildren(Runner)
        qtbot.waitUntil(lambda: not any(runner.busy for runner in runners), timeout=120_000)

    return settle


@pytest.fixture
def cli(capsys):
    """Runs the command line and returns (exit code, standard output, standard error)."""
    from mcdesk.__main__ import main

    def cli(*arguments):
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return cli

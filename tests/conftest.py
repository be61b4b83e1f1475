import os
import threading
from pathlib import Path

import pytest
from hypothesis import settings

from mcdesk.assets import HOME_VARIABLE
from mcdesk.gui.shared.disk import DISK
from mcdesk.wording.language import ENGLISH, use_language
from tests.pseudo_language import PSEUDO
from tests.source import phrases

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"  # for the windows that tests start, which follow the system

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps every test away from the real preferences and autosaves."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv(HOME_VARIABLE, str(folder))
    yield folder
    DISK.wait()


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    """Keeps every test away from Lichess, from the user's token and from the system's keyring."""
    monkeypatch.setenv("MCDESK_LICHESS", "offline://lichess")  # no request can be made to that
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.delenv("LICHESS_TOKEN", raising=False)


@pytest.fixture
def lichess(offline, monkeypatch):
    """A stand-in on loopback, and a clock that a test can put forward."""
    from tests.mock_lichess import standing_in

    with standing_in(monkeypatch) as mock:
        yield mock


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
    from tests.fonts import provide_font

    provide_font()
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
    """Waits until no runner inside a widget is busy, and the charts have caught up."""
    from mcdesk.gui.shared.runner import Runner
    from mcdesk.gui.tournament.panels.answers import Answers

    def settle(widget):
        runners, charts = widget.findChildren(Runner), widget.findChildren(Answers)
        qtbot.waitUntil(
            lambda: not any([*(r.busy for r in runners), *(c.is_behind for c in charts)]),
            timeout=120_000,
        )

    return settle


@pytest.fixture
def lesson(qapp):
    """With the command line's seed, where the window would draw a fresh one."""
    from mcdesk.engine.experiment import DEFAULT_SEED
    from mcdesk.gui.shared.lessons.lesson import Lesson

    return Lesson(DEFAULT_SEED)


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

    yield cli
    use_language(ENGLISH)


@pytest.fixture
def open_desk(qapp, qtbot, settle):
    """Starts the app as `mcdesk` does, with few trials. Unsaved work is let go at the end."""
    from PySide6.QtCore import QEvent

    from mcdesk.gui.resuming import Resumer
    from mcdesk.gui.shared.theme import LIGHT, apply_theme
    from mcdesk.gui.window import Window
    from mcdesk.gui.windows import Windows
    from tests.desk import Desk

    starts, font = [], qapp.font()

    def build(*arguments):
        window = Window(*arguments)
        window.lesson.set_seed(1)
        window.tournament.forecaster.run_bar.trials_box.setCurrentText("10,000")
        window.showNormal()
        window.resize(1280, 720)
        return window

    def open_desk(path=None):
        """Each call stands for a process of its own. `desk.windows` has that one's windows."""
        starts.append(windows := Windows(build))
        desk = Desk(windows.add(), qtbot, settle, windows)
        resumer = Resumer(windows, path)
        qtbot.waitUntil(lambda: not resumer.runner.busy, timeout=60_000)
        desk.wait_for_file()
        desk.focus()
        return desk

    yield open_desk
    for windows in starts:
        for window in reversed(windows.all.copy()):
            window.close_unasked()
            window.deleteLater()
        windows.stop_work()
        windows.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    if qapp.font() != font:
        qapp.setFont(font)
    apply_theme(LIGHT)


@pytest.fixture
def desk(open_desk):
    return open_desk()


@pytest.fixture
def pseudo_language():
    """List it before any fixture that builds widgets."""
    phrases()  # parsed here, and not by several workers at once
    use_language(PSEUDO)
    yield
    use_language(ENGLISH)


@pytest.fixture
def dutch(qapp):
    """List it before any fixture that builds widgets."""
    from mcdesk.gui.language import speak

    speak("nl")
    yield
    speak("en")

"""The app as a process of its own: how it starts, ends and dies."""

import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from mcdesk.formats import saved
from mcdesk.gui import requirements
from mcdesk.tournament.result import Result
from tests.desk import answering
from tests.tournaments import written

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="displays and libraries of Linux")


def start(script, *arguments):
    """Runs `mcdesk ARGUMENTS`, and `script` with `window` once the first figures are up."""
    program = f"""
import sys
from PySide6.QtCore import QTimer
from mcdesk.__main__ import main
from mcdesk.gui import app
from tests.desk import press

class Driven(app.Window):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.tournament.forecaster.runner.progressed.connect(self.drive)

    def drive(window):
        if window.findChild(app.Resumer).runner.busy or window.tournament.files.reader.busy:
            return
        window.tournament.forecaster.runner.progressed.disconnect(window.drive)
{textwrap.indent(textwrap.dedent(script), " " * 8)}

app.Window = Driven
sys.exit(main({list(map(str, arguments))}))
"""
    pipe = subprocess.PIPE
    return subprocess.Popen([sys.executable, "-c", program], stdout=pipe, stderr=pipe, text=True)


def mcdesk(*arguments, **environment):
    kept = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}
    command = [sys.executable, "-m", "mcdesk", *map(str, arguments)]
    return subprocess.run(
        command, env=kept | environment, capture_output=True, text=True, timeout=300
    )


def test_closing_in_mid_run_exits_cleanly():
    process = start("""
        forecaster = window.tournament.forecaster
        forecaster.run_bar.trials_box.setCurrentText("1,000,000,000")
        close = lambda: (print(forecaster.runner.busy), window.close())
        forecaster.runner.progressed.connect(close)
    """)
    out, errors = process.communicate(timeout=120)
    assert (process.returncode, out) == (0, "True\n")
    assert "Traceback" not in errors


def test_a_large_file_left_open_behind_a_lesson_does_not_stop_the_next_start(tmp_path):
    path = shutil.copy(Path(__file__).parent / "samples/fourteen_players.mcdesk", tmp_path)
    leave = """
        print(len(window.tournament.document.tournament.players))
        window.open_tab("buffon")
        window.close()
    """
    for arguments in ([path], []):
        process = start(leave, *arguments)
        out, errors = process.communicate(timeout=120)
        assert (process.returncode, out) == (0, "14\n")
        assert "Traceback" not in errors


def test_a_killed_process_loses_no_result_and_a_live_one_is_left_alone(
    open_desk, qtbot, home, tmp_path
):
    path = tmp_path / "club.mcdesk"
    path.write_bytes(saved.write(written("A B *, B A *")))
    with start("press('1', 'Return', '=')", path) as process:
        try:
            qtbot.waitUntil(
                lambda: any(
                    b"1/2-1/2" in copy.read_bytes() for copy in home.glob("unsaved/*.mcdesk")
                ),
                timeout=120_000,
            )
            assert not open_desk().document.modified
        finally:
            process.kill()
    with answering("Restore"):
        desk = open_desk()
    assert [game.result for game in desk.event.games] == [Result.WHITE_WINS, Result.DRAW]
    assert (desk.document.path, desk.document.modified) == (path, True)
    with answering("Save"):
        desk.window.close()
    assert saved.read(path.read_bytes()) == desk.event
    assert not list(home.glob("unsaved/*"))


def test_an_unexpected_error_shows_a_dialog_writes_a_log_and_keeps_the_work(home):
    process = start("""
        def report():
            if box := app.QApplication.activeModalWidget():
                print(box.text())
                app.QApplication.exit(3)
        press("1")
        QTimer(window, timeout=report).start(10)
        QTimer.singleShot(0, lambda: 1 / 0)
    """)
    out, _ = process.communicate(timeout=120)
    assert "ZeroDivisionError" in out
    assert "Your work is safe" in out
    assert "Traceback" in (home / "mcdesk.log").read_text()
    (copy,) = home.glob("unsaved/*.mcdesk")
    assert saved.read(copy.read_bytes()).games[28].result is Result.WHITE_WINS


@on_linux
@pytest.mark.parametrize("environment", [{}, {"QT_QPA_PLATFORM": "no-such-platform"}])
def test_without_a_display_it_says_so_and_does_not_abort(environment):
    done = mcdesk(**environment)
    assert done.returncode == 1
    assert "display" in done.stderr
    assert "xvfb" in done.stderr


@on_linux
def test_a_missing_library_is_named_with_its_package(cli, monkeypatch):
    monkeypatch.setitem(requirements.QT_LIBRARIES, "libnot-there.so.9", "libnot-there9")
    code, _, errors = cli()
    assert code == 1
    assert "libnot-there.so.9" in errors
    assert "apt install libnot-there9" in errors


def test_screenshots_show_every_tab_and_leave_the_users_folder_alone(tmp_path, home):
    done = mcdesk("--screenshots", tmp_path / "new", QT_QPA_PLATFORM="offscreen")
    assert done.returncode == 0, done.stderr
    pictures = {path.stem: QImage(str(path)) for path in (tmp_path / "new").iterdir()}
    assert sorted(pictures) == ["basics", "buffon", "shuffling", "tournament"]
    assert {picture.size().toTuple() for picture in pictures.values()} == {(1280, 720)}
    assert not list(home.iterdir())


def test_commands_load_no_qt():
    done = mcdesk("forecast", "--example", "candidates-2026", PYTHONPROFILEIMPORTTIME="1")
    assert "Sindarov won" in done.stdout
    assert "numpy" in done.stderr
    assert "PySide6" not in done.stderr


@on_linux
def test_a_full_disk_on_standard_output_is_a_message():
    command = [sys.executable, "-m", "mcdesk", "standings", "--example", "candidates-2026"]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (
        2,
        "mcdesk: Cannot write the result: No space left on device.\n",
    )

"""What once took the process down, each in a process of its own."""

import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "samples"

BROKEN_OVERRIDES = """
import sys
import pyqtgraph as pg
from PySide6.QtCore import QAbstractTableModel, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QStyledItemDelegate, QTableView, QTabWidget, QWidget
from mcdesk.gui.shared.application import configure

def fail(name):
    reached.add(name)
    ()[1]  # raised in C, which a `raise` is not

class Shown(QWidget):  # defined before the guard is put up, and the others after
    def showEvent(self, event): fail("event")

app, reached, kept = QApplication([]), set(), []
collector = configure(app)
sys.excepthook = lambda kind, error, trace: kept.append(error)

class Painted(QWidget):
    def paintEvent(self, event):
        painter = QPainter(self)
        fail("paint")

class Mixin:
    def resizeEvent(self, event): fail("mixin")

class Mixed(Mixin, QWidget): pass

class Model(QAbstractTableModel):
    def rowCount(self, parent=None): return 2
    def columnCount(self, parent=None): return 2
    def data(self, index, role): fail("model")

class Delegate(QStyledItemDelegate):
    def paint(self, painter, option, index): fail("delegate")

class Item(pg.GraphicsObject):
    def boundingRect(self): return QRectF(0, 0, 1, 1)
    def paint(self, *_): fail("item")

plot, tables, model, delegate = pg.PlotWidget(), [QTableView(), QTableView()], Model(), Delegate()
plot.addItem(Item())
plot.plotItem.getAxis("left").generateDrawSpecs = lambda _: fail("pyqtgraph's own")
for table in tables:
    table.setModel(model)
tables[1].setItemDelegate(delegate)
tabs = QTabWidget()
tabs.addTab(QWidget(), "")
tabs.show()
for page in (Shown(), Painted(), Mixed(), *tables, plot):
    tabs.addTab(page, "")
    tabs.setCurrentWidget(page)
    tabs.grab()
print(sorted(reached), {type(error).__name__ for error in kept})
"""

DRIVEN = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from mcdesk.__main__ import main
from mcdesk.gui import app
from mcdesk.gui.shared.preferences import preferences
from mcdesk.gui.shared.runner import Runner
from tests.desk import click, press

def settle(window):
    while any(runner.busy for runner in window.findChildren(Runner)):
        app.wait(10)
    window.grab()

class Driven(app.Window):
    def __init__(window, *arguments):
        super().__init__(*arguments)
        window.tournament.forecaster.run_bar.trials_box.setCurrentIndex(0)
        QTimer.singleShot(0, lambda: QTimer.singleShot(0, window.drive))  # after it has resumed

    def drive(window):
        tab = window.tournament
        window.activateWindow()
        settle(window)
        try:
{script}
        finally:
            QApplication.exit()

app.Window = Driven
sys.exit(main(sys.argv[1:]))
"""
STATE = "print(window.current_tab, len(tab.document.tournament.players), window.banner.text())"


def command(script, *arguments):
    program = DRIVEN.format(script=textwrap.indent(textwrap.dedent(script), " " * 12))
    return [sys.executable, "-c", program, *map(str, arguments)]


@pytest.fixture
def start(home):
    def start(script, *arguments, code=0):
        done = subprocess.run(
            command(script, *arguments), capture_output=True, text=True, timeout=120
        )
        assert (done.returncode, (home / "mcdesk.log").read_text()) == (code, ""), done.stderr
        return done.stdout.strip()

    return start


def test_an_error_in_any_override_is_reported_and_the_process_lives():
    done = subprocess.run([sys.executable, "-c", BROKEN_OVERRIDES], capture_output=True, text=True)
    kinds = ["delegate", "event", "item", "mixin", "model", "paint", "pyqtgraph's own"]
    assert (done.returncode, done.stdout) == (0, f"{kinds} {{'IndexError'}}\n"), done.stderr


def test_quitting_on_a_lesson_tab_with_a_large_tournament_open_and_starting_again(start):
    start("press('Ctrl+2'); window.close()", SAMPLES / "fourteen_players.mcdesk")
    assert start(f"{STATE}; press('Ctrl+1'); settle(window)") == "buffon 14"


def test_opening_a_larger_tournament_from_a_lesson_tab(start):
    larger = SAMPLES / "fourteen_players.mcdesk"
    script = f"press('Ctrl+2'); window.open_file(Path({str(larger)!r})); settle(window); {STATE}"
    assert start(script, SAMPLES / "four_players.mcdesk") == "tournament 14"


def test_larger_text_after_a_smaller_tournament_opened_behind_another_chart(start):
    script = f"""
        from PySide6.QtWidgets import QTabBar
        for bar in tab.findChildren(QTabBar):
            for index in range(bar.count()):
                if bar.tabText(index) == "Places":
                    click(bar, bar.tabRect(index).center())
                    print("Places")
        window.open_file(Path({str(SAMPLES / "four_players.mcdesk")!r}))
        press("Ctrl+=")
        settle(window)
        {STATE}
    """
    assert start(script).split() == ["Places", "tournament", "4"]


def test_a_start_after_one_that_died_is_plain_says_so_and_loses_nothing(start, home):
    path = SAMPLES / "four_players.mcdesk"
    start("press('Ctrl+=', 'Ctrl+3'); window.close()", path)
    chosen = (home / "preferences.ini").read_text()
    (home / "unsaved").mkdir(exist_ok=True)
    start("os._exit(9)", path, code=9)
    (home / "unsaved" / "work.mcdesk").write_bytes(path.read_bytes())

    said = start(f"{STATE}; print(preferences().get('view/text_percent'))", path)
    assert said.startswith("tournament 8 mcdesk did not start properly")
    assert said.endswith("None")
    (aside,) = home.glob("preferences-set-aside*")
    assert str(aside) in said
    assert aside.read_text() == chosen
    assert path.name in (home / "preferences.ini").read_text()  # among the recent files
    (home / "unsaved" / "work.mcdesk").unlink()  # it is still there
    assert start(STATE) == "tournament 8"


def test_neither_a_live_start_nor_a_later_crash_is_a_dead_start(start):
    script = "print('up', flush=True); input(); press('Down'); os._exit(9)"
    pipe = subprocess.PIPE
    with subprocess.Popen(command(script), stdin=pipe, stdout=pipe, text=True) as other:
        assert other.stdout.readline() == "up\n"
        assert start(STATE) == "tournament 8"
        other.communicate("\n")
    assert other.returncode == 9
    assert start(STATE) == "tournament 8"


def test_being_told_to_stop_while_a_number_field_has_the_keyboard(start):
    start("tab.forecaster.run_bar.seed_box.setFocus(); press('7')")

"""Random edits, undos, tab switches and restarts, watching for errors, stale figures and memory."""

import gc
import random
import sys

from PySide6.QtCore import QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QTabWidget

from mcdesk.engine.batches import last
from mcdesk.gui.app import show_result
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.window import TABS, Window
from mcdesk.tournament.forecast.run import forecasts
from tests.benchmarks.measure import application, peak_megabytes, report, wait_until
from tests.desk import press

KEYS = ["1", "0", "=", "+", "Del", "Return", "Return", "Left", "Down", "Ctrl+Z", "Ctrl+Y"]
VIEWS = ["Ctrl+I", "Ctrl+R", "Ctrl+Shift+R", "F5"]


def soak(window, steps, seed=1):
    """Yields what has gone wrong so far, after each step."""
    rng, tab, faults = random.Random(seed), window.tournament, []

    def check_fresh(snapshot):
        forecast = snapshot.forecast
        if forecast and not snapshot.stale and forecast.tournament != snapshot.scene.shown:
            faults.append("a stale forecast")

    def shown(kind):
        return [each for each in window.tabs.findChildren(kind) if each.isVisible()]

    tab.document.changed.connect(check_fresh)
    for _ in range(steps):
        move = rng.choices(
            ["key", "view", "rewind", "tab", "page", "restart"], [50, 6, 4, 15, 12, 13]
        )[0]
        if move in ("key", "view"):
            window.open_tab("tournament")
            tab.crosstable.setFocus()
            press(rng.choice(KEYS if move == "key" else VIEWS))
            if (
                tab.crosstable.currentIndex().column()
                not in tab.crosstable.table.layout.result_columns
            ):
                tab.crosstable.go_to(rng.randrange(len(tab.document.snapshot.scene.pairings)))
        elif move == "rewind":
            tab.document.look_back(rng.choice([None, 2, 5]))
        elif move == "tab":
            window.open_tab(rng.choice(list(TABS))).demonstrate()
        elif move == "page" and (pages := shown(QTabWidget)):
            chosen = rng.choice(pages)
            chosen.setCurrentIndex(rng.randrange(chosen.count()))
        for bar in shown(RunBar) * (move == "restart"):
            bar.seed_box.stepUp() if rng.random() < 0.7 else bar.stop_button.click()
        for runner in set(window.findChildren(Runner)):
            if not runner.property("watched"):
                runner.setProperty("watched", True)
                runner.failed.connect(faults.append)
        loop = QEventLoop()
        QTimer.singleShot(rng.choice([0, 10, 40, 120]), loop.quit)
        loop.exec()
        yield faults

    tab.forecaster.restart()
    wait_until(lambda: not tab.forecaster.runner.busy)
    request = tab.forecaster.request()
    if (
        tab.document.snapshot.forecast.win
        != last(forecasts(request.real_job.supposing(request.what_if))).win
    ):
        faults.append("the last forecast is not that of the table on screen")
    yield faults


if __name__ == "__main__":
    steps, errors = int(sys.argv[1]) if sys.argv[1:] else 1000, []
    sys.excepthook = lambda *error: (errors.append(error[1]), sys.__excepthook__(*error))
    with application():
        window = Window()
        window.show()
        window.activateWindow()
        wait_until(window.isActiveWindow)
        for name in TABS:  # pages are built when first opened
            show_result(window, name)
            for pages in window.open_tab(name).findChildren(QTabWidget):
                for page in reversed(range(pages.count())):
                    pages.setCurrentIndex(page)
        gc.freeze()
        for step, faults in enumerate(soak(window, steps)):
            if step and step % (steps // 5) == 0:
                report(f"After {step} steps: peak memory", peak_megabytes(), "MB")
                report("  Python objects made since the start", len(gc.get_objects()), "")
                report("  Qt objects", len(window.findChildren(QObject)), "")
                report("  faults and errors", len(faults) + len(errors), "", at_most=0)
        window.stop_work()

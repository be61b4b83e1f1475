"""How quickly the Tournament tab answers an edit. Run it on a real display, or under Xvfb."""

import gc
import statistics
import time

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mcdesk.formats.examples import example
from mcdesk.gui.window import Window
from tests.benchmarks.measure import application, peak_megabytes, report, wait_until
from tests.tournaments import random_event


def edits(tab):
    forecaster, first, million, stalls = tab.forecaster, [], [], []
    for key in "1=0" * 4:
        start = time.perf_counter()
        QTest.keyClick(tab.crosstable, key)
        stalls.append(time.perf_counter() - start)
        stalls.append(wait_until(lambda: not tab.document.snapshot.stale)[1])
        first.append(time.perf_counter() - start)
        stalls.append(
            wait_until(
                lambda: tab.document.snapshot.forecast.done == tab.document.snapshot.forecast.total
            )[1]
        )
        million.append(time.perf_counter() - start)
        stalls.append(wait_until(lambda: not forecaster.runner.busy)[1])
        QTest.keyClick(tab.crosstable, "\r")
    report("First figures after an edit, slowest of 12", 1000 * max(first), "ms", at_most=150)
    report("A million trials after an edit, slowest of 12", max(million), "s", at_most=1)
    return max(stalls)


def timeline(tab):
    tab.document.load(example("candidates-2024"), None)
    seconds, stall = wait_until(lambda: not tab.forecaster.runner.busy)
    report("A whole timeline, 15 forecasts from nothing", seconds, "s", at_most=5)
    return stall


def many_trials(tab):
    forecaster = tab.forecaster
    tab.document.load(example("candidates-2026").after_round(0), None)
    forecaster.run_bar.trials_box.setCurrentText("100,000,000")
    stall = wait_until(
        lambda: tab.document.snapshot.forecast and tab.document.snapshot.forecast.done > 5 * 10**7
    )[1]
    forecaster.runner.cancel()
    report("Peak memory after 50 million trials", peak_megabytes(), "MB", at_most=400)
    return stall


def scrolling(tab):
    tab.document.load(random_event(1, 300, left=300), None)
    view = tab.crosstable
    for way, bar in (("up and down", view.verticalScrollBar()), ("sideways", view.panning.bar)):
        bar.setValue(0)
        wait_until(lambda: True)
        frames = []
        for _ in range(60):
            start = time.perf_counter()
            bar.setValue(bar.value() + 3)
            QApplication.processEvents()
            frames.append(time.perf_counter() - start)
        report(
            f"300 players: scrolling {way}, median frame", 1000 * statistics.median(frames), "ms"
        )


if __name__ == "__main__":
    with application():
        window = Window()
        window.show()
        gc.freeze()
        tab = window.tournament
        wait_until(lambda: not tab.forecaster.runner.busy)
        stall = max(edits(tab), timeline(tab), many_trials(tab))
        report("Longest stall of the event loop", 1000 * stall, "ms", at_most=50)
        scrolling(tab)
        window.stop_work()

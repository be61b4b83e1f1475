"""How quickly the Tournament tab answers an edit. Run it on a real display, or under Xvfb."""

import gc
import statistics
import time
from functools import partial

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mcdesk.formats.saved.examples import example
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.gui.window import Window
from mcdesk.tournament.player import Player
from mcdesk.tournament.systems.knockout import knockout
from tests.benchmarks.measure import application, best_seconds, peak_megabytes, report, wait_until
from tests.tournaments import random_event, random_swiss


def is_whole(tab):
    snapshot = tab.document.snapshot
    return not snapshot.stale and snapshot.forecast.done == snapshot.forecast.total


def edits(tab, keys, *, until_whole=True, until_idle=True):
    """The slowest first figures and the slowest whole forecast after a key, and the worst stall."""
    document, first, whole, stalls = tab.document, [], [], []
    for key in keys:
        start = time.perf_counter()
        QTest.keyClick(tab.results, key)
        stalls.append(time.perf_counter() - start)
        stalls.append(wait_until(lambda: not document.snapshot.stale)[1])
        first.append(time.perf_counter() - start)
        if until_whole:
            stalls.append(wait_until(lambda: is_whole(tab))[1])
        whole.append(time.perf_counter() - start)
        if until_idle:
            stalls.append(wait_until(lambda: not tab.forecaster.runner.busy)[1])
        stalls.append(stall_after(tab, partial(QTest.keyClick, tab.results, "\r")))
    return max(first), max(whole), max(stalls)


def stall_after(tab, change):
    """The longest, from the change itself up to the first figures."""
    return max(best_seconds(change, 1), wait_until(lambda: not tab.document.snapshot.stale)[1])


def candidates(tab):
    first, million, stall = edits(tab, "1=0" * 4)
    report("First figures after an edit, slowest of 12", 1000 * first, "ms", at_most=150)
    report("A million trials after an edit, slowest of 12", million, "s", at_most=1)
    return stall


def swiss(tab, players, rounds, *, first_ms, whole_seconds=None, megabytes=None):
    """Half-way, with a round paired. Each page is open for one key. See also stalls.py."""
    paired = rounds // 2 + 1
    event = random_swiss(1, players, rounds, paired, mishaps=0.02)
    unplayed = {at: None for at, game in enumerate(event.games) if game.round == paired}
    event, document = event.with_results(unplayed), tab.document
    document.open(TournamentScene(event).prepared())
    wait_until(lambda: not document.snapshot.stale)
    tab.crosstable.go_to(min(unplayed))
    times = []
    for page in filter(tab.answers.isTabVisible, reversed(range(tab.answers.count()))):
        tab.answers.setCurrentIndex(page)
        until_whole = bool(whole_seconds) or not page
        times.append(edits(tab, "1", until_whole=until_whole, until_idle=False))
    first, whole, _ = map(max, zip(*times, strict=True))
    title, trials = f"Swiss of {players:,}", tab.forecaster.run_bar.trials
    report(
        f"{title}: first figures after a key, slowest of {len(times)}",
        1000 * first,
        "ms",
        at_most=first_ms,
    )
    report(f"  the default of {trials:,} trials", whole, "s", at_most=whole_seconds)
    report("  peak memory", peak_megabytes(), "MB", at_most=megabytes)


def bracket(tab):
    field = [Player(f"Player {n + 1}", 2800 - 3 * n) for n in range(206)]
    tab.document.load(knockout("World Cup", field, 2, third_place=True))
    wait_until(lambda: not tab.forecaster.runner.busy)
    first, _, stall = edits(tab, "1=0" * 2, until_idle=False)
    report(
        "Knockout of 206: first figures after a key, slowest of 6", 1000 * first, "ms", at_most=150
    )
    report("  longest stall of the event loop", 1000 * stall, "ms", at_most=50)


def timeline(tab):
    tab.document.load(example("candidates-2024"), None)
    drawn, stall = wait_until(
        lambda: (briefing := tab.document.snapshot.briefing) and len(briefing.timeline) == 15
    )
    report("The chart of 14 rounds from nothing, until every round is drawn", drawn, "s", at_most=1)
    rest, later_stall = wait_until(lambda: not tab.forecaster.runner.busy)
    report("  until each has all its trials", drawn + rest, "s", at_most=5)
    return max(stall, later_stall)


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
        stall = max(candidates(tab), timeline(tab), many_trials(tab))
        report("Longest stall of the event loop", 1000 * stall, "ms", at_most=50)
        bracket(tab)
        swiss(tab, 116, 11, first_ms=300, whole_seconds=3)
        swiss(tab, 1000, 9, first_ms=2000, megabytes=700)
        scrolling(tab)
        window.stop_work()

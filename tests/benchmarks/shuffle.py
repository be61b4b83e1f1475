"""Shuffles beside plain Python loops, and how quickly the tab answers, draws and stops."""

import itertools
import random
import statistics
import threading
import time

from mcdesk.engine.batches import batch_rng, last
from mcdesk.shuffle.decks import CARDS, SHUFFLES
from mcdesk.shuffle.history import growing_history
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.methods.overhand import CUT_CHANCE, Overhand
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.methods.smoosh import Smoosh
from mcdesk.shuffle.mixing import mixing_curve
from mcdesk.shuffle.run import ShuffleRun, batch_size
from tests.benchmarks.measure import application, best_seconds, peak_megabytes, report, wait_until


def plain_riffle(deck):
    flips = f"{random.getrandbits(len(deck)):0{len(deck)}b}"
    cut = flips.count("0")
    top, bottom = iter(deck[:cut]), iter(deck[cut:])
    return [next(top) if flip == "0" else next(bottom) for flip in flips]


def plain_overhand(deck, chance=Overhand.cut_chance):
    result, start = [], 0
    for gap in range(1, len(deck)):
        if random.random() < chance:
            result[:0], start = deck[start:gap], gap
    return deck[start:] + result


def kernel(method, plain, ratio):
    deck, decks = list(range(52)), batch_size(52)
    states = method.shuffles(batch_rng(1, 0), 52, decks)
    slow = fast = 0
    for _ in range(10):  # in turns, so that both meet the machine in the same mood
        slow = max(slow, 2000 / best_seconds(lambda: [plain(deck) for _ in range(2000)], 2))
        fast = max(fast, 40 * decks / best_seconds(lambda: last(itertools.islice(states, 40)), 2))
    report(f"{method.axis_title}, 52 cards, plain Python", slow, "a second")
    report(f"{method.axis_title}, 52 cards, one thread", fast, "a second")
    report("  times faster", fast / slow, "times", at_least=ratio)


def idle():
    return not any(thread.name.startswith("mcdesk") for thread in threading.enumerate())


def stop(tab):
    """Seconds until the last thread has ended, which is later than the user sees."""
    tab.runner.cancel()
    return wait_until(idle)[0]


def first_points(tab, change):
    results = []
    take = results.append
    tab.runner.progressed.connect(take)
    start = time.perf_counter()
    change()
    wait_until(lambda: results and len(results[-1].points) > 1)  # past the unshuffled deck
    seconds = time.perf_counter() - start
    tab.runner.progressed.disconnect(take)
    return seconds


def frames(tab):
    """Milliseconds for each frame of two shuffles at 60 a second, charts included."""
    from PySide6.QtWidgets import QApplication

    player, times = tab.page.player, []
    player.seek(3)
    player.play_button.click()
    while player.shuffles < 5:
        start = time.perf_counter()
        player.advance(1 / 60)
        QApplication.processEvents()
        times.append(1000 * (time.perf_counter() - start))
    player.pause()
    return times


def window():
    from mcdesk.gui.shuffle.pages.compare import ComparePage

    from mcdesk.gui.shuffle.tab import PAGES, ShuffleTab

    start = time.perf_counter()
    tab = ShuffleTab()
    report("building the tab", 1000 * (time.perf_counter() - start), "ms", at_most=80)
    tab.resize(1280, 660)
    start, bar = time.perf_counter(), tab.setup_bar
    tab.show()
    wait_until(lambda: not tab.runner.busy)
    report("the riffle's curve, from opening the tab", time.perf_counter() - start, "s", at_most=1)

    firsts, stops = [], []
    for cards in (52, CARDS.high):
        bar.cards = cards
        for index in (1, 2, 3, 4, 5, 0):
            firsts.append(first_points(tab, lambda i=index: bar.method_box.setCurrentIndex(i)))
            dealer = tab.page.player.dealer
            wait_until(lambda d=dealer: not d.busy or tab.page.player.history.shuffles > 1000)
            dealer.cancel()
            stops.append(stop(tab))
            if cards == 52 and index != 5:
                times, name = frames(tab), bar.method_box.currentText()
                report(f"{name}: median frame", statistics.median(times), "ms", at_most=16)
                report(f"{name}: slowest frame", max(times), "ms", at_most=16)
    report("first points, slowest of all methods at 52 and 520", max(firsts), "s", at_most=0.5)

    bar.method_box.setCurrentIndex(3)
    for index in range(1, len(PAGES)):
        tab.pages.setCurrentIndex(index)
        wait_until(lambda: tab.page.progress[1] > 0)
        stop(tab)  # the first one also waits for the page's deck to be dealt and drawn
        tab.run_bar.changed.emit()
        wait_until(lambda: tab.page.progress[1] > 0)
        stops.append(stop(tab))
    report("stop, slowest of all methods and pages", 1000 * max(stops), "ms", at_most=100)

    bar.cards, start = 52, time.perf_counter()
    tab.pages.setCurrentIndex(PAGES.index(ComparePage))
    wait_until(lambda: not tab.runner.busy)
    report("the default comparison", time.perf_counter() - start, "s", at_most=10)
    tab.runner.shut_down()
    return tab


def limits():
    """The most that is ever kept: a tally for every count, and the longest histories."""
    for method in (Overhand(CUT_CHANCE.high), Smoosh(0.15, 0.15)):
        history = last(growing_history(method, CARDS.high, 1))
    last(mixing_curve(ShuffleRun(Faro(), CARDS.high, range(1, SHUFFLES.high + 1))))
    last(
        mixing_curve(ShuffleRun(Smoosh(), CARDS.high, range(1, 30), 4 * batch_size(CARDS.high)), 4)
    )
    report("peak memory, with the window and the limits", peak_megabytes(), "MB", at_most=500)
    del history


if __name__ == "__main__":
    kernel(Riffle(), plain_riffle, 30)
    kernel(Overhand(), plain_overhand, 6)
    with application():
        tab = window()
        limits()

"""Shuffles beside plain Python loops, and how quickly the tab answers, draws and stops."""

import itertools
import random
import statistics
import sys
import threading
import time
from functools import partial

from mcdesk.engine.batches import batch_rng, last
from mcdesk.shuffle.decks import CARDS, SHUFFLES
from mcdesk.shuffle.history import growing_history
from mcdesk.shuffle.methods.catalogue import METHODS
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.methods.overhand import CUT_CHANCE, Overhand
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.methods.smoosh import Smoosh
from mcdesk.shuffle.mixing import mixing_curve
from mcdesk.shuffle.real.typed_deck import TypedDeck
from mcdesk.shuffle.run import ShuffleRun, batch_size
from tests.benchmarks.measure import application, best_seconds, peak_megabytes, report, wait_until

# On a busy machine, --cpu times the frames by the processor.
clock = time.thread_time if "--cpu" in sys.argv else time.perf_counter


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


def stop(page):
    """Seconds until the last thread has ended, which is later than the user sees."""
    page.rest()
    return wait_until(idle)[0]


def first_points(page, change):
    results = []
    take = results.append
    page.runner.progressed.connect(take)
    start = time.perf_counter()
    change()
    wait_until(lambda: results and len(results[-1].points) > 1)  # past the unshuffled deck
    seconds = time.perf_counter() - start
    page.runner.progressed.disconnect(take)
    return seconds


def frame(change):
    """Milliseconds to make a change and draw all that follows from it."""
    from PySide6.QtWidgets import QApplication

    start = clock()
    change()
    QApplication.processEvents()
    return 1000 * (clock() - start)


def shuffle_frames(player):
    """Two shuffles at 60 frames a second, charts included."""
    frame(lambda: player.seek(1))
    player.play_button.click()
    times = []
    while player.moving and player.shuffles < 3:
        times.append(frame(lambda: player.advance(1 / 60)))
    player.pause()
    return times


def glide_frames(glide, button):
    frame(button.click)
    glide.pause()
    times = [frame(partial(glide.setCurrentTime, ms)) for ms in range(0, glide.duration(), 16)]
    glide.stop()
    return times


def step_frames(step):
    """Of whatever moves on this step. Where nothing does, of drawing it all again."""
    from mcdesk.gui.shared.charts.plot import Plot
    from mcdesk.gui.shuffle.controls import CountSlider
    from mcdesk.gui.shuffle.painting import Glide

    if hasattr(step, "player"):
        return shuffle_frames(step.player)
    if hasattr(step, "album"):
        return [frame(step.buy_button.click) for _ in range(100)]
    for name in ("riffle_button", "more_button", "shuffle_button"):
        if hasattr(step, name):
            return glide_frames(step.findChild(Glide), getattr(step, name))
    if (count := step.findChild(CountSlider)) and not hasattr(step, "shuffles"):
        return [frame(partial(count.setValue, value)) for value in range(2, 50)]
    plots = step.findChildren(Plot)
    return [frame(lambda: [plot.viewport().update() for plot in plots]) for _ in range(10)]


def report_frames(name, times):
    report(f"{name}: median frame", statistics.median(times), "ms", at_most=16)
    report(f"{name}: slowest frame", max(times), "ms", at_most=16)


def window():
    from mcdesk.gui.shared.lessons.lesson import Lesson
    from mcdesk.gui.shared.runner import Runner
    from mcdesk.gui.shuffle.tab import ShuffleTab

    def settle():
        runners = tab.findChildren(Runner)  # searching on every tick would take a third of a core
        wait_until(lambda: not any(runner.busy for runner in runners))

    lesson, start = Lesson(1), time.perf_counter()
    lesson.keep(TypedDeck(order=" ".join(f"{top} {top + 26}" for top in range(1, 27))))
    tab = ShuffleTab(lesson)
    report("building the tab and its first page", time.perf_counter() - start, "s", at_most=0.3)
    tab.resize(1280, 660)
    start, page = time.perf_counter(), tab.page
    tab.show()
    settle()
    report("the riffle's curve, from opening the tab", time.perf_counter() - start, "s", at_most=1)

    firsts, stops, player = [], [], page.picture.player
    for cards in (52, CARDS.high):
        tab.cards_box.set_value(cards)
        for name in [*list(METHODS)[1:], "riffle"]:
            firsts.append(first_points(page, partial(page.inputs.change, "method", name)))
            wait_until(lambda: not player.dealer.busy or player.history.shuffles > 1000)
            player.dealer.cancel()
            stops.append(stop(page))
            if cards == 52:
                report_frames(name, shuffle_frames(player))
    report("first points, slowest of all methods at 52 and 520", max(firsts), "s", at_most=0.5)

    for index in (1, 3, 4):
        page = tab.open_page(index)
        stop(page)  # which also waits for the page's deck to be dealt
        page.refresh()
        for step in (step for step, each in enumerate(page.pictures) if each.work()):
            page.argument.go_to(step)
            wait_until(lambda p=page: p.run_bar.progress.value() > 0 or not p.runner.busy)
            stops.append(stop(page))
        page.argument.go_to(0)
    report("stop, slowest of all methods and pages", 1000 * max(stops), "ms", at_most=100)

    tab.cards_box.set_value(52)
    start = time.perf_counter()
    tab.open_page(3)
    settle()
    report("the default comparison", time.perf_counter() - start, "s", at_most=10)

    for index in range(tab.titles.count()):
        page = tab.open_page(index)
        for number in range(len(page.pictures)):
            page.argument.go_to(number)
            settle()
            report_frames(f"{tab.titles.tabText(index)} {number + 1}", step_frames(page.picture))
    for runner in tab.findChildren(Runner):
        runner.shut_down()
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

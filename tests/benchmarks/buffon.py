"""Needles, dice, coins and the prime test. Name parts to run only those.

They are memory, speed, frames, pictures, hidden and prime. The memory part throws 10^10 needles,
which takes minutes; `--throws` shortens it.
"""

import argparse
import gc
import math
import random
import time

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer

from mcdesk.basics import prime
from mcdesk.buffon.needles import Throwing
from mcdesk.buffon.series import NeedleSeries, carry_on
from mcdesk.buffon.setup import NeedleSetup
from mcdesk.buffon.words import estimate_text, interval_text
from mcdesk.engine.batches import last, simulate
from mcdesk.engine.experiment import Job
from mcdesk.gui.basics.tab import BasicsTab
from mcdesk.gui.buffon.tab import BuffonTab
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.runner import Runner
from tests.benchmarks.measure import application, best_seconds, peak_megabytes, report, wait_until


def plain_loop(throws):
    """The same throw without numpy, written to be quick: a quarter disc, and no calls but these."""
    uniform, root, crossings = random.random, math.sqrt, 0
    for _ in range(throws):
        squared = 2
        while not 0 < squared <= 1:
            across, up = uniform(), uniform()
            squared = across * across + up * up
        crossings += uniform() <= up / root(squared)
    return crossings


def speed(options):
    plain = 0.3 / best_seconds(lambda: plain_loop(300_000), 3)
    report("Plain Python loop", plain, "million/s")
    job = Job(Throwing(NeedleSetup()), 20_000_000)
    for what, throw in (
        ("Engine, one thread", lambda: last(simulate(job, 1))),
        ("Engine, default threads", lambda: last(simulate(job))),
        (
            "The tab's series at full speed",
            lambda: last(carry_on(NeedleSeries(NeedleSetup()), job.trials)),
        ),
    ):
        rate = job.trials / 1e6 / best_seconds(throw, 3)
        report(what, rate, "million/s")
        report("  against the plain loop", rate / plain, "times", at_least=10)


def time_frames(what, tick, action, seconds):
    """All the GUI thread's processor time from one frame to the next, and the wait between them."""
    moments = []

    def note(*_):
        moments.append((time.thread_time(), time.perf_counter()))

    action()
    tick.connect(note)
    pause(seconds)
    tick.disconnect(note)
    work, gaps = 1000 * np.diff(moments, axis=0).T
    report(f"{what}: work in the median frame", np.median(work), "ms", at_most=16)
    report("  in the slowest", work.max(), "ms", at_most=16)
    report(f"  frames a second (longest gap {gaps.max():.0f} ms)", 1000 / gaps.mean(), "")


def pause(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def opened(tab, options, index=0):
    gc.collect()  # or the tab before would be destroyed during one of this one's frames
    tab.resize(*options.size)
    tab.show()
    page = tab.open_page(index)
    wait_until(lambda: not any(runner.busy for runner in tab.findChildren(Runner)))
    return page


def close(tab):
    for runner in tab.findChildren(Runner):
        runner.shut_down()
    tab.close()


def frames(options):
    tab = BuffonTab(Lesson(1))
    page = opened(tab, options)
    controls, tick = page.controls, page.floor.frames.timeout
    time_frames("Dropping a million", tick, controls.drops.buttons[1_000_000].click, 2.2)
    time_frames("Then 10 a second", tick, controls.play_button.click, 2)
    slider = controls.speed_slider
    time_frames("Full speed", tick, lambda: slider.setValue(slider.maximum()), 3)

    on_screen, idle = [], []
    for _ in range(8):
        pause(0.3)
        start = time.perf_counter()
        controls.play_button.click()
        tab.repaint()
        on_screen.append(time.perf_counter() - start)
        page.thrower.runner.shut_down()
        idle.append(time.perf_counter() - start)
        controls.play_button.click()
    report(
        "Stop at full speed: final figures shown, worst of 8",
        1000 * max(on_screen),
        "ms",
        at_most=100,
    )
    report("  every thread ended", 1000 * max(idle), "ms", at_most=100)
    close(tab)


def pictures(options):
    tab = BuffonTab(Lesson(1))
    why = opened(tab, options, 2)
    hand = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    for what, step, picture in (
        ("Turning the needle among 1,000 points", 3, why.needle),
        ("Turning the wire", 5, why.wire),
    ):
        why.argument.go_to(step)
        hand.timeout.connect(lambda p=picture: p.place(p.centre, p.angle + 0.03))
        time_frames(what, hand.timeout, hand.start, 2)
        hand.stop()
        hand.timeout.disconnect()
    time_frames("Bending the wire", why.wire.bending.valueChanged, why.argument.go_on, 1.2)
    for what, index, step in (
        ("The histogram filling", 3, 3),
        ("The intervals filling", 3, 2),
        ("The errors filling", 3, 5),
        ("Lazzarini's histogram filling", 4, 1),
    ):
        page = opened(tab, options, index)
        page.argument.go_to(step)
        page.run_bar.trials_box.setCurrentIndex(2)
        time_frames(what, page.runner.progressed, page.again_button.click, 1.5)
        page.runner.shut_down()
    close(tab)
    tab = BasicsTab(Lesson(1))
    for what, index in (("A die landing", 0), ("A coin landing", 1)):
        page = opened(tab, options, index)
        time_frames(what, page.strip.flight.valueChanged, page.more.buttons[1].click, 1)
    close(tab)


def hidden(options):
    tab = BuffonTab(Lesson(1))
    page = opened(tab, options)
    page.controls.play_button.click()
    ticks = []
    page.floor.frames.timeout.connect(lambda: ticks.append(1))
    for what, change, most in (("shown", tab.show, None), ("hidden", tab.hide, 0)):
        change()
        pause(0.05)
        ticks.clear()
        pause(1)
        report(f"Animation frames in a second of play, {what}", len(ticks), "frames", at_most=most)
    close(tab)


def prime_test(options):
    tab = BasicsTab(Lesson(1))
    page = opened(tab, options, 2)
    page.number_box.setText("10^999 + 7")
    stepwise = prime.power
    for what, power in (("in short steps", stepwise), ("with one call of pow", pow)):
        prime.power = power
        page.test_button.click()
        seconds, stall = wait_until(lambda: not page.runner.busy)
        report(f"1,000 digits, 21 bases, {what}", seconds, "s")
        report("  the event loop's longest stall", 1000 * stall, "ms")
    prime.power = stepwise
    close(tab)


def memory(options):
    tab = BuffonTab(Lesson(1))
    page = opened(tab, options)
    page.thrower.set_limit(options.throws)
    page.controls.speed_slider.setValue(page.controls.speed_slider.maximum())
    page.controls.play_button.click()
    peaks = []
    for throws in (
        options.throws // 100,
        options.throws // 10,
        options.throws // 2,
        options.throws,
    ):
        while page.shown.throws < throws:
            pause(0.1)
        peaks.append(peak_megabytes())
        report(f"Peak memory of the tab after {throws:,} throws", peaks[-1], "MB")
    report("  growth", peaks[-1] / peaks[0], "times", at_most=1.1)
    print(f"  pi is {estimate_text(page.shown.estimate)} ({interval_text(page.shown.estimate)})")
    close(tab)


# Memory comes first, before the other parts can raise the peak.
PARTS = {
    "memory": memory,
    "speed": speed,
    "frames": frames,
    "pictures": pictures,
    "hidden": hidden,
    "prime": prime_test,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--throws", type=lambda text: int(float(text)), default=10**10)
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 660))
    arguments = parser.parse_args()
    with application():
        for part in arguments.parts:
            PARTS[part](arguments)

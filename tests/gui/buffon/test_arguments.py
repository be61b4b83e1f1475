import json
import math

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from scipy import stats

from tests.gui.painted import painted_texts

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
WHY_PI, FEW_DIGITS, LAZZARINI = 2, 3, 4


@pytest.fixture
def at_step(tab, click, settle):
    def at_step(index, step):
        page = tab.open_page(index)
        settle(page)
        while page.argument.index < step - 1:
            click(page.argument.next_button)
        return page

    return at_step


@pytest.fixture
def drag(qtbot):
    def drag(picture, start, end):
        start, end = (QPoint(round(each.real), round(each.imag)) for each in (start, end))
        qtbot.mousePress(picture.viewport(), LEFT, pos=start)
        qtbot.mouseMove(picture.viewport(), end)
        qtbot.mouseRelease(picture.viewport(), LEFT, pos=end)

    return drag


def lies_across_a_line(needle):
    low, high = needle.handles
    return math.floor(low.imag) != math.floor(high.imag)


def test_the_needle_is_dragged_and_turned_by_mouse_and_keys(at_step, drag, qtbot):
    needle = at_step(WHY_PI, 1).needle
    pixel = needle.view.pixel
    drag(needle, pixel(needle.centre), pixel(0.4 + 0.45j))
    assert needle.centre == pytest.approx(0.4 + 0.45j, abs=0.01)
    assert "Height 0.77 < gap 0.93: it misses" in painted_texts(needle)
    drag(needle, pixel(needle.handles[1]), pixel(needle.centre + 0.7j))
    assert "angle 90°" in painted_texts(needle)
    assert needle.crosses
    for key in [Key.Key_Left] * 12 + [Key.Key_Up]:
        qtbot.keyClick(needle, key)
    assert {"angle 150°", "Height 0.50 < gap 0.75: it misses"} <= set(painted_texts(needle))


def test_a_needle_crosses_just_when_its_point_is_under_the_curve(at_step, enter, settle, drag):
    page = at_step(WHY_PI, 3)
    enter(page.length_box, "0,8")
    settle(page)
    needle, outcomes = page.needle, set()
    for angle, gap in np.random.default_rng(1).uniform(0.02, (3.1, 0.98), (25, 2)):
        pixel = needle.box.pixel(complex(angle, gap))
        drag(needle, pixel, pixel)
        assert needle.point == pytest.approx(complex(angle, gap), abs=0.01)
        under = needle.point.imag <= 0.8 * math.sin(needle.point.real)
        assert needle.crosses == lies_across_a_line(needle) == under
        outcomes.add(under)
    assert outcomes == {True, False}
    assert page.headline.text() == "The chance of a crossing is 1.6/π, or 50.9%"


def test_the_points_under_the_curve_are_the_command_lines_crossings(at_step, cli):
    data = json.loads(cli("buffon", "--throws", 1000, "--format", "json")[1])
    page = at_step(WHY_PI, 4)
    assert sum(crosses for *_, crosses in page.needle.table().rows) == data["crossings"]
    assert f"{data['crossings']} are under the curve" in page.argument.words
    assert at_step(WHY_PI, 12).board.accessibleDescription().splitlines() == [
        "(crossings) / (throws) ≈ (2 × length) / (π × spacing)",
        "π ≈ (2 × length × throws) / (spacing × crossings)",
        f"= (2 × 1 × 1,000) / (1 × {data['crossings']}) = {data['pi']:.4f}",
    ]


def test_the_wire_bends_into_a_circle_that_always_crosses_twice(at_step, qtbot):
    seen = []
    for step in range(6, 11):
        wire = at_step(WHY_PI, step).wire
        qtbot.waitUntil(lambda wire=wire: wire.bending.state() == wire.bending.State.Stopped)
        assert np.abs(np.diff(wire.points)).sum() == pytest.approx(math.pi)
        assert sum(n * throws for _, n, throws in wire.table().rows) == pytest.approx(2000, abs=110)
        seen.append(set())
        for key in [Key.Key_Down, Key.Key_Left] * 20 + [Key.Key_Up] * 20:
            qtbot.keyClick(wire, key)
            seen[-1].add(len(wire.crossings))
    assert min(map(len, seen[:3])) > 1
    assert seen[-1] == {2}
    assert {"2 crossings", "100%"} <= set(painted_texts(wire))


def test_a_hundred_experiments_show_their_spread_their_misses_and_their_errors(at_step):
    assert len(at_step(FEW_DIGITS, 1).estimates.table().rows) == 1
    page = at_step(FEW_DIGITS, 2)
    crossings = [row[2] for row in page.estimates.table().rows]
    assert len(crossings) == 100
    assert any("bins 0.1 wide" in text for text in painted_texts(page.estimates))
    intervals = [stats.binomtest(each, 100).proportion_ci() for each in crossings]
    misses = sum(not low <= 2 / math.pi <= high for low, high in intervals)
    assert at_step(FEW_DIGITS, 3).argument.words.startswith(f"{misses} of these 100 intervals")
    assert sum(not row[-1] for row in page.intervals.table().rows) == misses
    assert {row[1] for row in at_step(FEW_DIGITS, 4).estimates.table().rows} == {100, 10_000}
    assert {row[1] for row in at_step(FEW_DIGITS, 5).estimates.table().rows} == {10_000}
    errors = np.array(at_step(FEW_DIGITS, 6).errors.table().rows)
    first, last = (errors[errors[:, 1] == throws, 4].mean() for throws in (100, 10_000))
    assert first / last == pytest.approx(10, rel=0.3)
    prices = painted_texts(at_step(FEW_DIGITS, 7).prices)
    assert {"8,700", "2.4 hours", "87 million", "2.7 years"} <= set(prices)


def test_lazzarini_shows_simulated_beside_exact(at_step):
    assert "3.1415929" in painted_texts(at_step(LAZZARINI, 1).claim)
    assert "exact chance is 1.37%" in at_step(LAZZARINI, 2).argument.words
    page = at_step(LAZZARINI, 3)
    _, fixed, fixed_exact, stopping, stopping_exact, *_ = page.decimals_plot.table().rows[-1]
    assert (fixed, stopping) == pytest.approx((fixed_exact, stopping_exact), abs=0.04)
    assert f"{stopping:.1%} of the repeats" in page.argument.words
    assert "28.9% with a well-timed stop" in page.headline.text()
    assert (1808, pytest.approx(355 / 113), fixed, fixed_exact) in page.crossings_plot.table().rows

import json
import math

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor

from mcdesk.buffon.series import Series
from mcdesk.buffon.setup import Setup
from mcdesk.gui.buffon import flight
from mcdesk.gui.buffon.tab import BuffonTab
from mcdesk.gui.shared.theme import DARK, LIGHT, apply_theme

Key = Qt.Key


@pytest.fixture
def page(tab, click):
    page = tab.open_page(0)
    click(page.controls.reset_button)
    return page


@pytest.fixture
def land(page, qtbot, settle):
    def land():
        settle(page)
        qtbot.waitUntil(lambda: not page.floor.frames.isActive())

    return land


@pytest.fixture
def drop(page, click, land):
    def drop(*counts):
        for count in counts:
            click(page.controls.drop_buttons[count])
        land()

    return drop


def test_it_opens_with_needles_falling(tab, qtbot):
    qtbot.waitUntil(lambda: tab.open_page(0).headline.text().startswith("After 100 needles"))


def test_it_can_demonstrate_before_it_is_shown(show, qtbot):
    tab = BuffonTab()
    tab.demonstrate()
    page = show(tab).open_page(0)
    qtbot.waitUntil(lambda: page.shown.throws == 1_000_000)


def test_an_empty_floor_has_no_estimate(page):
    assert (page.formula.numerator, page.formula.unsupported) == ("2 × 0 throws", "no estimate yet")


@pytest.mark.parametrize(("variant", "length"), [(0, "1"), (0, "2.5"), (1, "1.5"), (2, "1")])
def test_the_counts_are_those_of_the_needles_on_the_floor(
    page, qtbot, enter, drop, variant, length
):
    for _ in range(variant):
        qtbot.keyClick(page.fields.variant_box, Key.Key_Down)
    enter(page.fields.length_box, length)
    drop(1, 10, 1000, 10)
    points = np.array(page.floor.table().rows)[:, 1:]
    across = [points[:, 1::2], points[:, ::2]] if variant == 1 else [points[:, 1::2]]
    crossings = int(sum(np.abs(np.diff(np.floor(each))).sum() for each in across))
    assert len(points) == 1021
    assert page.formula.numerator.endswith("× 1,021 throws")
    assert page.formula.denominator == f"{crossings:,} crossings"
    assert "sample" not in page.caption.note.text()


def test_a_million_match_the_command_line_and_only_a_sample_is_drawn(page, enter, drop, cli):
    enter(page.run_bar.seed_box, "7")
    drop(10, 1_000_000)
    data = json.loads(cli("buffon", "--throws", 1_000_010, "--seed", 7, "--format", "json")[1])
    assert page.formula.denominator == f"{data['crossings']:,} crossings"
    assert page.formula.supported == "3.1"
    assert page.readout.interval.text() == f"{data['pi_low']:.4f} to {data['pi_high']:.4f}"
    assert "86,563,955 throws" in page.readout.next_digit.text()
    assert f"sample is drawn: {len(page.floor.table().rows):,} of" in page.caption.note.text()
    assert page.charts.convergence.table().rows[-1][:2] == (1_000_010, data["pi"])


def test_a_click_drops_one_needle_near_it_with_the_luck_it_would_have_had(page, qtbot, land):
    place = QPoint(200, 90)
    qtbot.mouseClick(page.floor.viewport(), Qt.MouseButton.LeftButton, pos=place)
    land()
    ((_, x1, y1, x2, y2),) = page.floor.table().rows
    clicked = page.floor.plotItem.vb.mapSceneToView(page.floor.mapToScene(place))
    assert ((x1 + x2) / 2, (y1 + y2) / 2) == pytest.approx(clicked.toTuple(), abs=0.5)
    assert (y1 + y2) / 2 % 1 == pytest.approx(Series(Setup()).extended_to(1).recent.y[0])


def test_keys_drop_zoom_and_pan(page, qtbot, click, land):
    view = page.floor.plotItem.vb
    whole = view.viewRect()
    for key in (Key.Key_Return, Key.Key_Plus, Key.Key_Right):
        qtbot.keyClick(page.floor, key)
    land()
    assert page.shown.throws == 1
    assert view.viewRect().height() == pytest.approx(0.8 * whole.height())
    assert view.viewRect().center().x() > whole.center().x()
    click(page.caption.fit_button)
    assert view.viewRect().getRect() == pytest.approx(whole.getRect())


def test_a_needle_falls_turns_and_settles_where_it_was_thrown():
    series = Series(Setup()).extended_to(1)
    laid, size = flight.Laid.of(series.recent, series, np.array([0.4 + 0.3j])), 20 + 6j
    early, late = (
        flight.airborne([flight.Flight(series, laid, 0)], share * flight.SECONDS, size)
        for share in (0.2, 1)
    )
    assert early.needles.mean().imag > early.shadows.mean().imag + 1
    assert abs(np.diff(early.shadows) - np.diff(late.shadows)).item() > 0.1
    assert (early.at_rest[0], late.at_rest[0]) == (False, True)
    assert late.needles == pytest.approx(laid.on_floor(size))


def test_pause_freezes_the_figures_and_play_carries_on(page, qtbot, click):
    qtbot.keyClick(page.controls.speed_slider, Key.Key_End)
    click(page.controls.play_button)
    qtbot.waitUntil(lambda: page.shown.throws > 10**6)
    click(page.controls.play_button)
    paused = page.shown
    qtbot.wait(150)
    assert page.shown is paused is page.thrower.series
    assert paused.counts == Series(Setup()).extended_to(paused.throws).counts
    click(page.controls.play_button)
    qtbot.waitUntil(lambda: page.shown.throws > paused.throws)
    click(page.run_bar.stop_button)
    assert page.controls.play_button.text() == "Play"
    assert not page.floor.frames.isActive()


def test_play_stops_at_the_chosen_throws_and_can_go_further(page, qtbot, click, land):
    qtbot.keyClick(page.run_bar.trials_box, Key.Key_Home)
    qtbot.keyClick(page.controls.speed_slider, Key.Key_End)
    for throws in (100, 1000):
        click(page.controls.play_button)
        land()
        assert (page.shown.throws, page.controls.play_button.text()) == (throws, "Play")


def test_a_reset_in_mid_drop_leaves_nothing_behind(page, qtbot, click):
    click(page.controls.drop_buttons[1_000_000])
    qtbot.waitUntil(lambda: page.thrower.series.throws > 0)
    click(page.controls.reset_button)
    qtbot.wait(150)
    assert (page.shown.throws, page.floor.table().rows) == (0, [])


def test_nothing_is_animated_while_hidden(tab, page, qtbot, click):
    click(page.controls.play_button)
    qtbot.waitUntil(lambda: page.shown.throws > 0)
    tab.hide()
    throws = page.shown.throws
    with qtbot.assertNotEmitted(page.floor.frames.timeout, wait=250):
        assert not page.thrower.runner.busy
    tab.show()
    qtbot.waitUntil(lambda: page.shown.throws > throws)


def test_full_speed_counts_on_while_hidden(tab, page, qtbot, click):
    qtbot.keyClick(page.controls.speed_slider, Key.Key_End)
    click(page.controls.play_button)
    tab.hide()
    with qtbot.assertNotEmitted(page.floor.frames.timeout):
        qtbot.waitUntil(lambda: page.thrower.series.throws > 2 * 10**6)
    tab.show()
    assert page.shown.throws > 2 * 10**6


def test_crossing_needles_are_the_points_under_the_sine_curve(page, qtbot, enter, drop):
    enter(page.fields.length_box, "0.8")
    drop(1000)
    qtbot.keyClick(page.charts.tabBar(), Key.Key_Right)
    rows = page.charts.sample_space.table().rows
    assert all(crosses == (distance <= 0.8 * math.sin(angle)) for angle, distance, crosses in rows)
    assert sum(crosses for *_, crosses in rows) == page.shown.counts.crossings
    assert "2L/π" in page.charts.derivation.text()


def test_the_kept_image_follows_the_theme(page, qtbot, drop):
    drop(10)
    try:
        apply_theme(DARK)
        qtbot.wait(20)
        image = page.floor.grab().toImage()
    finally:
        apply_theme(LIGHT)
    colours = {image.pixel(x, y) for x in range(0, image.width(), 2) for y in range(image.height())}
    assert {QColor(DARK.surface).rgb(), QColor(DARK.contrast).rgb()} <= colours
    assert QColor(LIGHT.contrast).rgb() not in colours


def test_lazzarini_shows_simulated_beside_exact(tab, settle):
    page = tab.open_page(2)
    settle(page)
    *_, (_, fixed, fixed_exact, stopping, stopping_exact) = page.decimals_plot.table().rows
    assert (fixed, stopping) == pytest.approx((fixed_exact, stopping_exact), rel=0.25)
    assert f"{stopping:.1%} with a well-timed stop" in page.headline.text()
    assert "Exact: 1.37%" in page.fixed.text()
    assert "Exact: 28.87%" in page.stopping.text()
    assert (1808, pytest.approx(355 / 113), fixed, fixed_exact) in page.crossings_plot.table().rows

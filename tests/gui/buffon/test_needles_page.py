import json

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from mcdesk.buffon.series import NeedleSeries
from mcdesk.buffon.setup import NeedleSetup, Variant
from mcdesk.gui.buffon.needles import flight
from mcdesk.gui.buffon.tab import BuffonTab
from mcdesk.gui.shared.theme import DARK, LIGHT, apply_theme

Key = Qt.Key


@pytest.fixture
def page(tab, click):
    page = tab.open_page(0)
    click(page.controls.clear_button)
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
            click(page.controls.drops.buttons[count])
        land()

    return drop


def test_it_opens_with_needles_falling(tab, qtbot):
    qtbot.waitUntil(lambda: tab.open_page(0).headline.text().startswith("After 100 needles"))


def test_it_can_demonstrate_before_it_is_shown(show, qtbot, lesson):
    tab = BuffonTab(lesson)
    tab.demonstrate()
    page = show(tab).open_page(0)
    qtbot.waitUntil(lambda: page.shown.throws == 1_000_000)


def test_an_empty_floor_has_no_estimate(page):
    assert page.formula.accessibleDescription().splitlines() == [
        "π ≈ (2 × length 1 × 0 throws) / (spacing 1 × 0 crossings)",
        "?",
        "no estimate yet",
    ]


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
    formula = f"length {length} × 1,021 throws) / (spacing 1 × {crossings:,} crossings)"
    assert formula in page.formula.accessibleDescription()
    assert page.convergence.table().rows[-1][4] == crossings
    assert "Only" not in page.caption.note.text()


def test_a_million_match_the_command_line_and_only_a_sample_is_drawn(page, enter, drop, cli):
    enter(page.run_bar.seed_box, "7")
    drop(10, 1_000_000)
    data = json.loads(cli("buffon", "--throws", 1_000_010, "--seed", 7, "--format", "json")[1])
    formula = page.formula.accessibleDescription()
    assert f"{data['crossings']:,} crossings" in formula
    assert f"{data['pi_low']:.4f} to {data['pi_high']:.4f}" in formula
    assert page.headline.text() == "After 1,000,010 needles, π is about 3.14"
    assert "2 decimals (±0.005). One more takes about 87 million" in page.decimals.text()
    assert page.caption.note.text() == f"Only {len(page.floor.table().rows):,} are drawn."
    exported = page.convergence.exported_table()
    last = dict(zip(exported.header, [*exported.rows][-1], strict=True))
    assert last["estimate"] == data["pi"]
    keys = ("throws", "crossings", "hits", "seed", "length", "variant")
    assert [last[key] for key in keys] == [data[key] for key in keys]
    assert "Seed 7" in page.floor.picture().caption


def test_throwing_again_takes_new_luck_and_the_old_seed_brings_the_run_back(
    page, click, enter, drop, land
):
    drop(1000, 10)
    first = page.shown.counts
    click(page.controls.again_button)
    land()
    assert (page.shown.throws, page.run_bar.seed) == (1010, 2)
    assert page.shown.counts != first
    enter(page.run_bar.seed_box, "1")
    land()
    assert page.shown.counts == first


def test_a_decimal_comma_is_read_and_the_set_up_comes_back(page, enter, qtbot, open_tab):
    enter(page.fields.length_box, "4,5")
    qtbot.keyClick(page.fields.variant_box, Key.Key_Down)
    qtbot.keyClick(page.controls.speed_slider, Key.Key_End)
    again = open_tab().page
    assert again.shown.setup == NeedleSetup(Variant.GRID, 4.5)
    assert again.controls.speed_label.text() == "full speed"


@pytest.mark.parametrize("zooms", [5, 20])
def test_needles_land_in_view_when_zoomed_in(page, qtbot, drop, zooms):
    for key in [Key.Key_Plus] * zooms + [Key.Key_Right, Key.Key_Up] * 3:
        qtbot.keyClick(page.floor, key)
    drop(1, 10, 10)
    seen, rows = page.floor.plotItem.vb.viewRect(), page.floor.table().rows
    assert (len(rows), seen.height() < 2.5) == (21, True)
    assert all(seen.contains((x1 + x2) / 2, (y1 + y2) / 2) for _, x1, y1, x2, y2 in rows)


def test_a_click_drops_one_needle_near_it_with_the_luck_it_would_have_had(page, qtbot, land):
    place = QPoint(200, 90)
    qtbot.mouseClick(page.floor.viewport(), Qt.MouseButton.LeftButton, pos=place)
    land()
    ((_, x1, y1, x2, y2),) = page.floor.table().rows
    clicked = page.floor.plotItem.vb.mapSceneToView(page.floor.mapToScene(place))
    assert ((x1 + x2) / 2, (y1 + y2) / 2) == pytest.approx(clicked.toTuple(), abs=0.5)
    assert (y1 + y2) / 2 % 1 == pytest.approx(
        NeedleSeries(NeedleSetup()).extended_to(1).recent.y[0]
    )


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
    series = NeedleSeries(NeedleSetup()).extended_to(1)
    laid, size = flight.PlacedNeedles.of(series.recent, series, np.array([0.4 + 0.3j])), 20 + 6j
    early, late = (
        flight.airborne([flight.Flight(series, laid, 0)], share * flight.SECONDS, size, 6)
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
    page.thrower.runner.shut_down()
    QApplication.processEvents()  # whatever the worker still sent
    assert page.shown is paused is page.thrower.series
    assert paused.counts == NeedleSeries(NeedleSetup()).extended_to(paused.throws).counts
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
    click(page.controls.drops.buttons[1_000_000])
    qtbot.waitUntil(lambda: page.thrower.series.throws > 0)
    click(page.controls.clear_button)
    page.thrower.runner.shut_down()
    QApplication.processEvents()
    assert not page.floor.frames.isActive()
    assert (page.shown.throws, page.floor.table().rows) == (0, [])


def test_nothing_is_animated_while_hidden(tab, page, qtbot, click):
    click(page.controls.play_button)
    qtbot.waitUntil(lambda: page.shown.throws > 0)
    tab.hide()
    qtbot.waitUntil(lambda: not page.thrower.runner.busy)
    assert not page.floor.frames.isActive()
    throws = page.shown.throws
    tab.show()
    qtbot.waitUntil(lambda: page.shown.throws > throws)


def test_full_speed_counts_on_while_hidden(tab, page, qtbot, click):
    qtbot.keyClick(page.controls.speed_slider, Key.Key_End)
    click(page.controls.play_button)
    tab.hide()
    with qtbot.assertNotEmitted(page.floor.frames.timeout):
        qtbot.waitUntil(lambda: page.thrower.series.throws > 2 * 10**6)
    tab.show()
    qtbot.waitUntil(lambda: page.shown.throws > 2 * 10**6)


def test_the_kept_image_follows_the_theme(page, qtbot, drop):
    drop(10)
    try:
        with qtbot.waitSignal(page.floor.restyled):
            apply_theme(DARK)
        image = page.floor.grab().toImage()
    finally:
        apply_theme(LIGHT)
    colours = {image.pixel(x, y) for x in range(0, image.width(), 2) for y in range(image.height())}
    assert {QColor(DARK.surface).rgb(), QColor(DARK.contrast).rgb()} <= colours
    assert QColor(LIGHT.contrast).rgb() not in colours

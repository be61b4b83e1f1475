import pytest

from mcdesk.gui.shuffle.deck.layout import X, Y
from mcdesk.gui.shuffle.pages.mix import MixPage
from mcdesk.gui.shuffle.pages.perfect import PerfectPage
from mcdesk.shuffle.methods.catalogue import METHODS


def on_stage(player):
    return player.view.pose()[X].argsort().tolist()


def test_it_opens_with_the_answer_and_an_exact_curve(tab):
    assert tab.headline.text().startswith("52 cards need 7 riffles")
    assert tab.page.curve.table().rows[7][:2] == [7, pytest.approx(0.334061)]
    assert "exact" in tab.run_bar.status.text()


@pytest.mark.parametrize("method", METHODS.values(), ids=METHODS)
def test_two_quick_steps_show_the_order_that_the_core_made(tab, user, method):
    user.choose(tab.setup_bar.method_box, method.title)
    player = tab.page.player
    user.click(player.step_button)
    user.click(player.step_button)
    user.watch(player)
    assert (player.history.method, player.slider.value()) == (method, 2)
    assert on_stage(player) == player.history.order(2).tolist()
    user.click(player.reset_button)
    assert on_stage(player) == list(range(52))


def test_pause_holds_a_shuffle_half_way_and_play_goes_on_to_the_end(tab, user, qtbot):
    player = tab.page.player
    at_rest = player.view.pose()
    user.click(player.play_button)
    qtbot.waitUntil(lambda: bool((player.view.pose() != at_rest).any()))
    user.click(player.play_button)
    paused = player.view.pose()
    qtbot.wait(50)
    assert (player.view.pose() == paused).all()
    assert (paused != at_rest).any()
    user.click(player.play_button)
    user.watch(player)
    assert (player.shuffles, player.play_button.text()) == (14, "Play")


def test_the_slider_the_strips_and_the_curve_all_move_the_deck(tab, user):
    page = tab.page
    user.press(page.player.slider, "Right", "Right", "Right")
    assert on_stage(page.player) == page.player.history.order(3).tolist()
    user.click_chart(page.strips, 20, 5)
    assert page.player.shuffles == 5
    assert page.strips.table().rows[5][1:] == [card + 1 for card in on_stage(page.player)]
    user.click_chart(page.curve, 9, 1)
    assert page.player.slider.value() == 9


def test_a_card_is_followed_by_click_or_key(tab, user):
    player, view = tab.page.player, tab.page.player.view
    pose = view.pose()
    user.click(view.viewport(), (pose[X, 19] - 28, pose[Y, 19]))
    user.press(player.slider, "Right")
    place = on_stage(player).index(19)
    assert f"7♥ started at place 20 and is at {place + 1}" in view.accessibleDescription()
    user.press(view, "Right")
    assert view.followed == on_stage(player)[place + 1]
    user.press(view, "Escape")
    assert view.followed is None


def test_rising_sequences_and_statistics_are_one_click_away(tab, user):
    page = tab.page
    user.press(page.player.slider, "Right", "Right")
    plain = page.player.view.grab().toImage().copy(0, 0, 1200, 80)
    user.click(page.sequences_box)
    assert page.player.view.grab().toImage().copy(0, 0, 1200, 80) != plain
    assert "4 rising sequences" in page.player.view.accessibleDescription()
    user.click(page.statistics_box)
    assert page.statistics.isVisible()
    assert [cell.text() for cell in page.statistics.cells[0]] == ["4", "4.00", "26.50"]


def test_the_overhand_gets_a_labelled_bound_that_follows_its_setting(tab, user):
    user.choose(tab.setup_bar.method_box, "Overhand")
    assert "need at least" in tab.headline.text()
    assert "lower bound" in tab.run_bar.status.text()
    assert {row[1] for row in tab.page.curve.table().rows} == {None}
    before = int(tab.headline.text().split()[5])
    user.enter(tab.setup_bar.cut_chance_box, 0.5)
    assert int(tab.headline.text().split()[5]) > 4 * before


@pytest.mark.parametrize(("typed", "cards", "riffles"), [(3, 3, 1), (" 520 Cards", 520, 12)])
def test_any_size_of_deck_can_be_typed(tab, user, typed, cards, riffles):
    user.press(tab.page.player.view, "Left")
    user.enter(tab.setup_bar.cards_box, typed)
    assert tab.headline.text().startswith(f"{cards} cards need {riffles} riffle")
    assert on_stage(tab.page.player) == list(range(cards))


def test_a_preset_is_chosen_with_the_arrow_keys(tab, user):
    user.press(tab.setup_bar.cards_box, "Down")
    user.wait()
    assert tab.page.player.history.cards == 104


@pytest.mark.parametrize("typed", [521, 1, "many", 7.5])
def test_a_size_out_of_range_gets_the_limit_and_changes_nothing(tab, user, typed):
    user.enter(tab.setup_bar.cards_box, typed)
    assert "from 2 to 520" in tab.banner.text()
    assert tab.setup_bar.cards_box.currentText() == "52"


def test_a_new_deck_or_seed_changes_the_luck(tab, user):
    def luck():
        user.wait()
        return tuple(tab.page.player.history.order(3))

    first = luck()
    user.enter(tab.run_bar.seed_box, 2)
    assert luck() != first
    user.enter(tab.run_bar.seed_box, 1)
    assert luck() == first
    user.click(tab.page.again_button)
    assert luck() != first


def test_stop_keeps_the_figures_and_the_deck(tab, user, qtbot):
    user.press(tab.page.player.slider, "Right")
    user.press(tab.run_bar.trials_box, "End")
    qtbot.waitUntil(lambda: tab.page.progress[0] > 0)
    user.click(tab.run_bar.stop_button)
    assert not tab.runner.busy
    assert tab.run_bar.status.text().startswith("Stopped. The distance is exact")
    assert tab.page.player.shuffles == 1


def test_leaving_the_page_pauses_it_and_coming_back_costs_no_new_run(tab, user, qtbot):
    player = tab.page.player
    user.click(player.play_button)
    user.open(PerfectPage)
    assert not player.moving
    with qtbot.assertNotEmitted(tab.runner.result):
        user.open(MixPage)
    assert "7 riffles" in tab.headline.text()


def test_the_demonstration_shows_a_half_mixed_deck(tab, user):
    user.open(PerfectPage)
    tab.demonstrate()
    user.wait()
    assert tab.page.player.view.accessibleDescription() == "After 3 riffles"


def test_the_tab_key_goes_through_the_page_before_the_run_bar(tab, user):
    tab.pages.tabBar().setFocus()
    visited = []
    while tab.focusWidget() is not tab.run_bar.trials_box:
        user.press(tab.focusWidget(), "Tab")
        visited.append(tab.focusWidget())
    assert {tab.page.player.view, tab.page.player.slider, tab.page.statistics_box} <= set(visited)

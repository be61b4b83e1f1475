import numpy as np
import pytest

from mcdesk.gui.shuffle.deck.layout import X, Y
from mcdesk.shuffle.methods.catalogue import METHODS


@pytest.fixture
def watch(user):
    return user.tab.page.picture


def on_table(player):
    return player.view.pose()[X].argsort().tolist()


def test_it_opens_with_the_answer_and_the_distance_alone(user, watch):
    assert user.headline.startswith("52 cards need 7 riffles")
    assert watch.chart.table().rows[7][:2] == [7, pytest.approx(0.334061)]
    assert "exact" in user.status
    assert watch.chart.separation.getData()[0] is None
    assert not len(watch.chart.bound.getData()[0])


def test_separation_and_the_bound_are_a_choice(user):
    step = user.open("Mix", 5)
    user.click(step.separation_box)
    user.click(step.bound_box)
    assert step.chart.separation.getData()[1][11] == pytest.approx(0.479, abs=0.001)
    assert 0.7 < step.chart.bound.getData()[1][5] < 0.924


@pytest.mark.parametrize("method", METHODS.values(), ids=METHODS)
def test_two_quick_steps_show_the_order_that_the_core_made(user, watch, method):
    user.choose(watch.method_choice.box, method.title)
    player = watch.player
    user.click(player.step_button)
    user.click(player.step_button)
    user.watch(player)
    assert (player.history.method, player.slider.value()) == (method, 2)
    assert on_table(player) == player.history.order(2).tolist()
    user.click(player.rewind_button)
    assert on_table(player) == list(range(52))


def test_pause_holds_a_shuffle_half_way_and_play_goes_on_to_the_end(user, watch, qtbot):
    player = watch.player
    at_rest = player.view.pose()
    user.click(player.play_button)
    qtbot.waitUntil(lambda: bool((player.view.pose() != at_rest).any()))
    user.click(player.play_button)
    assert not player.moving
    assert (player.view.pose() != at_rest).any()
    user.click(player.play_button)
    user.watch(player)
    assert (player.shuffles, player.play_button.text()) == (14, "Play")


def test_the_slider_the_strips_and_the_curve_all_move_the_deck(user, watch):
    user.press(watch.player.slider, "Right", "Right", "Right")
    assert on_table(watch.player) == watch.player.history.order(3).tolist()
    user.click_chart(watch.strips, 20, 5)
    assert watch.player.shuffles == 5
    assert watch.strips.table().rows[5][1:] == [card + 1 for card in on_table(watch.player)]
    user.click_chart(watch.chart, 9, 1)
    assert watch.player.slider.value() == 9


def test_a_card_is_followed_by_click_or_key(user, watch):
    player, view = watch.player, watch.view
    pose = view.pose()
    user.click(view.viewport(), (pose[X, 19] - 0.4 * view.ribbon().card_width, pose[Y, 19]))
    user.press(player.slider, "Right")
    place = on_table(player).index(19)
    assert f"7♥ started at place 20 and is at {place + 1}" in view.accessibleDescription()
    user.press(view, "Right")
    assert view.followed == on_table(player)[place + 1]
    user.press(view, "Escape")
    assert view.followed is None


def test_a_deck_that_fills_the_window_is_shuffled_with_the_space_bar(user, watch):
    user.click(watch.view.fill_button)
    user.press(watch.view, "Space")
    user.watch(watch.player)
    assert watch.view.accessibleDescription() == "After 1 riffle"


def test_the_signs_of_order_say_what_they_average(user):
    step = user.open("Mix", 4)
    user.press(step.player.slider, "Right", "Right")
    assert step.signs.rows[1] == ["Rising sequences", "4", "4.00", "26.50"]
    assert step.signs.rows[0][2] == "Average after 2 riffles"


def test_the_overhand_gets_a_labelled_bound_that_follows_its_setting(user, watch):
    settings = watch.method_choice.settings_button
    assert not settings.isVisible()
    user.choose(watch.method_choice.box, "Overhand")
    assert "need at least" in user.headline
    assert "lower bound" in user.status
    assert {row[1] for row in watch.chart.table().rows} == {None}
    before = int(user.headline.split()[5])
    user.click(settings)
    user.enter(settings.fields["cut_chance"], "0,5")
    settings.popup.close()
    assert int(user.headline.split()[5]) > 4 * before


@pytest.mark.parametrize(("cards", "riffles"), [(3, 1), (520, 12)])
def test_any_size_of_deck_can_be_typed(user, watch, cards, riffles):
    user.press(watch.view, "Left")
    user.enter(user.tab.cards_box, cards)
    assert user.headline.startswith(f"{cards} cards need {riffles} riffle")
    assert on_table(watch.player) == list(range(cards))


@pytest.mark.parametrize("typed", [521, 1, "many", 7.5, "4,5"])
def test_a_size_that_is_none_changes_nothing(user, watch, typed):
    user.enter(user.tab.cards_box, typed)
    assert (user.tab.cards_box.currentText(), watch.player.history.cards) == ("52", 52)


def test_rewind_repeats_the_deck_and_another_deck_shows_other_luck_at_once(user, watch):
    player = watch.player
    assert not player.rewind_button.isEnabled()
    user.press(player.slider, "Right", "Right")
    first = on_table(player)
    user.click(player.rewind_button)
    user.press(player.slider, "Right", "Right")
    assert on_table(player) == first
    user.click(watch.again_button)
    user.wait()
    assert (player.shuffles, user.tab.page.run_bar.seed) == (2, 2)
    assert on_table(player) != first
    user.enter(user.tab.page.run_bar.seed_box, 1)
    assert on_table(player) == first


def test_stop_keeps_the_figures_and_restart_runs_again(user, watch, qtbot):
    page = user.tab.page
    user.press(watch.player.slider, "Right")
    user.press(page.run_bar.trials_box, "End")
    qtbot.waitUntil(lambda: user.status.startswith("The distance is exact"))
    user.click(page.run_bar.stop_button)
    assert not page.runner.busy
    assert user.status.startswith("Stopped. The distance is exact")
    assert watch.player.shuffles == 1
    user.click(page.run_bar.stop_button)
    assert page.runner.busy
    user.open("Your deck")
    assert not page.runner.busy


def test_leaving_the_page_pauses_it_and_coming_back_costs_no_new_run(user, watch, qtbot):
    runner = user.tab.page.runner
    user.click(watch.player.play_button)
    user.open("Perfect")
    assert not watch.player.moving
    with qtbot.assertNotEmitted(runner.busy_changed):
        user.open("Mix")
    assert "7 riffles" in user.headline


def test_every_order_of_a_tiny_deck(user):
    step = user.open("Mix", 2)
    user.enter(step.cards_box, 3)
    exact = {order: chance for order, _, chance in step.chart.table().rows}
    assert [exact["123"], exact["213"], exact["321"]] == pytest.approx([0.5, 0.125, 0])


def test_where_cards_land(user):
    step = user.open("Mix", 3)
    user.press(step.shuffles.slider, "Home")
    user.wait()
    chances = np.array(step.map.table().rows)[:, 1:]
    assert chances[0, 0] == pytest.approx(0.5, abs=0.1)
    assert chances.sum(axis=0) == pytest.approx(1)


def test_the_demonstration_shows_a_half_mixed_deck(user, watch):
    user.open("Perfect")
    user.tab.demonstrate()
    user.wait()
    assert watch.view.accessibleDescription() == "After 3 riffles"

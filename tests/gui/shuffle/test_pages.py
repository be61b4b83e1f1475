import numpy as np
import pytest

from mcdesk.gui.shared.plot import Plot
from mcdesk.gui.shared.theme import DARK, LIGHT, apply_theme
from mcdesk.gui.shuffle.deck.layout import X, Y
from mcdesk.gui.shuffle.pages.bottom_card import BottomCardPage
from mcdesk.gui.shuffle.pages.cheat import CheatPage
from mcdesk.gui.shuffle.pages.compare import ComparePage
from mcdesk.gui.shuffle.pages.landing import LandingPage
from mcdesk.gui.shuffle.pages.perfect import PerfectPage
from mcdesk.gui.shuffle.tab import PAGES
from mcdesk.shuffle.methods.overhand import Overhand


def test_where_cards_land(tab, user):
    page = user.open(LandingPage)
    user.press(page.slider, "Home")
    user.enter(page.tiny_cards_box, 3)
    user.enter(page.tiny_shuffles_box, 1)
    assert tab.headline.text().startswith("After 1 riffle,")
    chances = np.array(page.places.table().rows)[:, 1:]
    assert chances[0, 0] == pytest.approx(0.5, abs=0.1)
    assert chances.sum(axis=0) == pytest.approx(1)
    exact = {order: chance for order, _, chance in page.orders.table().rows}
    assert [exact["123"], exact["213"], exact["321"]] == pytest.approx([0.5, 0.125, 0])


def test_the_comparison_follows_the_threshold_without_a_new_run(tab, user, qtbot, monkeypatch):
    monkeypatch.setattr("mcdesk.shuffle.comparison.PEELING", Overhand(0.4))  # ends much sooner
    page = user.open(ComparePage)
    assert tab.headline.text().startswith("To mix 52 cards takes 7 riffles, or 151")
    with qtbot.assertNotEmitted(tab.runner.result):
        user.enter(page.threshold_box, 0.05)
    assert tab.headline.text().startswith("To mix 52 cards takes 10 riffles, or 235")
    answers = [(answer.text(), reason.text()) for answer, reason in page.answers]
    assert ["at least" in answer for answer, _ in answers] == [False, False, True, True, True]
    for (_, reason), quoted in zip(answers, ["7", "205", "one minute", "10,000"], strict=False):
        assert reason.startswith(f"Often quoted: {quoted}.")


def test_the_bottom_card_rises_over_its_random_part(tab, user):
    page = user.open(BottomCardPage)
    player, view = page.player, page.player.view
    assert "236 moves on average; 36.1% finish by n ln n = 205" in tab.headline.text()
    user.click_chart(page.waits, 13, 5)
    assert view.marked_cards == 12
    assert view.table().rows[51 - 12][1] == "K♣"
    assert page.wait_law.table().rows[0][3] == pytest.approx(13 / 52)
    user.press(player.slider, "End")
    assert view.marked_cards == 52
    assert sum(row[1] for row in page.waits.table().rows) == player.shuffles
    histogram = [row[3] for row in page.times.table().rows]
    user.click(page.stickers_box)
    assert "52 stickers" in tab.headline.text()
    assert [row[3] for row in page.times.table().rows] == pytest.approx(np.cumsum(histogram))


def test_perfect_shuffles_return_and_show_their_sums(tab, user):
    page = user.open(PerfectPage)
    assert "after 8 out-shuffles" in tab.headline.text()
    assert page.path.item(1).text().endswith("2 × 47 − 51 = 43")
    assert (52, 8, 52) in page.chart.table().rows
    user.press(page.path, "Down", "Down")
    assert "47 → 43 → 35" in page.player.view.accessibleDescription()
    user.enter(page.position_box, 28)
    assert page.path.item(1).text().endswith("= 5")
    user.click(page.player.play_button)
    user.watch(page.player)
    assert "back in order" in page.player.view.accessibleDescription()
    user.choose(page.aim_box, "In")
    assert "after 52 in-shuffles" in tab.headline.text()


def test_the_top_card_is_brought_to_a_chosen_place(tab, user):
    page = user.open(PerfectPage)
    user.choose(page.aim_box, "Bring")
    user.enter(page.position_box, 6)
    assert "(out)" in tab.headline.text()
    user.press(page.player.slider, "End")
    assert page.player.view.table().rows[6][1] == "A♠"
    user.enter(page.position_box, 0)
    user.click(page.player.play_button)
    assert "already" in tab.headline.text()
    assert not page.player.moving


def test_guessing_by_click_and_by_key(tab, user):
    page = user.open(CheatPage)
    assert "a random deck gives 4.54" in tab.headline.text()
    table, (_, pose) = page.table, page.table.choices()
    top = table.game.order[0]
    for _ in range(2):  # the second click is on a card that is gone
        user.click(table.viewport(), (pose[X, top] - 28, pose[Y, top]))
    assert "1 right out of 1" in table.commentary()
    user.click(page.hint_button)
    user.press(table, "Return", "Right", "Return")
    assert table.game.guesses[1] == table.game.hints[1]
    assert len(table.game.guesses) == 3
    user.enter(page.riffles_box, 1)
    assert table.game.guesses == ()
    assert "a cheat guesses 31." in tab.headline.text()


def test_the_computer_plays_a_game_out(tab, user, qtbot, monkeypatch):
    monkeypatch.setattr("mcdesk.gui.shuffle.pages.cheat.COMPUTER_GAME_MS", 0)
    page = user.open(CheatPage)
    user.click(page.computer_button)
    qtbot.waitUntil(lambda: page.table.game.over)
    assert page.table.game.guesses == page.table.game.hints
    assert not page.hint_button.isEnabled()


def test_every_page_draws_the_smallest_deck_in_both_themes_with_true_axes(tab, user, qtbot):
    user.enter(tab.setup_bar.cards_box, 2)
    for kind in PAGES:
        page = user.open(kind)
        apply_theme(DARK)
        try:
            qtbot.wait(1)
            assert not page.grab().isNull()
        finally:
            apply_theme(LIGHT)
        assert tab.banner.text() == ""
        for plot in page.findChildren(Plot):
            assert {len(row) for row in plot.table().rows} <= {len(plot.table().header)}
            assert plot.plotItem.getAxis("left").autoSIPrefixScale == 1

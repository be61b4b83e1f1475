"""Compare, Bottom card and Perfect shuffles."""

import itertools

import numpy as np
import pytest


def test_only_exact_counts_are_called_enough(user, qtbot):
    step = user.open("Compare")
    assert user.headline == "To mix 52 cards takes 7 riffles, or 151 top-to-random moves"
    with qtbot.assertNotEmitted(user.tab.page.runner.busy_changed):
        user.enter(step.threshold_box, "0,3341")
        curves = user.open("Compare", 2)
    assert "167 top-to-random" in user.headline
    assert curves.threshold_box.value() == 0.3341
    answers = step.bars.accessibleDescription().splitlines()
    assert ["enough" in answer for answer in answers] == [True, True, False, False, False]
    assert all("not known: at least" in answer for answer in answers[2:])


def test_the_bottom_card_rises_over_its_random_part(user):
    step = user.open("Bottom card")
    user.press(step.player.slider, *["Right"] * 150)
    under = step.view.marked_cards
    assert 0 < under < 51
    assert step.view.table().rows[51 - under][1] == "K♣"
    user.press(step.player.slider, "End")
    assert "every order is equally likely" in step.view.footer
    waits = user.open("Bottom card", 4).sum.table().rows
    assert sum(row[1] for row in waits) == step.player.shuffles


def test_the_orders_under_it_grow_as_factorials(user):
    step = user.open("Bottom card", 2)
    user.click(step.fewer_button)
    user.click(step.fewer_button)
    for under in (1, 2, 3, 4):
        orders = {tuple(order.split()) for order, _ in step.tree.table().rows}
        assert orders == set(itertools.permutations(min(orders), under))
        user.click(step.more_button)
    assert "4! = 24 orders" in user.headline


def test_the_law_of_a_wait_says_when_it_is_binned(user):
    step = user.open("Bottom card", 3)
    axis = step.chart.plotItem.getAxis("bottom")
    assert "52/13 = 4 moves" in user.headline
    assert [row[3] for row in step.chart.table().rows[:2]] == pytest.approx([1 / 4, 3 / 16])
    assert "each bar" not in axis.labelText
    user.press(step.slider.slider, "Home")
    assert "each bar adds up 11 values" in axis.labelText


def test_four_cards_take_eight_and_a_third_moves(user):
    user.enter(user.tab.cards_box, 4)
    step = user.open("Bottom card", 4)
    assert "after 8.33 moves" in user.headline
    assert step.sum.accessibleDescription().startswith("4/1 + 4/2 + 4/3 + 4/4 = 4 × (1/1 + 1/2 +")
    user.press(step.slider.slider, "Left")
    assert step.sum.accessibleDescription().endswith("≈ 7.33")
    assert user.open("Bottom card", 5).chart.mean_note.toPlainText().endswith("n Hₙ = 8.33")


def test_the_album_fills(user, qtbot, monkeypatch):
    monkeypatch.setattr("mcdesk.gui.shuffle.bottom_card.album.FILLING_MS", 200)
    step = user.open("Bottom card", 6)
    user.click(step.buy_button)
    assert step.album.accessibleDescription().startswith("1 bought, 51 missing")
    user.click(step.play_button)
    qtbot.waitUntil(lambda: step.play_button.text() == "Play", timeout=30_000)
    copies = [count for _, count in step.album.table().rows]
    assert min(copies) == 1
    assert step.album.accessibleDescription() == f"Full after {sum(copies)} stickers"


def test_perfect_shuffles_return_and_show_their_sums(user):
    step = user.open("Perfect")
    assert "after 8 out-shuffles" in user.headline
    user.click(step.player.play_button)
    user.watch(step.player)
    assert "Back in order" in step.view.footer
    path = user.open("Perfect", 2)
    assert path.sums.table().rows[0] == (1, "2 × 47 − 51 = 43")
    user.click(path.sums.viewport(), path.sums.boxes()[2].center().toTuple())
    assert path.view.footer.endswith("47 → 43 → 35")
    user.enter(path.position_box, 28)
    assert path.sums.table().rows[0][1].endswith("= 5")
    user.choose(user.open("Perfect").kind_box, "In")
    assert "after 52 in-shuffles" in user.headline


@pytest.mark.parametrize(("cards", "kind"), [(52, "Out"), (52, "In"), (9, "Out"), (9, "In")])
def test_the_clock_agrees_with_the_woven_deck(user, cards, kind):
    user.enter(user.tab.cards_box, cards)
    deck = user.open("Perfect")
    user.choose(deck.kind_box, kind)
    step, first = user.open("Perfect", 3), int(kind == "In")
    hours = deck.method.modulus(cards)
    for shuffles in (1, 2, 3):
        user.click(step.shuffle_button)
        places = np.argsort(deck.player.history.order(shuffles))
        rows = step.clock.table().rows
        assert [hour for _, hour in rows] == [
            (places[home - first] + first) % hours for home, _ in rows
        ]


def test_eight_faros_are_five_laps_and_one_over(user):
    step = user.open("Perfect", 4)
    assert user.headline.startswith("256 = 5 × 51 + 1")
    user.enter(step.slider.field, 28)
    assert step.drawing.accessibleDescription() == "256 × 28 = 140 × 51 + 28"
    assert (52, 8, 52) in user.open("Perfect", 5).chart.table().rows


def test_the_top_card_is_brought_to_a_chosen_place(user):
    step = user.open("Perfect", 6)
    assert user.headline == "6 is 110 in binary: In, In, Out"
    user.press(step.player.slider, "End")
    assert step.view.table().rows[6][1] == "A♠"
    user.enter(step.position_box, 0)
    user.click(step.player.play_button)
    assert "already" in user.headline
    assert not step.player.moving

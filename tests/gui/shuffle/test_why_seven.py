import pytest

from mcdesk.gui.shuffle.deck.layout import X, Y
from mcdesk.shuffle.rising import count_sequences


def test_one_riffle_leaves_two_sequences_and_the_next_four(user):
    step = user.open("How many")
    assert step.view.footer.endswith("2 rising sequences")
    user.click(step.player.step_button)
    user.watch(step.player)
    assert step.view.footer.endswith("4 rising sequences")


def test_the_doubling_rules_out_four(user):
    *riffled, (name, random) = user.open("How many", 2).drawing.table().rows
    assert [riffles for riffles, _ in riffled] == [0, 1, 2, 3, 4]
    assert all(sequences <= 2**riffles for riffles, sequences in riffled)
    assert (name, random > 16) == ("random", True)
    user.open("How many", 3)
    assert user.headline == "So 4 riffles cannot be enough"
    assert "no more than 16 rising sequences" in user.words


def test_the_histograms_slide_together_and_the_shaded_gap_is_the_distance(user, qtbot):
    step = user.open("How many", 4)
    for distance in (0.614, 0.334):
        user.click(step.riffle_button)
        assert step.chart.riffles.moving
        qtbot.waitUntil(lambda: not step.chart.riffles.moving)
        stripes = step.chart.gap.opts
        assert 2 * stripes["width"] * stripes["height"].sum() == pytest.approx(distance, abs=1e-3)
        assert user.headline.endswith(str(distance))


def test_a_bet_is_settled_and_counted(user):
    step = user.open("How many", 5)
    assert "wins 80.7%" in user.headline
    wins = best = 0
    for _ in range(8):
        deck = step.deck
        assert step.view.footer.endswith("Riffled or random?")
        user.click(step.riffled_button)
        user.click(step.random_button)  # too late
        assert ("Right" in step.view.footer) == deck.riffled
        wins += deck.riffled
        best += (count_sequences(deck.order) <= 24) == deck.riffled
        user.click(step.next_button)
    assert step.score.text() == f"You won {wins} of 8. The taller bar won {best}"
    user.enter(step.riffles_box, 7)
    assert (step.score.text(), "wins 66.7%" in user.headline) == ("", True)


def test_a_deck_whose_answer_was_shown_does_not_come_back(user):
    step, seen = user.open("How many", 5), []
    for riffles in (5, 7, 5):
        user.enter(step.riffles_box, riffles)
        seen.append(tuple(step.deck.order.tolist()))
        user.click(step.riffled_button)
        assert " of 1." in step.score.text()
    assert len(set(seen)) == 3


def test_seven_is_the_first_under_a_half(user):
    rows = user.open("How many", 6).chart.table().rows
    assert user.headline == "It takes 7 riffles to bring the distance under a half"
    assert rows[6] == pytest.approx([7, 0.334, 0.667], abs=1e-3)


def test_guessing_by_click_and_by_key(user):
    step = user.open("How many", 7)
    table, (layout, pose) = step.table, step.table.choices()
    top = table.game.order[0]
    for _ in range(2):  # the second click is on a card that is gone
        user.click(table.viewport(), (pose[X, top] - 0.4 * layout.card_width, pose[Y, top]))
    assert "1 right out of 1" in table.commentary()
    user.click(step.hint_button)
    user.press(table, "Return", "Right", "Return")
    assert table.game.guesses[1] == table.game.hints[1]
    assert len(table.game.guesses) == 3
    user.enter(step.riffles_box, 1)
    assert table.game.guesses == ()
    user.open("How many", 8)
    assert "a cheat gets 31." in user.headline


def test_a_finished_game_is_set_beside_the_averages(user, qtbot, monkeypatch):
    monkeypatch.setattr("mcdesk.gui.shuffle.seven.cheat.COMPUTER_GAME_MS", 0)
    step = user.open("How many", 7)
    user.click(step.computer_button)
    qtbot.waitUntil(lambda: step.table.game.over, timeout=30_000)
    assert step.table.game.guesses == step.table.game.hints
    assert not step.hint_button.isEnabled()
    riffles, scores = user.open("How many", 8).chart.stars.getData()
    assert (*riffles, *scores) == (3, step.table.game.score)

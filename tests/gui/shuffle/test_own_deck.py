import pytest
from PySide6.QtCore import Qt

from mcdesk.formats.saved import lesson as lesson_file

ONE_RIFFLE = [card for top in range(26) for card in (top, top + 26)]
DUTCH = [suit + rank for suit in "shrk" for rank in [*"A23456789", "10", *"BVH"]]


def typed(names, order=ONE_RIFFLE):
    return " ".join(str(names[card]) for card in order)


def click_card(user, step, card):
    user.click(step.grid.viewport(), step.grid.tiles()[card].center().toTuple())


def test_the_start_comes_first_and_a_clicked_deck_gets_its_verdict(user):
    start = user.open("Your deck")
    assert [row[1] for row in start.view.table().rows[::13]] == ["A♠", "A♥", "A♦", "A♣"]
    step = user.open("Your deck", 2)
    for card in (0, 5, 5):  # a slip, and a click on a card that is gone
        click_card(user, step, card)
    assert step.message.text() == "2 of 52 cards so far."
    user.click(step.take_back_button)
    for card in ONE_RIFFLE[1:-1]:
        click_card(user, step, card)
    assert step.message.text() == "K♣ is missing."
    click_card(user, step, 51)
    user.open("Your deck", 3)
    assert user.headline == "Your deck has 2 rising sequences"
    verdict = user.open("Your deck", 4)
    assert user.headline == "This deck looks like 1 riffle"
    assert [row[0] for row in verdict.chart.table().rows if row[2]] == [2]


def test_dutch_names_are_read_once_the_language_is_chosen(user):
    step = user.open("Your deck", 2)
    user.type(step.text_box, typed(DUTCH))
    assert step.message.text().startswith("K♥ is repeated, at places 51 and 52. K♣ is missing.")
    user.choose(step.language_box, "Dutch")
    assert step.message.text().startswith("All 52 cards are there")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AS Q", "2 of 52 cards so far."),
        ("AS QQ ", "Entry 2, 'QQ', is no card."),
        ("1 27 1 ", "1 is repeated, at places 1 and 3."),
        ("<b>AS", "Entry 1, 'b', is no card."),
    ],
)
def test_a_mistake_is_named_as_soon_as_it_is_one(user, text, message):
    step = user.open("Your deck", 2)
    user.type(step.text_box, text)
    assert step.message.text().startswith(message)
    assert "missing" not in step.message.text()
    user.open("Your deck", 4)
    assert "no verdict" in user.words


def test_the_verdict_follows_the_chosen_start(user):
    step = user.open("Your deck", 2)
    user.type(step.text_box, "3 1 4 2")
    start = user.open("Your deck", 1)
    user.type(start.text_box, "1 2 2")
    assert start.view.accessibleDescription().startswith("2 is repeated")
    user.type(start.text_box, "3 1 4 2")
    user.open("Your deck", 4)
    assert user.headline == "This deck is still in its starting order"
    user.choose(user.open("Your deck", 1).usual_box, "32 cards")
    assert len(user.open("Your deck", 2).grid.tiles()) == 32


def test_a_deck_read_from_the_wrong_end_is_noticed_and_turned_round(user):
    step = user.open("Your deck", 2)
    user.type(step.text_box, typed(range(1, 53), ONE_RIFFLE[::-1]))
    user.open("Your deck", 4)
    assert "turned round" in user.headline
    user.click(user.open("Your deck", 2).turn_button)
    user.open("Your deck", 4)
    assert "1 riffle" in user.headline


def test_clear_can_be_undone_and_the_next_round_starts_from_the_shuffled_deck(user, qtbot):
    step = user.open("Your deck", 2)
    user.type(step.text_box, typed(range(1, 53)))
    user.click(step.clear_button)
    assert step.typed.order == ""
    qtbot.keyClick(step.text_box, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    start = user.open("Your deck", 1)
    user.click(start.reuse_button)
    assert [row[1] for row in start.view.table().rows[:3]] == ["A♠", "A♦", "2♠"]
    assert user.open("Your deck", 2).text_box.toPlainText() == ""


def test_the_deck_and_the_set_up_come_back_from_a_saved_lesson(start, lesson):
    user = start()
    user.enter(user.tab.cards_box, 32)
    user.choose(user.tab.page.picture.method_choice.box, "Top-to-random")
    user.type(user.open("Your deck", 2).text_box, typed(range(1, 53)))
    lesson.replace(lesson_file.read(lesson_file.write(lesson.parts)))
    user = start()
    user.open("Your deck", 4)
    assert user.headline == "This deck looks like 1 riffle"
    user.open("Mix")
    assert user.headline.startswith("32 cards need")
    assert "top-to-random" in user.headline

"""What the preview asks, and what it suggests."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from mcdesk.gui.tournament.files.preview import Preview
from mcdesk.tournament.presets import PRESETS
from tests.desk import click, click_button, press
from tests.formats.reading import CLUB, CLUB_GAMES, games, pgn, points
from tests.gui.texts import texts_of
from tests.pseudo_language import untranslated

ODD = CLUB.replace("1/2-1/2", "peace").replace("2,Dirk,Zoë,0-1", "2,Dirk,Zoë,ouch")
NORWAY = pgn("1 A B 1/2-1/2", "2 B C 1-0", "3 C A 1-0", Event="Norway Chess 2025")


@pytest.fixture
def preview(desk):
    def preview(text):
        QApplication.clipboard().setText(text)
        press("Ctrl+Shift+V")
        return desk.dialog(Preview)

    return preview


def shown_text(dialog):
    return "\n".join(label.text() for label in dialog.findChildren(QLabel) if label.isVisible())


def test_each_odd_spelling_is_asked_about_once(desk, preview, settle):
    dialog = preview(ODD)
    for question, steps in (("Line 3, column D: 'peace'", 2), ("'ouch' mean?", 3)):
        press("Return")  # nothing is chosen yet
        assert question in shown_text(dialog)
        assert not dialog.open_button.isVisible()
        press(*["Down"] * steps, "Space", "Return")
        settle(dialog)
    assert "You said what 'peace' means: Draw." in shown_text(dialog)
    press("Return")
    assert games(desk.event) == CLUB_GAMES


def test_an_answer_can_be_taken_back(preview, settle):
    dialog = preview(CLUB.replace("1/2-1/2", "peace"))
    click_button(dialog, "Not played yet")
    click_button(dialog, "Go On")
    settle(dialog)
    assert "3 games played" in shown_text(dialog)
    click_button(dialog, "Change My Answers")
    settle(dialog)
    assert "'peace' mean?" in shown_text(dialog)


def point_out(dialog, settle, **titles):
    for letter, title in titles.items():
        dialog.columns_page.boxes[ord(letter) - ord("A")].setFocus()
        press(*title)
        settle(dialog)


def test_unknown_columns_are_pointed_out(desk, preview, settle):
    rows = [line.split(",") for line in CLUB.splitlines()[1:]]
    lines = (f"{n};Jan Novák;{black};{white};{result}" for n, white, black, result in rows)
    dialog = preview("\n".join(["Xa;Xb;Xc;Xd;Xe", *lines]))
    assert (dialog.columns_page.isVisible(), dialog.open_button.isEnabled()) == (True, False)
    point_out(dialog, settle, A="Ro", C="Bl", D="Wh", E="Re")
    click(dialog.open_button)
    assert games(desk.event) == CLUB_GAMES


def test_a_column_that_is_pointed_out_wrongly_can_be_put_right(preview, settle):
    rows = [line.split(",") for line in CLUB.splitlines()[1:]]
    dialog = preview(
        "\n".join(f"{white};Hall;{black};{result}" for _, white, black, result in rows)
    )
    dialog.contents.setCurrentWidget(dialog.columns_page)
    point_out(dialog, settle, A="Wh", C="Bl", B="Re")
    assert "'Hall' is not a result" in shown_text(dialog)
    assert dialog.columns_page.isVisible()
    dialog.columns_page.boxes[1].setFocus()
    press("Home")
    point_out(dialog, settle, D="Re")
    assert "5 games played" in shown_text(dialog)


def test_guessed_columns_can_be_corrected(desk, preview, settle):
    dialog = preview("Ada,Bram,1-0\nBram,Cleo,1-0\nCleo,Ada,0-1")
    bar = dialog.contents.tabBar()
    click(bar, bar.tabRect(dialog.contents.indexOf(dialog.columns_page)).center())
    point_out(dialog, settle, A="Bl", B="Wh", C="Re")
    click(dialog.open_button)
    assert points(desk.event) == {"Ada": 0, "Bram": 1, "Cleo": 2}


def test_every_line_that_was_not_used_is_listed_with_its_place(preview):
    extra = "".join(f"\nAda beat Bram again on day {day}" for day in range(1, 8))
    dialog = preview(CLUB + extra)
    assert "Not read, though it looks like games or players: line 9" in shown_text(dialog)
    bar, model = dialog.contents.tabBar(), dialog.contents.unused
    assert (bar.isTabVisible(2), bar.tabText(2)) == (True, "Not Used (7)")
    last = [model.index(6, column).data() for column in (0, 1)]
    assert last == ["line 15", "Ada beat Bram again on day 7"]


def test_a_known_event_gets_its_rules_and_no_flag_is_shown(desk, preview):
    dialog = preview(NORWAY)
    assert dialog.form.rules_box.currentText().startswith("Norway Chess")
    assert "this is Norway Chess" in shown_text(dialog)
    assert "taken to be finished" in shown_text(dialog)
    assert "--" not in shown_text(dialog)
    press("Return")
    assert desk.event.rules == PRESETS["norway"]


def test_the_user_overrules_the_suggestion(desk, preview, settle):
    dialog = preview(NORWAY)
    dialog.form.rules_box.setFocus()
    press(*"Club")
    settle(dialog)
    assert "this is Norway Chess" not in shown_text(dialog)
    click(dialog.open_button)
    assert desk.event.rules == PRESETS["club"]


@pytest.mark.parametrize(
    "text",
    ["A,B,1-0\nB,C,0-1\nC,A,1-0", "White,Black,Result\nA,B,x1\nB,C,1-0", NORWAY],
    ids=["columns", "question", "known event"],
)
def test_every_phrase_can_be_translated(pseudo_language, desk, text):
    desk.tab.files.importer.open_text(text)
    assert not untranslated(texts_of(desk.dialog(Preview)), ["Norway", "Chess", "x1"])

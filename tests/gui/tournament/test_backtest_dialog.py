from dataclasses import replace

import pytest
from PySide6.QtWidgets import QFileDialog

from mcdesk.tournament.backtest import replay
from mcdesk.tournament.models.settings import ModelSettings, Speed
from tests.desk import click, press
from tests.gui.texts import texts_of
from tests.pseudo_language import untranslated
from tests.tournaments import random_event


@pytest.fixture(autouse=True)
def few_trials(monkeypatch):
    monkeypatch.setattr(replay, "MOST_DEFAULT_TRIALS", 64)


def opened(desk):
    desk.choose("Tournament", "How Good")
    return desk.dialog()


def column(dialog, number):
    return [dialog.figures.item(row, number).text() for row in range(dialog.figures.rowCount())]


def next_in(widget, key="Down"):
    widget.setFocus()
    press(key)


def test_the_bundled_events_have_swisses_of_several_speeds_and_levels(desk):
    dialog = opened(desk)
    desk.settle()
    assert dialog.summary.text().startswith("Of the favourites at the start")
    events = dict(zip(column(dialog, 0), column(dialog, 1), strict=True))
    assert (events["All"], events["Rapid, under 2000"], events["Blitz, over 2500"]) == (
        "22",
        "5",
        "3",
    )
    assert {row[-1] for row in dialog.chart.table().rows} == {"At the start", "At half-way"}
    next_in(dialog.pages, "Right")
    assert "top three" in dialog.summary.text()
    press("Right")
    games = int(column(dialog, 2)[0].replace(",", ""))
    assert f"over {games:,} games" in dialog.summary.text()
    assert sum(row[2] for row in dialog.chart.table().rows) == 3 * games
    press("Esc")


def test_the_open_tournament_keeps_its_speed_under_any_model(desk):
    desk.load(random_event(1, 4, left=2, model=ModelSettings(speed=Speed.BLITZ)))
    dialog = opened(desk)
    assert dialog.model_box.count() == 2
    next_in(dialog.events_box)
    desk.settle()
    assert dialog.summary.text() == "There is no finished event to test this on."
    next_in(dialog.pages, "Right")
    press("Right")
    next_in(dialog.model_box)
    desk.settle()
    assert column(dialog, 0)[0].startswith("Blitz")
    assert column(dialog, 4)[0].endswith("(60%)")
    press("Esc")


def test_a_file_is_replayed_and_a_bad_one_leaves_no_old_figures(desk, tmp_path, monkeypatch):
    path = tmp_path / "games.csv"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    dialog = opened(desk)
    path.write_text("round,white,black,result\n1,Ada,Bram,1-0\n2,Bram,Ada,0-1\n")
    click(dialog.file_button)
    desk.settle()
    assert (dialog.events_box.currentText(), column(dialog, 1)) == ("games.csv", ["1"])
    path.write_text("white,black,result\nAda,Bram,1-0\n")
    click(dialog.file_button)
    desk.settle()
    assert "needs each game's round" in dialog.banner.text()
    assert column(dialog, 0) == dialog.chart.table().rows == []
    press("Esc")


def test_every_text_is_a_phrase(pseudo_language, desk):
    event = random_event(1, 5)
    desk.load(replace(event, model=ModelSettings(draw_rate=0.2)))
    desk.choose("⟦Tournament", "⟦How Good")
    dialog = desk.dialog()
    texts = texts_of(dialog)
    next_in(dialog.events_box)
    desk.settle()
    for _ in range(3):
        texts += texts_of(dialog)
        next_in(dialog.pages, "Right")
    assert not untranslated(texts, ["Export"])  # an action of pyqtgraph that is never shown
    press("Esc")

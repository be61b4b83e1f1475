"""The organiser typed first names and nicknames, and the arbiter's file has other ones."""

import pytest

from mcdesk.formats import saved
from mcdesk.formats.updating.likely_players import suggested_players
from mcdesk.gui.tournament.files.match_names import OWN, MatchNamesDialog
from mcdesk.tournament.player import Player
from mcdesk.tournament.systems.round_robin import round_robin
from tests.desk import answering, click_button, click_cell, press
from tests.formats.reading import points

NAMES = ("Ida", "Bear", "Pip", "Nils")
GAMES = "Round,White,Black,Result\n1,Ida Aalto,Niels Dahl,1-0\n1,Otto Berg,Pia Cruz,0-1\n"


@pytest.fixture
def dialog(desk, tmp_path):
    desk.load(round_robin("Club", [Player(name) for name in NAMES]))
    (tmp_path / "arbiter.csv").write_text(GAMES)
    with answering(tmp_path / "arbiter.csv"):
        press("Ctrl+U")
    return desk.dialog(MatchNamesDialog)


def match(dialog, row, name):
    click_cell(dialog.table, dialog.table.model().index(row, OWN))
    press(*name)


def test_matches_are_made_once_and_kept_with_the_tournament(desk, dialog, tmp_path, qtbot):
    assert dialog.table.item(0, OWN).text() == "Ida"
    for row, name in ((1, "Nils"), (2, "Bear"), (3, "Pip")):
        match(dialog, row, name)
    click_button(dialog, "Match and Update")
    qtbot.waitUntil(lambda: points(desk.event) == {"Ida": 1, "Bear": 0, "Pip": 1, "Nils": 0})

    desk.load(saved.read(saved.write(desk.event)))
    desk.focus()
    (tmp_path / "later.csv").write_text(GAMES + "2,Ida Aalto,Otto Berg,0-1\n")
    with answering(tmp_path / "later.csv"):
        press("Ctrl+U")
    qtbot.waitUntil(lambda: points(desk.event)["Bear"] == 1)


def test_too_few_matches_or_one_player_twice_are_refused(desk, dialog):
    click_button(dialog, "Match and Update")
    assert dialog.banner.text() == "Match at least 1 more name."
    match(dialog, 2, "Ida")
    click_button(dialog, "Match and Update")
    assert dialog.banner.text() == "Ida cannot be both Ida Aalto and Otto Berg."
    click_button(dialog, "Cancel")
    assert not desk.document.modified


def test_only_what_is_unambiguous_is_proposed():
    own = dict(enumerate(["Nepomniachtchi, Ian", "Carlsen, Magnus", "Smit, Jan", "Smit, Joop"]))
    names = ["Ian Nepomnyashchy", "Carlsen,M", "Smit, J.", "Hou, Yifan"]
    assert suggested_players(names, own) == {"Ian Nepomnyashchy": 0, "Carlsen,M": 1}

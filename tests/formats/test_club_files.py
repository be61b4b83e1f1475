"""Mails, chats and text tables as people write them, and the words that they use for a bye."""

import pytest

from mcdesk.errors import InputError
from tests.formats.layouts import SIGN, made_up
from tests.formats.reading import games, noted, pgn, points, read

PLAYED = [("Ada", "Bram", "1", "0"), ("Cleo", "Dirk", "½", "½"), ("Bram", "Cleo", "0", "1")]
PLAYED_GAMES = ["? Ada Bram 1-0", "? Bram Cleo 0-1", "? Cleo Dirk 1/2-1/2"]
WITH_A_REST = """\
Round,White,Black,Result
1,Ada,Bram,1-0
1,Cleo,{0},
2,Cleo,Ada,1-0
2,Bram,{0},
3,Bram,Cleo,0-1
3,Ada,{0},
"""


@pytest.mark.parametrize(
    "line",
    [
        "{0} (w) - {1}: {2} - {3}",
        "{1} (b) - {0} {3}-{2}",
        "{1} - {0} (w) {3}-{2}",
        "{0} (b) - {1} (n) {2}-{3}",
        "{0} {2} {1} {3}",
        "{0} {2} - {1} {3}",
        "{2}-{3} {0} - {1}",
        "{0} x {1} {2}-{3}",
        "{0} : {1} {2}:{3}",
        "{0} - {1} {2}-{3}.",
        "{0} (unr) {2}-{3} {1}",
        "Mesa 1: {0} vs. {1} {2}-{3}",
        "1-1 {0} - {1} {2}-{3}",
        "a) {0} - {1} {2}-{3}",
        "19:30 {0} - {1} {2}-{3}",
        "[12/03/2026, 21:14] Piet: {0} - {1} {2}-{3}",
        "12/03/2026, 21:14 - Piet: {0} - {1} {2}-{3}",
    ],
)
def test_what_stands_around_a_typed_game_is_no_part_of_a_name(line):
    text = "\n".join(line.format(*game) for game in PLAYED)
    assert [game for game in games(read(text).tournament) if "*" not in game] == PLAYED_GAMES


@pytest.mark.parametrize(
    "text",
    [
        "White,Black,Winner\nAda,Bram,Ada\nCleo,Dirk,draw\nBram,Cleo,Cleo",
        "White,Black,Result\nAda,Bram,1-0\nCleo,Dirk,½-½\nBram,Cleo,0-1\nDirk,,bye",
        "Player,Player,Heen\nAda,Bram,1-0\nCleo,Dirk,½-½\nBram,Cleo,0-1",
        "Ada - Bram 1-0\nCleo - Dirk ½-½\nBram - Cleo 0-1\nAbsent: Ada and Dirk",
        "Oak - Elm\nAda - Bram 1-0\nCleo - Dirk ½-½\nBram - Cleo 0-1\nDirk - Ada",
        "<html><pre>White  Black  Result\nAda  Bram  1-0\nCleo  Dirk  ½-½\nBram  Cleo  0-1</pre>",
    ],
    ids=["winner", "bye as a result", "unknown title", "two byes", "title above", "pre"],
)
def test_other_ways_to_list_the_same_games(text):
    assert points(read(text).tournament) == {"Ada": 1, "Bram": 0, "Cleo": 1.5, "Dirk": 0.5}


def test_other_games_show_which_hyphen_parts_two_names():
    text = "Ada-Bram 1-0\nJean-Luc-Ada 1-0\nBram-Jean-Luc ½-½\nAda-Bram 1-0"
    assert points(read(text).tournament) == {"Ada": 2, "Bram": 0.5, "Jean-Luc": 1.5}


def test_a_total_is_no_game_with_a_score_each():
    text = "Ada - Bram 1-0\nCleo - Dirk 1-0\nBram 0 out of 1"
    assert list(points(read(text).tournament)) == ["Ada", "Bram", "Cleo", "Dirk"]


def test_games_told_in_words_are_no_list_of_players():
    with pytest.raises(InputError, match=r"Line 1: There are results here"):
        read("Ada beat Bram\nCleo drew with Dirk")
    assert noted(read("Ada - Bram 1-0\nBram - Cleo 1-0\nDirk drew with Eva"), "line 3")


def test_two_titles_that_could_be_one_are_kept_apart_by_their_gap():
    text = """\
Bo  White     Pts    Result   Pts  Black
 1  Ada Lee   (0.0)  1 - 0  (0.0) Bram Vos
 2  Cleo Dam  (0.0)  0 - 1  (0.0) Dirk Hof
"""
    assert points(read(text).tournament) == {
        "Ada Lee": 1,
        "Bram Vos": 0,
        "Cleo Dam": 0,
        "Dirk Hof": 1,
    }


def test_standings_with_ordinals_or_a_player_called_free_are_checked():
    text = "Free Blok - Bram 1-0\nBram - Cleo 1-0\n\nStand\n1º Free Blok 2\n2º Bram 1\n3º Cleo 0"
    assert noted(read(text), "Free Blok (2 printed, 1 counted)")


@pytest.mark.parametrize("word", ["ｆｒｅｅ", "no emparejado", "Spielfrei 1", "n/a", "holiday"])
def test_a_word_for_no_opponent_is_no_player(word):
    assert points(read(WITH_A_REST.format(word)).tournament) == {"Ada": 1, "Bram": 0, "Cleo": 2}


def test_a_name_that_never_has_a_result_stays_and_is_pointed_out():
    reading = read(WITH_A_REST.format("Urlaub"))
    assert len(reading.tournament.players) == 4
    assert noted(reading, "'Urlaub' has no result in any round")


def test_a_rated_frei_is_a_player_before_any_game():
    text = "White,Elo,Black,Elo,Result\nAda,1900,Frei,1800,\nBram,1700,Cleo,1600,"
    assert "Frei" in points(read(text).tournament)


@pytest.mark.parametrize("worth", [1, 0.5, 0])
def test_the_totals_tell_what_a_bye_without_a_score_is_worth(worth):
    crosstable = f"No,Name,R1,Pts\n1,Ada,2w1,1\n2,Bram,1b0,0\n3,Cleo,BYE,{worth}"
    mail = f"Round 1\nAda - Bram 1-0\nCleo bye\n\nStandings\n1. Ada 1\n2. Cleo {worth}\n3. Bram 0"
    for text in (crosstable, mail):
        reading = read(text)
        assert points(reading.tournament) == {"Ada": 1, "Bram": 0, "Cleo": worth}
        assert not noted(reading, "printed")


def test_a_first_game_between_numbered_players_is_no_second_header():
    text = "White,Black,Result\nPlayer 1,Player 4,\nPlayer 2,Player 3,\nPlayer 1,Player 2,1-0"
    assert len(read(text).tournament.players) == 4


def test_versions_of_engines_are_no_totals():
    text = "1. Pike 16 (2900)\n2. Newt 14.1 (2800)\n3. Toad 11 (2700)"
    assert list(points(read(text).tournament)) == ["Pike 16", "Newt 14.1", "Toad 11"]


def test_wintd_dots_may_run_into_the_state():
    text = "No. Name            Rate  1    Score\n 1. Eck, Uma (2)..IL 1835  W2   1.0\n"
    text += " 2. Li, Bo (1)....WI 1774  L1   0.0"
    assert points(read(text).tournament) == {"Eck, Uma": 1, "Li, Bo": 0}


@pytest.mark.parametrize(
    "cell",
    [
        lambda other, white, score: f"{SIGN[score]}{other:2}",
        lambda other, white, score: f"{other}{'sw'[white]}/{'0½1'[int(2 * score)]}",
    ],
    ids=["the week in chess", "swiss-chess"],
)
def test_a_swiss_with_only_spaces_and_lone_signs_for_byes(cell):
    event, lines = made_up(2, players=11, rounds=5), []
    for at, name, rating, total in event.each():
        cards = (event.card(at, number) for number in range(5))
        cells = " ".join(cell(*card) if card[0] else "+" for card in cards)
        lines.append(f"{at + 1}. {name} {rating} {cells} {float(total)}")
    expected = {name: float(total) for _, name, _, total in event.each()}
    assert points(read("\n".join(lines)).tournament) == expected


def test_wins_draws_and_losses_in_standings_are_no_opponents():
    text = "Ada - Bram 1-0\nBram - Cleo ½-½\nCleo - Ada 0-1\n\nStandings\n"
    text += "1. Ada 2 +2 =0 -0\n2. Bram 0.5 +0 =1 -1\n3. Cleo 0.5 +0 =1 -1"
    assert points(read(text).tournament) == {"Ada": 2, "Bram": 0.5, "Cleo": 0.5}


def test_chessbase_leaves_the_cells_of_games_to_come_blank():
    text = """\
Oak Masters

                      1  2  3  4
1   Aalto, Ida  2510  ** ½1    1   2.5/3
2   Berg, Otto  2344  ½0 ** 1      1.5/3
3   Cruz, Pia   2261     0  ** ½½  1.0/3
4   Dahl, Nils  2427  0     ½½ **  1.0/3
"""
    tournament = read(text).tournament
    assert list(points(tournament).values()) == [2.5, 1.5, 1, 1]
    assert sum(game.result is None for game in tournament.games) == 6


def test_the_totals_of_a_trf_tell_a_scoring_that_it_does_not_state():
    players = [
        ("Ada", 3, "2 w 1"),
        ("Bram", 0, "1 b 0"),
        ("Cleo", 1, "4 w ="),
        ("Dirk", 1, "3 b ="),
    ]
    text = "\n".join(
        f"001 {number:4}      {name:66}{total:4.1f} {number:4}     {cell}"
        for number, (name, total, cell) in enumerate(players, start=1)
    )
    assert points(read(text).tournament) == {name: total for name, total, _ in players}


def test_games_from_different_positions_are_no_copies():
    starts = ("8/8/8/8/8/1k6/8/K7 w - - 0 1", "8/8/8/8/8/2k5/8/K7 w - - 0 1")
    text = pgn(*(("1 Pike Newt 1-0", {"FEN": start}) for start in starts), "1 Newt Toad 1-0")
    assert points(read(text).tournament)["Pike"] == 2


def test_a_round_between_players_still_to_be_decided_is_no_game():
    text = pgn("1 Ada Bram 1-0", "1 Cleo Dirk 0-1", "2 TBD TBD *")
    assert len(read(text).tournament.players) == 4

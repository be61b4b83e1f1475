"""What is not read is reported, what makes no sense is refused, and printed figures are checked."""

import pytest

from mcdesk.errors import InputError
from mcdesk.formats.opening.source import open_source
from tests.formats.reading import CLUB, CLUB_GAMES, CLUB_POINTS, games, noted, points, read
from tests.formats.test_tables import ROWS, workbook

MATRIX = "No,Name,1,2,3,Total\n1,Ada,x,1,1,2\n2,Bram,0,x,½,½\n3,Cleo,0,½,x,½\n"
TYPED = "Ada - Bram 1-0\nCleo - Dirk 1-0\nBram - Cleo 0-1\n"


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("White,Black,Result,Result\nAda,Bram,1-0,0-1", "line 2, column D"),
        ("White,Black,Result,Notes\nAda,Bram,,1-0\nCleo,Ada,0-1,", "line 2, column D"),
        ("Name,Elo,Name,Elo\nAda,1900,Bram,1800\nCleo,1700,Dirk,1600", "line 2, column C"),
        ("No,Name,R1,R3\n1,Ada,2w1,2b1\n2,Bram,1b0,1w0", "line 2, column D"),
        ("No,Name,R1\n1,Ada,2w1\n,,2b1\n2,Bram,1b0\n,,1w0", "line 3 and line 5"),
        (CLUB + "Dirk - Eva 1-0\n", "line 8"),
        (CLUB + "4,Ada,TBD,\n", "line 8"),
        (CLUB + "\nName,Rating\nAda,1900\nEva,1800\n", "Eva (line 11)"),
        (TYPED + "Dirk beat Ada in a long game.", "line 4"),
        (TYPED + "Dirk - Ada 1-0 Cleo - Ada 0-1", "line 4"),
        ("1. Ada 1900 * 1 ½\n2. Bram 1800 0 * 1\nCleo 1700 ½ 0 *", "line 3"),
        (TYPED + "\nEva - Finn", "line 5"),
        (MATRIX.replace("Bram,0", "Bram,"), "line 2, column D"),
        (",Kruistabel,Ad,Br,Cl,Di\n1,Ada,x,1,½,1\n2,Bram,0,x,1,1\n4,Dirk,0,0,½,x", "column E"),
    ],
)
def test_what_is_not_used_is_reported_with_its_place(text, place):
    assert noted(read(text), place)


def test_a_sheet_that_is_no_table_is_accounted_for(tmp_path):
    late = [["Played late"], ["Zoë and Ada ended it", "1-0"]]
    reading = read(workbook(tmp_path / "club.xlsx", {"Games": ROWS, "Late": late}))
    assert noted(reading, "sheet 'Late', row 4")


@pytest.mark.parametrize(
    "text",
    [
        CLUB + "\nSee you on 12 March!\nRegards from Ada\n",
        "Round,White,Black,Result,ECO,Moves\n1,Ada,Bram,1-0,D37,41\n1,Cleo,Dirk,0-1,B12,30",
        "Name,Rating,Category,Paid\nAda,1900,W12,1\nBram,1800,U14,0\nCleo,1700,W14,1",
        "Pl;Nom;Elo;R 1;Pts\n1;Ada;1806 F;+ 2B;1\n2;Bram;1500 N;- 1N;0",
    ],
)
def test_remarks_and_other_columns_raise_no_alarm(text):
    assert not any("not read" in note.casefold() for note in read(text).notes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("White,Black,Result\n1.,Ada,1-0\n2.,Bram,0-1", r"Line 2: '1\.' would be a player"),
        ("White,Black,Result\nAda,-F4 =B7,1-0", "'-F4 =B7' would be a player"),
        ("White,Black,Result\nAda,2.5,\nBram,Cleo,1-0", "'2.5' would be a player"),
        ("Rank,Name,Points\n1,Ada,2.5\n2,Bram,1", "standings without games"),
        ("1. Ada Aalto 2.5\n2. Bram Berg 1", "standings without games"),
        ("Name,Mon,Tue\nAda,2w1,2b1\nBram,1b0,1w0", "Line 2: There are results here, but no games"),
        ("Name,Played,Got\nAda,Bram,1\nBram,Ada,0", "results here, but no games"),
        (CLUB.replace("1-0", "1.5-0.5"), "'1.5-0.5' is not a result but a match score"),
        (CLUB.replace("1-0", "3:1"), "match score"),
        ("Ada - Bram 2½-1½\nCleo - Dirk 1-0", "Line 1.*match score"),
    ],
)
def test_a_reading_that_makes_no_sense_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_totals_choose_between_the_rows_and_the_columns():
    reading = read("No,Name,1,2,3,Total\n1,Ada,x,0,0,2\n2,Bram,1,x,½,½\n3,Cleo,1,½,x,½\n")
    assert games(reading.tournament) == games(read(MATRIX).tournament)
    assert noted(reading, "score of its column's player")


def test_totals_tell_the_scoring():
    reading = read(CLUB + "\nName,Points\nAda,4\nZoë,4\nDirk,3\nBram,2\n")
    assert points(reading.tournament) == {"Ada": 4, "Zoë": 4, "Dirk": 3, "Bram": 2}
    assert noted(reading, "3 for a win, 1 for a draw")


def test_standings_that_no_reading_fits_are_a_warning():
    reading = read(TYPED + "\nStandings\n1. Cleo 2\n2. Ada 1½\n3. Dirk ½\n4. Bram 0")
    assert noted(reading, "Ada (1.5 printed, 1 counted)")


def test_a_player_whom_the_standings_lack_is_named():
    reading = read(TYPED + "Dirk - Ade 0-1\n\nStandings\n1. Cleo 2\n2. Ada 1\n3. Dirk 0\n4. Bram 0")
    assert noted(reading, "not in the standings: Ade.")


def test_printed_counts_are_checked():
    text = "Number of players: 4\nName,1,2,3,Games\nAda,x,1,1,2\nBram,0,x,½,2\nCleo,0,½,x,3"
    assert noted(read(text), "speaks of 4 players, but 3 were read")
    assert noted(read(text), "games or wins differs from the results for Cleo.")
    assert noted(read(MATRIX + "6 games: +3 =2 -1"), "speaks of 6 games, but 3")


def test_a_crosstable_and_a_list_of_games_complete_and_check_each_other():
    unfinished = "Name,1,2,3\nAda,x,1,\nBram,0,x,½\nCleo,,½,x\n\nRound 2\n"
    reading = read(unfinished + "Cleo - Bram ½-½\nRound 3\nCleo - Ada 1-0")
    assert games(reading.tournament) == ["2 Cleo Bram 1/2-1/2", "3 Cleo Ada 1-0", "? Ada Bram 1-0~"]
    assert noted(read(unfinished + "Cleo - Bram 1-0"), "other results than these games")


ROUNDS = ["Ada - Dirk 1-0", "Bram - Zoë ½-½"], ["Dirk - Zoë 0-1", "Ada - Bram ½-½"]
LAST = "Round 3\nBram - Dirk 0-1\nZoë - Ada"
MAILS = {
    "on one line": f"Round 1: {', '.join(ROUNDS[0])}\nRound 2: {'; '.join(ROUNDS[1])}\n{LAST}",
    "ordinals and the next round": "Results of the first round:\n{}\n{}\nSecond round\n{}\n{}\n\n"
    "Next week:\nBram - Dirk 0-1\nZoë - Ada".format(*ROUNDS[0], *ROUNDS[1]),
    "quoted, with dates": "> Round 1\n> 12 jan: {}\n> 2026-01-13 {}\n> Round 2\n> Board 1: {}\n"
    "> Played late: {}\n".format(*ROUNDS[0], *ROUNDS[1])
    + LAST,
    "a column a round": "Board,Round 1,Round 2,Round 3\n1,{0},{2},Bram - Dirk 0-1\n"
    "2,{1},{3},Zoë - Ada".format(*ROUNDS[0], *ROUNDS[1]),
    "words": "Ronde 1\nAda - Dirk 1-0\nBram - Zoë rem\nRonde 2\nDirk - Zoë 0-1\nAda - Bram remise\n"
    + f"{LAST} tbc",
    "players first": "Players\nAda 1900\nBram 1800\n\nRound 1\n{}\n{}\nRound 2\n{}\n{}\n".format(
        *ROUNDS[0], *ROUNDS[1]
    )
    + LAST,
}


@pytest.mark.parametrize("form", MAILS)
def test_mails(form):
    reading = read(MAILS[form])
    assert games(reading.tournament) == CLUB_GAMES
    assert not noted(reading, "Not read")


@pytest.mark.parametrize("title", ["Oak Chess Club - Winter Cup\n", "Oakham - Elmley\n\n"])
def test_a_title_with_a_dash_is_no_game(title):
    tournament = read(title + TYPED).tournament
    assert (tournament.name, len(tournament.players)) == (title.strip(), 4)


def test_an_unplayed_first_game_is_no_title():
    assert len(read("Ada - Bram\nCleo - Dirk 1-0\nEva - Finn 0-1").tournament.players) == 6


def test_an_initial_is_no_round():
    assert points(read("1 R. Smith - B. Jones 1-0").tournament) == {"R. Smith": 1, "B. Jones": 0}


@pytest.mark.parametrize(
    "line", ["Eva bye", "Eva - bye 1", "Bye: Eva", "Eva has a bye", "Eva (spielfrei)", "Eva - free"]
)
def test_a_typed_bye(line):
    tournament = open_source(f"Round 1\nAda - Bram 1-0\n{line}").read_as_listed().tournament
    assert [player.name for player in tournament.players] == ["Ada", "Bram", "Eva"]
    assert [(bye.player, bye.round) for bye in tournament.byes] == [(2, 1)]


def test_a_bye_that_stands_apart_above_the_standings_still_counts():
    text = "Round 1\nAda - Eva 1-0\nRound 2\nAda - Bo 1-0\n\nEva bye 1\n\n"
    reading = read(text + "Standings\n1 Ada 2\n2 Eva 1")
    assert points(reading.tournament)["Eva"] == 1


def test_frei_is_a_player_only_by_scoring():
    text = "Runde;Weiß;Schwarz;Ergebnis\n1;Ada;Bram;1:0\n1;Cleo;Frei;{}"
    assert "Frei" not in points(read(text.format("")).tournament)
    assert points(read(text.format("0:1")).tournament)["Frei"] == 1


def test_a_first_column_of_boards_is_not_the_round():
    tournament = read("1,Ada,Bram,1-0\n2,Cleo,Dirk,0-1\n3,Eva,Finn,0-1").tournament
    assert {game.round for game in tournament.games} == {None}


def test_results_under_an_unknown_title_are_found():
    assert points(read(CLUB.replace("Result", "Wynik")).tournament) == CLUB_POINTS


GROUPS = {
    "one header": "White,Black,Result\nKings\nAda,Bram,1-0\nCleo,Ada,1-0\n"
    "Pawns\nEva,Finn,1-0\nGus,Eva,1-0",
    "side by side": "Kings;;;;Pawns\nWhite;Black;Result;;White;Black;Result\n"
    "Ada;Bram;1-0;;Eva;Finn;1-0\nCleo;Ada;1-0;;Gus;Eva;1-0",
    "by turns": "Round 1, Kings group\nAda - Bram 1-0\nRound 1, Pawns group\nEva - Finn 1-0\n"
    "Round 2\nKings group\nCleo - Ada 1-0\nPawns group\nGus - Eva 1-0",
    "crosstables side by side": "Kings;;;;;Pawns\nName;1;2;3;;Name;1;2;3\nAda;x;1;0;;Eva;x;1;0\n"
    "Bram;0;x;;;Finn;0;x;\nCleo;1;;x;;Gus;1;;x",
    "without headers": "Kings\n1. Ada 1900 * 1 0\n2. Bram 1800 0 * .\n3. Cleo 1700 1 . *"
    "\n\nPawns\n1. Eva 1900 * 1 0\n2. Finn 1800 0 * .\n3. Gus 1700 1 . *",
}


@pytest.mark.parametrize("form", GROUPS)
def test_groups_are_events_of_their_own(form):
    assert points(read(GROUPS[form], "kings").tournament) == {"Ada": 1, "Bram": 0, "Cleo": 1}
    assert points(read(GROUPS[form], "pawns").tournament) == {"Eva": 1, "Finn": 0, "Gus": 1}


def test_the_days_of_one_round_are_no_groups():
    assert len(open_source("Monday\nAda - Bram 1-0\nTuesday\nCleo - Dirk 1-0").events) == 1


def test_a_letter_chooses_its_group_and_not_a_word_that_has_it():
    text = "Club Group A\nAda - Bram 1-0\nClub Group B\nCleo - Dirk 1-0"
    assert set(points(read(text, "group b").tournament)) == {"Cleo", "Dirk"}


def test_a_place_in_a_block_to_the_right_has_its_true_column():
    with pytest.raises(InputError, match="Line 2, column G"):
        read("White,Black,Result,,White,Black,Result\nAda,Bram,1-0,,Bram,Ada,oops")


def test_a_header_that_is_out_of_line_loses_no_round():
    text = "     No. Name    Rate Pts  Rnd1 Rnd2\n1. Ada Aalto     1835 2.0  W2   W3\n"
    text += "2. Bram Berg     1774 1.0  L1   -B-\n3. Cleo Cruz     1700 0.5  -H-  L1"
    assert points(read(text).tournament) == {"Ada Aalto": 2, "Bram Berg": 1, "Cleo Cruz": 0.5}


def test_a_saved_page_with_menus_pop_ups_and_colours_by_style():
    def row(number, name, score, colour, other):
        details = "<table><tr><td>1<td>Somebody<td>1-0<td>Else</table>"
        cell = f'<div class="res">{score}</div><div class="c{colour}">{other}</div>'
        return f"<tr><td>{number}<td><b>{name}</b>{details}<td>1900<td>{cell}<td>"

    page = (
        "<html><title>Server - Oak Open</title><h1>The Server</h1><table><tr><td>Logged on: Guest"
        "<td><h2>Oak Open</h2><table><tr><th>ID<th>NAME<th>Rtg<th>1<th>2"
        + row(1, 'Ada<sup class="reference">[1]</sup>', 0, "b", 2)
        + row(2, "Bram", 1, "w", 1)
        + "</table></table><p>Copyright - The Server</p>"
    )
    tournament = open_source(page).read_as_listed().tournament
    assert (tournament.name, games(tournament)) == ("Oak Open", ["1 Bram Ada 1-0"])


def test_a_cell_that_spans_rows_stands_in_each():
    page = "<table><tr><th>Round<th>White<th>Black<th>Result"
    for at, line in enumerate(CLUB.splitlines()[1:]):
        number, *cells = line.split(",")
        page += f"<tr>{f'<td rowspan=2>{number}' * (1 - at % 2)}<td>{'<td>'.join(cells)}"
    assert games(read(page).tournament) == CLUB_GAMES


def test_vegas_and_papis_forfeits():
    for cells in (("+F2", "-F1"), ("> 2B", "< 1N")):
        text = "No;Name;R1\n1;Ada;{}\n2;Bram;{}".format(*cells)
        assert games(read(text).tournament)[0].startswith("1 Ada Bram +/-")

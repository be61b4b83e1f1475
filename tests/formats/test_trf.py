import re

import pytest

from mcdesk.errors import InputError
from mcdesk.tournament.rules import Scoring, TieBreak
from mcdesk.tournament.systems.catalogue import SYSTEMS
from tests.formats.reading import CLUB_GAMES, games, noted, points, ratings, read


def player(number, name, total, *rounds):
    head = f"001 {number:4} m GM {name:33} {2000 - number} NED {1234567:11} 1990/01/01 {total:4.1f}"
    return f"{head} {number:4}" + "".join(f"  {cell:>8}" for cell in rounds) + "\n"


CLUB = (
    "012 Club\n"
    + player(1, "Ada", 1.5, "4 w 1", "2 w =", "3 b  ")
    + player(2, "Bram", 1, "3 w =", "1 b =", "4 w 0")
    + player(3, "Zoë", 1.5, "2 b =", "4 b 1", "1 w  ")
    + player(4, "Dirk", 1, "1 b 0", "3 w 0", "2 b 1")
)
TEAMS = f"013 {'Knights':32}   1    2\n013 {'Rooks':32}   3    4\n"
SWISS = (
    "012 Open\nXXR 5\n"
    + player(1, "A", 2, "2 - +", "3 b W", "0000 - Z")
    + player(2, "B", 1.5, "1 - -", "0000 - H", "U")
    + player(3, "C", 1, "0000 - F", "1 w L", "")
)


@pytest.mark.parametrize(
    "text",
    [
        CLUB,
        CLUB.replace("\n", "\r"),
        "\n".join(line.rstrip() for line in CLUB.splitlines()),
        CLUB.replace("Zoë ", "Zoë"),  # padded by bytes
        re.sub(r" (\d\.\d)", r"\1 ", CLUB),  # points aligned to the left
        CLUB.replace("1.5", "1,5").replace(" w ", " W "),
        CLUB + "092 Individual: Round Robin\n013 Their club    1    2\n",
    ],
)
def test_every_form_gives_the_same_games(text):
    reading = read(text)
    assert (games(reading.tournament), reading.notes) == (CLUB_GAMES, ())
    assert ratings(reading.tournament) == {"Ada": 1999, "Bram": 1998, "Zoë": 1997, "Dirk": 1996}


def test_byes_and_forfeits():
    tournament = read(SWISS).tournament
    assert games(tournament) == ["1 A B +/-~", "2 C A 0-1"]
    assert points(tournament) == {"A": 2, "B": 1.5, "C": 1}
    assert (tournament.system, tournament.planned_rounds) == (SYSTEMS["swiss"], 5)


@pytest.mark.parametrize(
    "record", ["XXS WW=3 BW=3 WD=1 BD=1", "BBW 3.0\nBBD 1.0", "162  W 3.0    D 1.0    L 0.0"]
)
def test_stated_scoring(record):
    assert read(f"{CLUB}{record}\n").tournament.rules.scoring == Scoring(3, 1, 0)


def test_ten_points_fill_their_columns():
    scoring = read(CLUB + "162  W10.0    D 5.0    L 0.0    P10.0\n").tournament.rules.scoring
    assert scoring == Scoring(10, 5, 0)


def test_clubs_that_play_no_matches_are_no_teams():
    assert games(read(CLUB + TEAMS).tournament) == CLUB_GAMES


def test_the_dates_show_a_second_cycle():
    dates = "".join(f"  25/01/0{day}" for day in range(1, 7))
    assert len(read(f"{CLUB}092 Round Robin\n132 {dates}\n").tournament.games) == 12


def test_a_pairing_bye_may_be_worth_a_draw():
    assert points(read(SWISS + "XXS PAB=0.5\n").tournament)["B"] == 1


def test_stated_tie_breaks():
    wanted = (TieBreak.KOYA, TieBreak.DIRECT_ENCOUNTER)
    assert read(CLUB + "212 PTS,KS,DE\n").tournament.rules.tiebreaks == wanted
    assert noted(read(CLUB + "202 BH/C1,DE\n"), "lacks BH/C1")


def test_namesakes_stay_two_players():
    reading = read(CLUB.replace("Bram", "Ada "))
    assert [p.name for p in reading.tournament.players][:2] == ["Ada", "Ada (2)"]
    assert noted(reading, "Two players are called Ada")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLUB + "092 Team Swiss\n", "Line 6.*team"),
        (re.sub(r"(?<= [wb] .)  .*", "", CLUB) + TEAMS, "Line 6.*team"),
        (CLUB.replace("4 w 1", "4 w =").replace("1 b 0", "1 b 1"), "Line 2: Ada and Dirk"),
        (CLUB.replace("4 w 1", "4 x 1"), "Line 2: Round 1"),
        (CLUB.replace("001    2", "001    1"), "Line 3: Number 1"),
        (CLUB.rpartition("001 ")[0], "number 4, who is not in the list"),
    ],
)
def test_faults_name_their_line_and_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)

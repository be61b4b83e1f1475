import re

import pytest

from mcdesk.errors import InputError
from mcdesk.tournament.game import Bye
from mcdesk.tournament.models.settings import RatingList, Speed
from mcdesk.tournament.player import Player, Sex
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.swiss_setup import KeptApart, VirtualPoints
from mcdesk.tournament.systems.catalogue import SYSTEMS
from mcdesk.tournament.tiebreak import TieBreak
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
    + player(1, "A", 2, "2 - +", "3 b W", "3 w  ")
    + player(2, "B", 1.5, "1 - -", "0000 - H", "U")
    + player(3, "C", 1, "0000 - F", "1 w L", "1 b  ")
)
OPEN = (
    "012 Open\n092 Swiss\n142 4\n"
    + player(1, "A", 1, "3 w 1")
    + player(2, "B", 1, "4 b 1")
    + player(3, "C", 0, "1 b 0")
    + player(4, "D", 0, "2 w 0")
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
    assert games(tournament) == ["1 A B +/-~", "2 C A 0-1", "3 A C *"]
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


@pytest.mark.parametrize(
    ("code", "count"),
    [
        ("BERGER_ROUNDROBIN", 6),
        ("BERGER_ROUNDROBIN_G1", 6),
        ("BERGER_ROUNDROBIN_G2", 12),
        ("berger_roundrobin_g3", 18),
        ("FIDE_DOUBLEROUNDROBIN", 12),
    ],
)
def test_the_type_gives_the_cycles(code, count):
    assert len(read(f"{CLUB}192 {code}\n").tournament.games) == count


@pytest.mark.parametrize(("absence", "worth"), [("", 0), ("    A 0.0", 0), ("    A 1.0", 1)])
@pytest.mark.parametrize(
    "text",
    [
        OPEN.replace("3 w 1", "3 w 1     2 w =").replace("4 b 1", "4 b 1     1 b =") + more
        for more in ("240 Z 002    3\n", player(5, "E", 0, "0000 - Z"))
    ],
)
def test_a_z_scores_nothing_even_where_a_loss_scores(text, absence, worth):
    scores = points(read(f"{text}162  W 3.0    D 2.0    L 1.0{absence}\n").tournament)
    assert (scores["D"], scores.get("E", scores["C"] - 1)) == (1, worth)


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ("299          -0.5    0    1", [1.5, 1.5, 1]),
        ("299     0.0  -1.0  002    1    3", [1, 1.5, 0]),
        ("299           0.5         2\n299           1.0  999    2", [2, 3, 1]),
        ("299 +         0.5", [1.5, 1.5, 1]),
        ("299 -  0.0  0.5", [2, 2, 1]),  # in the columns of FIDE's sample
        ("299 H         1.0\n299 F         0.5  000 0000", [2, 2, 0.5]),
        ("299 W         3.0\n299 D         1.0", [6, 4, 3]),
        ("299 D         0.5    2    3", [2, 1.5, 1.5]),
        ("299 +         0.0\n299 +         0.5    1    1", [1.5, 1.5, 1]),
        ("XXS FW=0.5 HPB=0", [1.5, 1, 1]),
    ],
)
def test_special_scores(records, expected):
    assert [*points(read(SWISS + records).tournament).values()] == expected


def test_special_scores_say_what_they_lose():
    assert noted(read(SWISS + "299          -1.0    2    1"), "not from their round: A (")
    reading = read(SWISS + "299          0.25    0    1")
    assert (points(reading.tournament)["A"], noted(reading, "left out: A (+0.25)")) == (2, True)


def test_a_pairing_bye_may_be_worth_a_draw():
    assert points(read(SWISS + "XXS PAB=0.5\n").tournament)["B"] == 1


def test_stated_tie_breaks():
    wanted = (TieBreak.KOYA, TieBreak.DIRECT_ENCOUNTER)
    assert read(CLUB + "212 PTS,KS,DE\n").tournament.rules.tiebreaks == wanted
    rules = read(SWISS + "202 BH/C1,APRO,DE\n").tournament.rules
    assert (rules.tiebreaks, rules.unknown_tiebreak) == ((TieBreak.BUCHHOLZ_CUT_1,), "APRO")
    assert read(SWISS).tournament.rules == PRESETS["swiss"]
    assert noted(read(SWISS), "states no tie-breaks")


def test_a_players_details():
    ada = read(CLUB.replace("m GM Ada", "w wg Ada")).tournament.players[0]
    assert ada == Player(
        "Ada", 1999, fide_id=1234567, title="WGM", federation="NED", birth_year=1990, sex=Sex.FEMALE
    )


def test_start_numbers_are_the_pairing_numbers_whatever_the_order_of_the_lines():
    tournament = read("".join(reversed(OPEN.splitlines(keepends=True))) + "XXP 1 2").tournament
    assert [player.name for player in tournament.players] == ["A", "B", "C", "D"]
    assert tournament.swiss.seeded_as_listed
    assert set(tournament.swiss.kept_apart[0].players) == {0, 1}


@pytest.mark.parametrize(
    "text",
    [
        OPEN + "240 H 002 0001\n240 Z 002    3\n240 H 003    2\n",
        OPEN + "240 H 002 0001\nXXZ 3\n240 H 003    2\n",
        OPEN.replace("3 w 1", "3 w 1  0000 - H")
        .replace("1 b 0", "1 b 0  0000 - Z")
        .replace("4 b 1", "4 b 1" + "0000 - H".rjust(20)),
    ],
)
def test_byes_asked_for_do_not_pair_a_round(text):
    tournament = read(text).tournament
    wanted = {Bye(0, 2, Outcome.DRAW), Bye(2, 2, Outcome.LOSS), Bye(1, 3, Outcome.DRAW)}
    assert set(tournament.byes) == wanted
    assert tournament.unpaired_rounds == range(2, 5)
    assert points(tournament) == {"A": 1, "B": 1, "C": 0, "D": 0}


def test_absence_from_every_round_to_come_is_a_withdrawal():
    tournament = read(OPEN + "".join(f"240 Z 00{n}    4\n" for n in (2, 3, 4))).tournament
    assert ([p.withdrawn for p in tournament.players], tournament.byes) == ([0, 0, 0, 1], ())


@pytest.mark.parametrize(
    "records",
    [
        "192 FIDE_DUTCH_BAKU",
        "192 FIDE_DUTCH\n250       1.0   1   1    1    2\n250       0.5   2   2    1    2",
        "XXA    1  1.0  0.5\nXXA    2  1.0  0.5  0.0\nXXA    3  0.0  0.0",
    ],
)
def test_acceleration(records):
    wanted = (VirtualPoints((0, 1), 1, 1, 1.0), VirtualPoints((0, 1), 2, 2, 0.5))
    assert read(OPEN + records).tournament.swiss.acceleration == wanted


def test_forbidden_pairs_and_the_first_colour():
    setup = read(OPEN + "260   2   3    1    2    4\nXXP 3 4\nXXP 1 4\n152 B").tournament.swiss
    assert setup.kept_apart == (KeptApart((0, 1, 3), 2, 3), KeptApart((2, 3)), KeptApart((0, 3)))
    assert not setup.top_seed_has_white
    assert not read(OPEN + "XXC rank black1").tournament.swiss.top_seed_has_white
    assert read(OPEN).tournament.swiss.top_seed_has_white


def test_the_pairing_bye_is_told_from_one_asked_for_and_its_worth_from_the_totals():
    tournament = read(SWISS.replace(" 1.5 ", " 1.0 ")).tournament
    assert [bye for bye in tournament.byes if bye.left_over] == [Bye(1, 3, Outcome.DRAW, True)]
    assert tournament.swiss.bye_award is Outcome.DRAW


@pytest.mark.parametrize(
    ("records", "edition", "rating_list", "speed"),
    [
        ("", 2026, RatingList.FIDE, Speed.CLASSICAL),
        ("042 2026/03/01\n122 15 min + 10 sec", 2026, RatingList.FIDE, Speed.RAPID),
        ("042 28.02.2026\n222 180+2", 2024, RatingList.FIDE, Speed.BLITZ),
        (
            "042 Feb 29, 2024\n222 40/5400+30:1800+30",
            2024,
            RatingList.FIDE_BEFORE_2024,
            Speed.CLASSICAL,
        ),
    ],
)
def test_the_date_and_the_clock(records, edition, rating_list, speed):
    event = read(OPEN + records).tournament
    found = event.swiss.tiebreak_edition, event.model.rating_list, event.model.speed
    assert found == (edition, rating_list, speed)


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
        (OPEN + "299          -1.0    2    9\n", "Line 8: No player has the number 9"),
        (OPEN + "299 half a point off for A\n", "Line 8: Record 299 needs"),
        (CLUB + "192 BERGER_ROUNDROBIN_G0\n", "Line 6: The number of cycles"),
        (OPEN + "240 H 002    9\n", "Line 8: No player has the number 9"),
        (OPEN + f"240 H {'9' * 5000} 1\n", "Line 8: .* not the number of a player or round"),
        (OPEN + "250       one   1   2    1    2\n", "Line 8: 'one' is not a number of points"),
        (CLUB.rpartition("001 ")[0], "number 4, who is not in the list"),
    ],
)
def test_faults_name_their_line_and_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)

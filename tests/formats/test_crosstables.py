import pytest

from mcdesk.errors import InputError
from mcdesk.formats.opening.source import open_source
from mcdesk.tournament.systems.catalogue import SWISS
from tests.formats.reading import CLUB_GAMES, CLUB_POINTS, games, noted, points, ratings, read

MATRIX = """\
Rk.;;Name;Rtg;1;2;3;4;Pts.;TB1
1;FM;Ada;1900;*;;½;1;1,5;1,50
2;;Zoë;1700;;*;½;1;1,5;1,50
3;;Bram;1800;½;½;*;0;1;1,50
4;;Dirk;0;0;0;1;*;1;1,00
"""
MATRICES = {
    "Chess-Results": f";Ranking crosstable after 2 Rounds\n{MATRIX}Annotation:\nTie Break1: Berger",
    "decimal commas": MATRIX.replace("½", "0,5").replace("*", "X"),
    "empty diagonal": MATRIX.replace("*", "").replace("½", "="),
    "dashes": "Naam,1,2,3,4\nAda,-,-,1/2,1\nZoë,-,-,1/2,1\nBram,1/2,1/2,-,0\nDirk,0,0,1,-",
    "upper half": "Speler;1;2;3;4\nAda;x;;½;1\nZoë;;x;½;1\nBram;;;x;0\nDirk;;;;x",
    "names above": ",Dirk,Ada,Bram,Zoë\nAda,1,,.5,\nZoë,1,,.5,\nBram,0,.5,,.5\nDirk,,0,1,0",
    "short names": "Name,Ad,Zo,Br,Di,Total\nAda,,,½,1\nZoë,,,½,1\nBram,½,½,,0\nDirk,0,0,1,",
    "start numbers": "Nr;Name;1;2;3;4\n1;Ada;x;½;;1\n3;Zoë;;½;x;1\n2;Bram;½;x;½;0\n4;Dirk;0;1;0;x",
    "whole results": "Name;1;2;3;4\nAda;;;½-½;1-0\nZoë;;;½-½;1-0\n"
    "Bram;½-½;½-½;;0-1\nDirk;0-1;0-1;1-0",
    "letters": MATRIX.replace("1;2;3;4", "A;B;C;D"),
    "Spanish": MATRIX.replace("Name", "Nombre"),
    "aligned": """\
Nr  Naam     Elo   1  2  3  4  Tot
1   Ada      1900        ½  1  1.5
2   Zoë      1700        ½  1  1.5
3   Bram     1800  ½  ½     0  1
4   Dirk           0  0  1     1
""",
    "Vega": """\
No Name  Loc  Total  #1 #2 #3 #4
1  Ada   1900 1.5    .     D  W
2  Zoë   1700 1.5       .  D  W
3  Bram  1800 1      D  D  .  L
4  Dirk  1600 1      L  L  W  .
""",
    "Scid": """\
           Rtng    Score    1  2  3  4
 1: Ada    1900   1.5 / 2   X  .  =  1   (+1 -0 =1)
 2: Zoë    1700   1.5 / 2   .  X  =  1   (+1 -0 =1)
 3: Bram   1800   1.0 / 3   =  =  X  0   (+0 -1 =2)
 4: Dirk   1600   1.0 / 3   0  0  1  X   (+1 -2 =0)
5 games: +2 =2 -1
""",
    "TWIC": """\
                        1 2 3 4
 1. Ada     g NED 1900  * . = 1  1.5  1850
 2. Zoë     g NOR 1700  . * = 1  1.5  1800
 3. Bram    m USA 1800  = = * 0  1.0  1790
 4. Dirk    f CHN 1600  0 0 1 *  1.0  1600
""",
    "spaces": "# Name Elo 1 2 3 4 Pts\n1 Ada 1900 * . ½ 1 1.5\n2 Zoë 1700 . * ½ 1 1.5\n"
    "3 Bram 1800 ½ ½ * 0 1\n4 Dirk 1600 0 0 1 * 1",
}
MATRICES["aligned on a web page"] = MATRICES["aligned"].replace(" ", "\N{NO-BREAK SPACE}")


@pytest.mark.parametrize("form", MATRICES)
def test_a_matrix_gives_games_without_rounds_or_colours(form):
    tournament = read(MATRICES[form]).tournament
    assert points(tournament) == CLUB_POINTS
    assert [line for line in games(tournament) if "*" in line] == ["? Ada Zoë *~"]
    assert all(line.startswith("?") and line.endswith("~") for line in games(tournament))


@pytest.mark.parametrize(
    "text",
    [
        "Name;1;2;3\nAda;* *;1 ½;0\nBram;0 ½;* *;1 1\nCleo;1;0 0;* *",
        "Name;1;2;3\nAda;**;1½;0.\nBram;0½;**;11\nCleo;1.;00;**",
        "Name;1;;2;;3;\nAda;;;1;½;0;\nBram;0;½;;;1;1\nCleo;1;;0;0;;",
        "Name;1;1;2;2;3;3\nAda;;;1;½;0;\nBram;½;0;;;1;1\nCleo;;1;0;0;;",
        "Name\t1\t2\t3\tPts\nAda\t\t\t1\t½\t0\t\t1½\n"
        "Bram\t0\t½\t\t\t1\t1\t2½\nCleo\t1\t\t0\t0\t\t\t1",
        "Name\t1\t2\t3\nAda\t—\t1\t½\t0\t\nBram\t0\t½\t—\t1\t1\nCleo\t1\t\t0\t0\t—",
        "1. Ada g NOR 2800 * * 1 = 0 . 1.5\n2. Bram 0 = * * 1 1 2.5\n3. Cleo 1 . 0 0 * * 1",
    ],
)
def test_a_double_round_robin(text):
    tournament = read(text).tournament
    assert points(tournament) == {"Ada": 1.5, "Bram": 2.5, "Cleo": 1}
    assert [line for line in games(tournament) if "*" in line] == ["? Ada Cleo *~"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_a_table_full_of_draws_is_still_text(tmp_path, encoding):
    path = tmp_path / "draws.csv"
    path.write_bytes("Naam;1;2;3\nÅ;×;½;½\nB;½;×;½\nC;½;½;×\n".encode(encoding))
    assert points(read(path).tournament) == {"Å": 1, "B": 1, "C": 1}


def test_forfeits_and_three_points():
    forfeits = read("Name,1,2,3\nA,x,+,-\nB,-,x,1\nC,-,0,x").tournament
    assert games(forfeits) == ["? A B +/-~", "? A C -/-~", "? B C 1-0~"]
    league = read("Team,1,2,3\nA,x,3,1\nB,0,x,3\nC,1,0,x").tournament
    assert points(league) == {"A": 4, "B": 3, "C": 1}


def test_cells_that_do_not_mirror_are_games_at_home_and_away():
    reading = read("Name,Ada,Bram\nAda,,1-0\nBram,1-0,")
    assert games(reading.tournament) == ["? Ada Bram 1-0", "? Bram Ada 1-0"]
    assert noted(reading, "row's player has White")


def test_a_corner_says_that_the_rows_have_white():
    text = "White \\ Black,Ada,Bram,Cor\nAda,X,1-0,+/-\nBram,0-1,X,½\nCor,-,,X"
    played = [line for line in games(read(text).tournament) if "*" not in line]
    assert played == ["? Ada Bram 1-0", "? Ada Cor +/-", "? Bram Ada 0-1", "? Bram Cor 1/2-1/2"]


def test_a_column_for_each_colour_counts_a_game_once():
    tournament = read("Name,1,,2,,3,\nAda,,,1,,,½\nBram,,0,,,1,\nCor,½,,,0,,").tournament
    assert points(tournament) == {"Ada": 1.5, "Bram": 1, "Cor": 0.5}


def test_a_whole_web_page():
    menus = "Logged on: Guest\nHome\tPictures\nSpring Cup\nLast update 22.02.2026\nLists\tRanking\n"
    tournament = read(menus + MATRIX.replace(";", "\t") + "Legal details").tournament
    assert (tournament.name, points(tournament)) == ("Spring Cup", CLUB_POINTS)


def test_two_groups_are_two_events():
    text = "Group A\nNo,Name,1,2\n1,A,x,1\n2,B,0,x\n\nGroup B\nNo,Name,1,2\n1,C,x,0\n2,D,1,x\n"
    assert [event.name for event in open_source(text).events] == ["Group A", "Group B"]
    assert points(read(text, "group b").tournament) == {"C": 0, "D": 1}


ROUNDS = """\
No;Name;1.Rd;2.Rd;3.Rd
1;Ada;4w1;2w½;3b
2;Bram;3w½;1b½;4w0
3;Zoë;2b½;4b1;1w
4;Dirk;1b0;3w0;2b1
"""
BY_ROUND = {
    "Chess-Results": ROUNDS,
    "German": ROUNDS.replace("b", "s").replace(".Rd", ". Runde"),
    "bare numbers": ROUNDS.replace(".Rd", "").replace("w", " w ").replace("b", " b "),
    "three cells a round": ROUNDS.replace(".Rd", ".Rd;;").replace("w", ";w;").replace("b", ";b;"),
    "sorted by rank": "Rk;SNo;Name;R1;R2;R3\n1;3;Zoë;2b½;4b1;1w\n2;1;Ada;4w1;2w½;3b\n"
    "3;4;Dirk;1b0;3w0;2b1\n4;2;Bram;3w½;1b½;4w0",
    "sign first": "Pl;Name;1;2;3\n1;Ada;+W4;=W2;B3\n2;Bram;=W3;=B1;-W4\n3;Zoë;=B2;+B4;W1\n"
    "4;Dirk;-B1;-W3;+B2",
    "spaces": ROUNDS.replace(";", " "),
    "two lines a player": """\
 Pair | Player Name               |Total|Round|Round|Round|
 Num  | USCF ID / Rtg (Pre->Post) | Pts |  1  |  2  |  3  |
    1 | Ada                       |1.5  |W   4|D   2|   3b|
   ON | 10000001 / R: 1900 ->1910 |N:2  |W    |W    |     |
    2 | Bram                      |1.0  |D   3|D   1|L   4|
   MI | 10000002 / R: 1800P9->1790|     |W    |B    |W    |
    3 | Zoë                       |1.5  |D   2|W   4|   1w|
   MI | 10000003 / R: Unrated     |     |B    |B    |     |
    4 | Dirk                      |1.0  |L   1|L   3|W   2|
   MI | 10000004 / R: 1600 ->1610 |     |B    |W    |B    |
""",
    "header on each page": ROUNDS.replace("\n3;", "\nNo;Name;1.Rd;2.Rd;3.Rd\n3;"),
}


@pytest.mark.parametrize("form", BY_ROUND)
def test_a_table_by_round(form):
    assert games(read(BY_ROUND[form]).tournament) == CLUB_GAMES


def test_a_swiss_with_byes():
    reading = read(
        "Spring Open\nNumber of rounds : 5\nRk.,Name,1.Rd,2.Rd\n"
        "1,A,2w+,3b1\n2,B,1b-,-½\n3,C,-1,1w0\n4,D,0,-0"
    )
    tournament = reading.tournament
    assert (tournament.name, tournament.system) == ("Spring Open", SWISS)
    assert points(tournament) == {"A": 2, "B": 0.5, "C": 1, "D": 0}
    assert tournament.planned_rounds == 5


def test_the_american_wall_chart():
    tournament = read("#,Name,Rd 1,Rd 2\n1,A,W2,D3\n2,B,L1,H---\n3,C,B---,D1").tournament
    assert games(tournament) == ["1 A B 1-0~", "2 A C 1/2-1/2~"]
    assert points(tournament) == {"A": 1.5, "B": 0.5, "C": 1.5}


def test_a_letter_after_a_colon_is_the_result():
    tournament = read("No\tName\t1\t2\n1\tA\t2:W\t3:D\n2\tB\t1:L\t0:W\n3\tC\t0:L\t1:D").tournament
    assert games(tournament) == ["1 A B 1-0~", "2 A C 1/2-1/2~"]
    assert points(tournament) == {"A": 1.5, "B": 1, "C": 0.5}


def test_a_final_table_with_too_few_rounds_for_a_round_robin_is_a_swiss():
    text = "Final Ranking crosstable after 1 Rounds\nName,R1\nA,2w1\nB,1b0\nC,4w1\nD,3b0"
    tournament = read(text).tournament
    assert (tournament.system, len(tournament.games)) == (SWISS, 2)


def test_wrong_totals_are_named():
    reading = read(MATRIX.replace("*;1;1,00", "*;2;1,00"))
    assert noted(reading, "Dirk (2 printed, 1 counted)")
    assert ratings(reading.tournament) == {"Ada": 1900, "Zoë": 1700, "Bram": 1800, "Dirk": None}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            MATRIX.replace("Dirk;0;0", "Dirk;0;1"),
            "Line 2, column H: Ada and Dirk .line 5, column E",
        ),
        (MATRIX.replace("*;;½", "*;;01-Feb"), "Line 2, column G.*date"),
        (MATRIX.rpartition("4;;")[0], "3 players but 4 columns"),
        (ROUNDS.replace("4w1", "9w1"), "Line 2, column C.*number 9"),
        (ROUNDS.replace("4w1", "3w1"), "Ada meets Zoë, who meets number 2"),
        (ROUNDS.replace("1b0", "1w0"), "Ada and Dirk.*both have White"),
        ("Team,1,2\nKnights,*,2½\nRooks,1½,*", "team"),
        ("Name  1  2  3  Pts\nAda  1  1\nBartholomew  0  1  1\nCor  0  0", "Line 2.*line up"),
        ("Black \\ White,Ada,Bram\nAda,,1-0\nBram,0-1,", "White in the rows"),
        ("Name,R1,R2\nAda,1,0\nBram,0,1", "no opponents"),
    ],
)
def test_faults_name_their_cell_and_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)

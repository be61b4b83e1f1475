"""Lists of games, as people and spreadsheets write them."""

import datetime

import pytest
import xlsxwriter

from mcdesk.errors import InputError
from mcdesk.formats.opening.source import open_source
from mcdesk.tournament.systems.catalogue import AS_LISTED, SWISS
from tests.formats.reading import CLUB, CLUB_GAMES, games, noted, points, ratings, read

ROWS = [line.split(",") for line in CLUB.splitlines()]


def laid_out(header, line):
    return "\n".join([*header.splitlines(), *(line.format(*row) for row in ROWS[1:])])


def by_round(heading, header, line):
    blocks = (
        [heading.format(n), header, *(line.format(*row) for row in ROWS if row[0] == n)]
        for n in "123"
    )
    return "\n".join(line for block in blocks for line in block)


SAME_GAMES = {
    "title and empty rows": laid_out(
        "Club, 2026;;;\n;;;\nRONDE;WIT;ZWART;UITSLAG", "{};{};{};{}\n"
    ),
    "German": laid_out("Ergebnis\tWeiß\tSchwarz\tRunde", "{3}\t{1}\t{2}\t{0}. Runde"),
    "Excel's hint": "sep=;\n" + CLUB.replace(",", ";"),
    "spaces": CLUB.replace(",", " , "),
    "single spaces": CLUB.replace(",", " "),
    "old Mac lines": CLUB.replace("\n", "\r"),
    "remarks": CLUB + "\nSource: the club's board\n",
    "Markdown": laid_out("|Rd|White|Black|Result|\n|--|:--|--|--|", "| {} | **{}** | {} | {} |"),
    "aligned": laid_out("Round  White  Black  Result", "{:7}{:7}{:7}{}"),
    "page": "<table>"
    + laid_out("<tr><th>Rd<th>White<th>Black<th>Res.", "<tr>" + "<td>{}</td>" * 4),
    "one column for both": laid_out("Ronde;Partij;Uitslag", "{};{} - {};{}"),
    "home and away": laid_out("Matchday,Home team,Away team,Score", "{},{},{},{}"),
    "no header": CLUB.partition("\n")[2],
    "French header": laid_out("Tour,Blancs,Noirs,Issue", "{},{},{},{}"),
    "headings": by_round("Round {} on 2026/08/08", "Bo.\tWhite\tResult\tBlack", "1\t{1}\t{3}\t{2}"),
    "Swiss-Manager": by_round(
        "{}. Runde", "Br.;Nr.;Name;Pkt.;Ergebnis;Pkt.;Name;Nr.", "1;1;{1};1½;{3};0;{2};2"
    ),
    "typed": by_round("Ronde {}", "", "{1} - {2} {3}"),
    "typed with remarks": by_round("Round {}", "", "{1}  -  {2}  {3}  35  C65  Ruy Lopez")
    .replace("1/2-1/2", "1/2")
    .replace("Ada    35  C65  Ruy Lopez", "Ada postponed"),
    "longer headings": by_round("Paarungsliste der {}. Runde", "Weiß;Schwarz;Erg.", "{1};{2};{3}"),
    "aligned with blanks": laid_out(
        "Round  White  Elo  Black  Elo  Result", "{:7}{:7}     {:7}1800 {}"
    ),
    "running scores": laid_out("Round;White;Black;Result", "{0};{1} ({0});{2} ({0}½);{3}"),
    "ratings and scores": laid_out("Rd;White;Black;Res", "{0};{1} (1900 {0}.0);{2} (1900 0.5);{3}"),
    "merged round cells": CLUB.replace("1,Br", ",Br").replace("2,A", ",A").replace("3,Z", ",Z"),
    "a score each": "Round;White;Black;White score;Black score\n"
    + "\n".join(";".join([*row[:3], *row[3].split("-")]) for row in ROWS[1:]),
    "result over three cells": "Round;White;Black;Result;;\n"
    + "\n".join(";".join(row).replace("-", ";-;") for row in ROWS[1:]),
    "two header rows": laid_out("Round,White,,Black,,Result\n,Name,Elo,Name,Elo,", "{},{},,{},,{}"),
    "a total below": CLUB + ",Total,,2.5\n",
    "listed twice": CLUB + "2,Dirk,Zoë,0-1\n",
}


@pytest.mark.parametrize("form", SAME_GAMES)
def test_every_form_gives_the_same_games(form):
    assert games(read(SAME_GAMES[form]).tournament) == CLUB_GAMES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path, encoding):
    path = tmp_path / "club.csv"
    path.write_bytes(CLUB.replace("1/2", "½").replace("\n", "\r\n").encode(encoding))
    assert games(read(path).tournament) == CLUB_GAMES


@pytest.mark.parametrize(
    ("line", "game"),
    [
        ("Ada - Cor ½", "Ada Cor 1/2-1/2"),
        ("Ada - Cor 1-0 ff", "Ada Cor +/-"),
        ("Ada - Cor 0 - 1 (forfeit)", "Ada Cor -/+"),
        ("Ada - Cor (postponed)", "Ada Cor *"),
        ("Ada - Bram 1", "Ada Bram 1-0"),
        ("Ada-Cor: Remise", "Ada Cor 1/2-1/2"),
        ("Smith-Jones 1/2 Cor", "Smith-Jones Cor 1/2-1/2"),
        ("Ada - Gukesh D", "Ada Gukesh D *"),
        ("Ada - Jan de Wit", "Ada Jan de Wit *"),
        ("Team 1 - Team 2", "Team 1 Team 2 *"),
        ("Ada vs. Cor 1-0 35 C65", "Ada Cor 1-0"),
        ("Team 2 - Team 1 0 - 1", "Team 2 Team 1 0-1"),
    ],
)
def test_a_typed_result_is_no_part_of_a_name(line, game):
    tournament = read(f"Bram - Ada 1-0\n{line}", system=AS_LISTED).tournament
    assert set(games(tournament)) == {"? Bram Ada 1-0", f"? {game}"}


def test_a_table_with_unknown_columns_is_no_list_of_players():
    with pytest.raises(InputError, match="columns of this table are not known"):
        read("id,rated,turns,winner,a,b\nab,TRUE,13,white,ada,bram\ncd,TRUE,16,draw,cor,ada")


def test_a_typed_remark_makes_no_player():
    with pytest.raises(InputError, match=r"Line 2.*'next week' is not a result"):
        read("Bram - Ada 1-0\nAda - Bram next week")


@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("White,Score,Black,Score", "{0},{2},{1},{3}"),
        ("White,Result,Black,Result", "{0},{2},{1},{3}"),
        ("Black,White,Score 1,Score 2", "{1},{0},{3},{2}"),
    ],
)
def test_a_score_for_each_player(header, line):
    rows = [line.format(*row) for row in ("AB10", "CD00", "EF½½")]
    tournament = read("\n".join([header, *rows]), system=AS_LISTED).tournament
    assert games(tournament) == ["? A B 1-0", "? C D 0-0", "? E F 1/2-1/2"]


def test_totals_are_no_results_and_namesakes_keep_their_numbers():
    text = "White,Pts,Black,Pts\nJan (1),1,Ada,1\nJan (2),1,Bram,0"
    tournament = read(text, system=AS_LISTED).tournament
    assert games(tournament) == ["? Jan (1) Ada *", "? Jan (2) Bram *"]


def test_ratings_go_to_the_right_side():
    for text in (
        "Rtg,White,Result,Black,Rtg\n1900,Ada,1-0,Bram,1800",
        "Black,Elo,White,Elo,Result\nBram,1800,Ada,1900,1-0",
        "black_elo,white,black,WhiteElo,result\n1800,Ada,Bram,1900.0,1",
        "White,Black,Result\nAda (1900),Bram (1800) ,1-0",
    ):
        assert ratings(read(text).tournament) == {"Ada": 1900, "Bram": 1800}


def test_colours_and_rounds_are_not_invented():
    reading = read("Player 1,Player 2,Result\nAda,Bram,1-0")
    assert games(reading.tournament) == ["? Ada Bram 1-0~"]
    assert noted(reading, "round and colours of 1 game unknown")


def test_a_game_listed_from_both_sides_counts_once():
    text = "Round,Player,Colour,Opponent,Score\n1,Ada,B,Bram,1\n1,Bram,W,Ada,0\n"
    assert games(read(text).tournament) == ["1 Bram Ada 0-1"]
    with pytest.raises(InputError, match=r"Line 3.*line 2"):
        read(text.replace("Ada,0", "Ada,1"))


def test_byes_that_score_mean_a_swiss():
    text = "Round,White,Black,Result\n1,Ada,Bram *),1-0\n1,Cleo,bye,1\n1,not paired,Dirk,½\n"
    tournament = read(text).tournament
    assert tournament.system is SWISS
    assert points(tournament) == {"Ada": 1, "Bram": 0, "Cleo": 1, "Dirk": 0.5}


def test_event_and_year_name_an_event():
    text = "event,year,white,black,result\nCup,2025,A,B,1\nCup,2026,A,B,0\nCup,2025,B,A,1\n"
    assert [(e.name, e.games) for e in open_source(text).events] == [
        ("Cup 2025", 2),
        ("Cup 2026", 1),
    ]
    assert games(read(text, "2026").tournament) == ["? A B 0-1"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLUB.replace("1-0", "Jan-00"), "Line 2, column D.*date"),
        (CLUB.replace("1-0", "2-0"), "Line 2, column D.*not a result"),
        (CLUB.replace("1-0", "0,5"), "Line 2.*quotation marks"),
        (CLUB.replace("1,Ada,Dirk", "1,Ada,"), "Line 2.*two players"),
        (CLUB.replace("1,Ada,Dirk", "1,Ada,ada"), "Line 2.*both sides"),
        (CLUB.replace("1,Ada", '1,"Ada'), "Line 2.*quotation mark"),
        (CLUB + "1,Ada,Dirk,0-1", "Line 8: Ada – Dirk in round 1.*line 2"),
        ("Ada-Bram 1-0\nCleo - Ada 1-O", "Line 2.*not a result"),
        ("Round,White,Black,Result\n", "no row below"),
        ("Round,White,Result\n1,Ada,1-0", "no column for Black"),
        ("Dear all,\nthe next round is on Friday.\n", "No tournament"),
        ("date,amount\n2026-01-01,12\n2026-01-02,14\n", "No tournament"),
        ("<table>\n<tr><![</td>", "Line 2.*damaged|No tournament"),  # newer Pythons parse on
        ('{"players": []}', "JSON"),
        ("\n", "empty"),
    ],
)
def test_faults_name_their_place_and_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def workbook(path, sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "mmm-yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows, start=2):
                sheet.write_row(number, 1, row)
    return path


def test_a_workbook_with_a_sheet_for_each_round_and_one_of_players(tmp_path):
    sheets = {"Notes": [["Bring a clock"]], "Players": [["Name", "Elo"], ["Zoë", 1700]]}
    for n in "123":
        sheets[f"Round {n}"] = [row[1:] for row in ROWS if row[0] in (n, "Round")]
    tournament = read(workbook(tmp_path / "club.xlsx", sheets)).tournament
    assert games(tournament) == CLUB_GAMES
    assert ratings(tournament)["Zoë"] == 1700


def test_a_date_in_a_workbook_is_named_by_its_cell(tmp_path):
    rows = [ROWS[0], [1, "Ada", "Bram", datetime.date(2000, 1, 1)]]
    with pytest.raises(InputError, match=r"Sheet 'Club', cell E4.*date"):
        read(workbook(tmp_path / "club.xlsx", {"Club": rows}))

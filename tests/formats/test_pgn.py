import pytest

from mcdesk.errors import InputError
from mcdesk.formats.opening.source import open_source
from mcdesk.formats.pgn import scan
from mcdesk.tournament.systems.catalogue import SWISS
from tests.formats.reading import CLUB_GAMES, games, noted, pgn, ratings, read

CLUB = pgn(*CLUB_GAMES)
BROADCAST = "https://lichess.org/broadcast/club-cup/round-{}/abc"

SAME_GAMES = {
    "plain": CLUB,
    "gaps between tags, none between games": CLUB.replace("\n\n", "\n").replace("]\n", "]\n\n"),
    "one line": CLUB.replace("\n", " "),
    "old Mac lines": CLUB.replace("\n", "\r"),
    "tags only": "\n".join(line for line in CLUB.splitlines() if line.startswith("[")),
    "lower case": CLUB.replace("White", "white").replace("Result", "RESULT"),
    "tags in comments": CLUB.replace("e5", '{[%clk 1:00] as in\n[Event "Other"]\n[White "X"]} e5'),
    "open comment": CLUB.replace("e5", "{ e5"),
    "text above": f"Downloaded on Friday\n% escaped\n{CLUB}",
    "result only after the moves": pgn(*CLUB_GAMES, Result=None),
    "everything twice": CLUB + CLUB,
    "round in the event": pgn(
        *[(g, {"Event": f"Club - Round {g[0]}"}) for g in CLUB_GAMES], Round="?"
    ),
    "Lichess chapters": pgn(
        *[(g, {"Event": f"Round {g[0]}: {g[2:5]} - Other"}) for g in CLUB_GAMES],
        Round=None,
        BroadcastName="Club",
    ),
    "older Lichess": pgn(
        *[(g, {"Site": BROADCAST.format(g[0]), "Event": f"Board {g}"}) for g in CLUB_GAMES],
        Round=None,
    ),
}


@pytest.mark.parametrize("form", SAME_GAMES)
def test_every_form_gives_the_same_games(form):
    assert games(read(SAME_GAMES[form]).tournament) == CLUB_GAMES


def test_quotes_in_names_and_odd_ratings():
    tags = {"White": r"\"Al\" \\o]", "Black": 'Bo "B" Li', "WhiteElo": "1900", "BlackElo": "?"}
    assert ratings(read(pgn(("1 A B 1-0", tags))).tournament) == {
        '"Al" \\o]': 1900,
        'Bo "B" Li': None,
    }


def test_several_events_are_listed_and_a_fault_in_one_harms_no_other():
    text = pgn("1 A B 1-0", Event="Cup A") + pgn("1 C D 2-0", Event="Cup B")
    with pytest.raises(InputError, match=r"2 events.*\n  Cup A\n  Cup B"):
        read(text)
    assert games(read(text, "cup a").tournament) == ["1 A B 1-0"]
    with pytest.raises(InputError, match="Line 9: '2-0'"):
        read(text, "Cup B")


def test_a_name_that_starts_again_in_another_year_is_another_event():
    again = pgn(*CLUB_GAMES, Date="2025.01.05") + pgn(*CLUB_GAMES, Date="2026.01.05")
    assert [event.name for event in open_source(again).events] == ["Club 2025", "Club 2026"]
    season = pgn(*CLUB_GAMES[:3], Date="2025.12.05") + pgn(*CLUB_GAMES[3:], Date="2026.01.05")
    assert games(read(season).tournament) == CLUB_GAMES


def test_chess_com_events_go_by_their_tournament():
    url = "https://www.chess.com/tournament/live/"
    text = "".join(
        pgn("- a b 1-0", Event="Live Chess", Tournament=url + x) for x in ("cup", "open")
    )
    assert [event.name for event in open_source(text).events] == ["cup", "open"]


def test_only_a_game_that_was_not_played_is_a_forfeit():
    text = pgn(
        ("1 A B 1-0", {"Termination": "Time forfeit"}),
        ("2 B A 1-0", {"Termination": "unplayed"}),
        "3 A B --+",
        "4 B A 0-0",
    )
    assert games(read(text).tournament) == ["1 A B 1-0", "2 B A +/-", "3 A B -/+", "4 B A 0-0"]


def test_the_file_states_the_system():
    tournament = read(pgn(*CLUB_GAMES[:2], EventType="swiss (rapid)", EventRounds="5")).tournament
    assert (tournament.system, tournament.planned_rounds) == (SWISS, 5)
    assert (
        len(read(pgn(*CLUB_GAMES[:2], EventType="tourn", EventRounds="6")).tournament.games) == 12
    )


def test_doubtful_games_are_noted():
    reading = read(CLUB.replace("1. e4 e5 1-0", "0-1") + pgn("4 ? ? *"))
    assert games(reading.tournament) == CLUB_GAMES
    assert noted(reading, "another result")
    assert noted(reading, "without moves")
    assert noted(reading, "want of a player's name")


def test_a_file_cut_off_in_its_tags_is_refused():
    with pytest.raises(InputError, match=r"Line 41.*Black"):
        read(CLUB[: CLUB.rindex("[Black") + 9])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_file_read_in_pieces_gives_the_same_games_and_lines(tmp_path, monkeypatch, encoding):
    text, path = CLUB.replace("Ada", "Adèle"), tmp_path / "club.pgn"
    monkeypatch.setattr(scan, "PIECE_BYTES", 10)
    assert len(list(scan.pieces(text.encode()))) == len(CLUB_GAMES)
    path.write_bytes(text.encode(encoding))
    in_pieces, whole = open_source(path).read(), open_source(text).read()
    assert (in_pieces.tournament, in_pieces.places) == (whole.tournament, whole.places)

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
    "comments between tags": '% [Event "Old"]\n{ one }\n'
    + CLUB.replace("[Round", '; [White "X"]\n{ board\none }\n% no\n[Round'),
    "rounds named by the study": pgn(
        *[(g, {"StudyName": f"Round {g[0]}"}) for g in CLUB_GAMES], Round="7.1"
    ),
    "rounds named by the address": pgn(
        *[(g, {"BroadcastURL": BROADCAST.format(g[0])}) for g in CLUB_GAMES], Round="1"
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


def test_a_placeholder_is_no_game_but_announces_its_round():
    waiting = '[Event "Round {0}: Chapter 1"]\n[Result "*"]\n[BroadcastName "Club"]\n\n *\n\n'
    text = pgn(*CLUB_GAMES[:4], BroadcastName="Club")
    assert len(read(text + waiting.format(3)).tournament.games) == 6
    assert len(read(text + waiting.format(3) + waiting.format(6)).tournament.games) == 12
    assert read(text + waiting.format(5), system=SWISS).tournament.planned_rounds == 5
    with pytest.raises(InputError, match="No round of this event has been paired"):
        read(waiting.format(1))


def test_a_broadcast_game_that_is_sent_again_replaces_itself():
    address = {"GameURL": "https://lichess.org/broadcast/club/round-1/aaaaaaaa/bbbbbbbb"}
    text = pgn(("1 A B *", address), ("1 A B 1-0", address), ("1 B A 1/2-1/2", address))
    assert games(read(text).tournament) == ["1 B A 1/2-1/2"]


def test_an_address_that_lost_its_dot_is_no_round():
    text = pgn(("4.1 A B 1-0", {"Site": BROADCAST.format(41)}))
    assert games(read(text).tournament) == ["4 A B 1-0"]


def test_games_with_other_moves_are_no_copies():
    other, annotated = CLUB.replace("e4 e5", "d4 d5"), CLUB.replace("e4", "e4! {best} (1. c4 c5)")
    assert len(read(CLUB + other).tournament.games) == 12
    assert games(read(CLUB + annotated + CLUB.replace(" e5", "")).tournament) == CLUB_GAMES


def test_a_game_postponed_past_new_year_stays_in_its_season():
    text = pgn(CLUB_GAMES[0], Date="2026.01.08") + pgn(*CLUB_GAMES[1:], Date="2025.11.05")
    assert games(read(text).tournament) == CLUB_GAMES


THREE_TIED = ["1 A B 1-0", "1 C D 1-0", "2 B C 1-0", "2 D A 0-1", "3 C A 1-0", "3 B D 1-0"]
PLAY_OFF = ["1 A B 0-1", "2 C B 0-1", "3 A C 1/2-1/2"]


@pytest.mark.parametrize("order", [list, lambda lines: sorted(lines, key=lambda line: line[0])])
def test_a_play_off_whose_rounds_start_again(order):
    text = pgn(*order(THREE_TIED + PLAY_OFF)).replace("e5 0-1", "c5 0-1")
    tournament = read(text).tournament
    assert games(tournament) == sorted(THREE_TIED)
    assert tournament.players[tournament.play_off_winner].name == "B"


def test_a_play_off_from_round_one_after_a_swiss():
    swiss = ["1 A E 1-0", "1 F B 0-1", "1 C D 1-0", "2 D A 0-1", "2 B C 1-0", "2 E F 1-0"]
    reading = read(pgn(*swiss, "1 B A 1-0", EventType="swiss"))
    assert games(reading.tournament) == sorted(swiss)
    assert noted(reading, "B is taken to have won it")


def test_a_cup_in_which_the_losers_play_on_is_no_knockout():
    assert len(read(pgn(*CLUB_GAMES[:4], Event="Oak Cup")).tournament.games) == 6

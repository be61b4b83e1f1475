import itertools

import pytest

from mcdesk.formats.opening.known_events import known_event
from mcdesk.formats.saved.examples import example
from mcdesk.tournament.systems.catalogue import SWISS
from tests.formats.reading import pgn, read


def all_play_all(count):
    pairs = itertools.combinations("ABCDEFGHIJ"[:count], 2)
    return [f"{number} {white} {black} *" for number, (white, black) in enumerate(pairs, start=1)]


@pytest.mark.parametrize(
    ("name", "players", "system", "preset"),
    [
        ("FIDE Candidates 2026: Open", 8, None, "candidates"),
        ("FIDE Women's Candidates", 8, None, "candidates"),
        ("Candidates 1962", 8, None, None),
        ("Club Candidates Group", 6, None, None),
        ("Candidates Blitz 2024", 8, None, None),
        ("13th Norway Chess", 6, None, "norway"),
        ("Norway Chess 2017", 10, None, None),
        ("Norway Chess Open 2025", 10, SWISS, None),
        ("84th Tata Steel Masters", 10, None, "tata"),
        ("Tata Steel Challengers 2024", 10, None, None),
        ("FIDE Grand Swiss 2025", 10, SWISS, "grand-swiss"),
        ("World Rapid 2023", 10, SWISS, "world-rapid"),
        ("Zwolle Winter Cup", 8, None, None),
    ],
)
def test_the_name_the_year_and_the_shape_must_all_fit(name, players, system, preset):
    reading = read(pgn(*all_play_all(players), Event=name), system=system)
    known = known_event(reading)
    assert (known and known.preset) == preset
    assert not known or preset in reading.tournament.system.presets


def test_a_title_match_is_not_over_with_its_listed_games():
    text = pgn("1 A B 1-0", "2 B A 1/2-1/2", Event="World Championship 2024")
    assert len(read(text, rules=known_event(read(text)).rules).tournament.games) == 14


@pytest.mark.parametrize("year", [2013, 2020, 2022])
def test_the_candidates_get_the_rules_of_their_year(year):
    text = pgn(*all_play_all(8), Event="Candidates", Date=f"{year}.03.15")
    assert known_event(read(text)).rules == example(f"candidates-{year}").rules


def test_the_command_line_keeps_its_default_and_names_the_flag(cli, tmp_path):
    path = tmp_path / "norway.pgn"
    path.write_text(pgn("1 A B 1-0", "2 B C 1-0", "3 C A 0-1", Event="Norway Chess 2025"))
    _, out, err = cli("standings", path, "--format", "json")
    assert '"points": 2' in out
    assert "Use --rules norway." in err
    assert "Use --cycles 2." in err
    assert "--rules" not in cli("standings", path, "--rules", "club")[2]


def test_real_files(real_data):
    for name, preset in {
        "files/norway2025_with_armageddon.pgn": "norway",
        "files/lichess_candidates2022_two_spellings.pgn": "candidates",
        "files/twic_tata2022_forfeits.pgn": "tata",
        "files/lichess_uzchess2025_with_playoff.pgn": None,
        "events/swiss_grandswiss2025_round7_paired.pgn": "grand-swiss",
    }.items():
        known = known_event(read(real_data / name))
        assert (known and known.preset) == preset, name

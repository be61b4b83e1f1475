"""Knockouts, matches and stages in files, and the events that get no invented games."""

import random
from dataclasses import replace

import pytest

from mcdesk.errors import InputError
from mcdesk.formats.export.kinds import CSV, OTHERS, PGN, TRF, XLSX, export
from mcdesk.formats.opening.archive import read_events
from mcdesk.formats.opening.source import open_source
from mcdesk.formats.updating.from_source import updates
from mcdesk.tournament.matches import matches
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import USUAL_RESULTS
from mcdesk.tournament.systems.catalogue import SYSTEMS
from mcdesk.tournament.systems.knockout import knockout
from mcdesk.tournament.withdrawals import counted_games, is_over, open_games
from tests.formats.reading import games, noted, pgn, points, read
from tests.tournaments import random_event


def cup(seed, players, length=2, results=10_000):
    event, rng = knockout("Test", random_event(seed, players).players, length), random.Random(seed)
    event = replace(event, bracket=replace(event.bracket, third_place=players > 5))
    while (waiting := open_games(event)) and (results := results - 1) >= 0:
        event = event.with_results({next(iter(waiting)): rng.choice(USUAL_RESULTS)})
    return event


def as_pgn(event, **tags):
    """As a broadcast has it: the games played, with nothing about the system."""
    lines = [
        (f"{game.round} P{game.white} P{game.black} {game.result.value}", {})
        for game in event.games
        if game.result
    ]
    return pgn(*lines, **tags)


def winner(event):
    return event.players[standings(event).order[0]].name


@pytest.mark.parametrize("players", [4, 8, 13])
def test_a_knockout_is_recognised_and_gains_no_game(players):
    event = cup(players, players)
    found = read(as_pgn(event)).tournament
    assert (found.system.key, is_over(found)) == ("knockout", True)
    assert len(found.games) == sum(bool(game.result) for game in event.games)
    assert winner(found) == f"P{standings(event).order[0]}"


def test_a_small_round_robin_under_way_is_none_unless_its_name_says_so():
    lines = ("1 A B 1-0", "1 C D 1-0", "2 A C 1-0")
    assert read(pgn(*lines)).tournament.system.key == "round-robin"
    assert read(pgn(*lines, Event="Club Knockout")).tournament.system.key == "knockout"


def test_a_stated_knockout_that_is_none_opens_as_listed():
    text = pgn("1 A B 1-0", "1 C D 1-0", "2 A C 1-0", "2 B D 1-0", "3 C B 1-0", EventType="k.o.")
    assert noted(read(text), "no knockout")
    assert read(text).tournament.obstacle
    with pytest.raises(InputError, match="no knockout"):
        read(text, system=SYSTEMS["knockout"])


MAIN = [f"{n} {'A B' if n % 2 else 'B A'} 1/2-1/2" for n in range(1, 7)]
RAPID = ["1 A B 1-0", "2 B A 0-1", "3 A B 1-0"]


@pytest.mark.parametrize(
    "text",
    [
        pgn(*RAPID, Event="Title Rapid TB 2030") + pgn(*MAIN, Event="Title 2030"),
        "speed,round,white,black,result\n"
        + "".join(f"classical,1,{','.join(line.split()[1:])}\n" for line in MAIN)
        + "".join(f"rapid,1,{','.join(line.split()[1:])}\n" for line in RAPID),
    ],
    ids=["another event", "a speed column"],
)
def test_a_match_with_its_tie_break(text):
    event = read(text).tournament
    (match,) = matches(event)[0]
    assert (event.system.key, match.length, len(match.games)) == ("match", 6, 9)
    assert (winner(event), is_over(event), event.model.speed.value) == ("A", True, "classical")


def test_a_short_level_match_gets_a_tie_break_only_from_rules_that_are_chosen():
    assert not open_games(read(pgn(*MAIN)).tournament)
    chosen = read(pgn(*MAIN), rules=PRESETS["title-match"], planned_rounds=6).tournament
    assert len(open_games(chosen)) == 4
    assert len(open_games(read(pgn(*MAIN), planned_rounds=8).tournament)) == 2


@pytest.mark.parametrize("kind", [CSV, PGN, XLSX], ids=lambda kind: kind.suffix)
@pytest.mark.parametrize(("players", "results"), [(2, 1), (2, 99), (6, 0), (11, 17), (11, 999)])
def test_a_bracket_reads_back_whole(tmp_path, kind, players, results):
    event = cup(3, players, 4, results)
    (path := tmp_path / f"cup{kind.suffix}").write_bytes(export(event, kind).data)
    assert read(path).tournament == replace(event, games=tuple(counted_games(event).values()))


def test_a_walkover_and_a_large_bracket_read_back(tmp_path):
    event = cup(1, 8, results=1)
    event = event.with_player(0, replace(event.players[0], withdrawn=True))
    event = event.system.arranged(event, [])
    large = knockout("Test", [replace(event.players[1], name=f"P {n}") for n in range(512)], 1)
    for each, kind in ((event, CSV), (large, CSV), (large, TRF)):
        (path := tmp_path / f"cup{kind.suffix}").write_bytes(export(each, kind).data)
        again = read(path).tournament
        assert again.bracket.seats == each.bracket.seats
        assert standings(again).ranks == standings(each).ranks


@pytest.mark.parametrize("seed", range(5))
def test_an_update_follows_a_knockout_to_its_end_whatever_was_guessed(seed):
    event = cup(seed, 16)
    first = tuple(game for game in event.games if game.round == 1)
    first = tuple(sorted(first, key=lambda game: min(game.white, game.black)))  # not by the bracket
    early = read(as_pgn(replace(event, games=first))).tournament
    *_, update = updates(early, open_source(as_pgn(event)))
    after, whole = update.merge.tournament, read(as_pgn(event)).tournament
    assert (is_over(after), update.merge.conflicts) == (True, ())
    assert (winner(after), points(after)) == (winner(whole), points(whole))


def stages_pgn(blitz_rounds=6):
    rapid, blitz = random_event(1, 4), random_event(2, 4, 2).after_round(blitz_rounds)
    text = as_pgn(rapid, Event="Town Rapid 2030") + as_pgn(blitz, Event="Town Blitz 2030")
    totals = zip(standings(rapid).points, standings(blitz).points, strict=True)
    return text, {f"P{at}": 2 * one + other for at, (one, other) in enumerate(totals)}


@pytest.mark.parametrize("blitz_rounds", [6, 2])
def test_rapid_and_blitz_are_offered_as_one_event(tmp_path, blitz_rounds):
    text, totals = stages_pgn(blitz_rounds)
    event = read(text).tournament
    assert (event.name, points(event)) == ("Town Rapid & Blitz 2030", totals)
    assert len(open_games(event)) == 2 * (6 - blitz_rounds)
    assert read(text, "town").tournament == event
    assert read(text, "rapid").tournament.name == "Town Rapid 2030"
    (path := tmp_path / "town.pgn").write_text(text)
    assert [each.name for each in read_events(path)] == ["Town Rapid 2030", "Town Blitz 2030"]


@pytest.mark.parametrize("kind", OTHERS, ids=lambda kind: kind.suffix)
def test_stages_and_start_points_read_back_or_are_said_not_to(tmp_path, kind):
    staged = read(stages_pgn()[0]).tournament
    for event in (staged, random_event(1, 4)):
        event = event.with_player(2, replace(event.players[2], start_points=-1.5))
        data, notices = export(event, kind)
        (path := tmp_path / f"town{kind.suffix}").write_bytes(data)
        again = read(path).tournament
        assert (again.players[2].start_points, games(again)) == (-1.5, games(event))
        assert (points(again) == points(event)) == ("no stages" not in " ".join(notices))


def with_teams(*lines):
    teams = {"A": "North", "B": "North", "C": "South", "D": "South"}
    tags = [{"WhiteTeam": teams[line[2]], "BlackTeam": teams[line[4]]} for line in lines]
    return pgn(*zip(lines, tags, strict=True))


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (with_teams("1 A C 1-0", "1 D B 0-1"), "teams"),
        (pgn("1 A C 1-0", "1 D B 0-1", EventType="team-swiss"), "teams"),
        ("White,White club,Black,Black club,Result\nA,N,C,S,1\nD,S,B,N,0", "teams"),
        (pgn("? A B 1-0", "? A B 1-0", "? C A 0-1", Event="Friday Arena"), "arena"),
        (pgn("1 A B 1-0", "2 C A 0-1", Event="Club ladder"), "ladder"),
        (pgn("? A B 1-0", "? B A 1-0", "? A B 0-1", "? C D 0-1"), "unconfirmed"),
    ],
    ids=range(6),
)
def test_other_kinds_of_event_are_named_and_get_no_games_and_no_forecast(text, key):
    reading = read(text)
    event = reading.tournament
    assert (event.system.key, is_over(event)) == (key, True)
    assert noted(reading, "forecast")
    assert event.obstacle
    assert not read(text, system=SYSTEMS["as-listed"]).tournament.obstacle


def test_clubs_in_an_individual_event_are_no_teams():
    assert read(with_teams("1 A B 1-0", "1 C D 0-1")).tournament.system.key == "round-robin"


def test_a_guess_that_adds_more_games_than_the_file_has_says_so_first():
    text = pgn("1 A B 1-0", "1 C D 0-1")
    assert read(text).notes[0].startswith("This is a guess, and it adds 4 games to the file's 2")
    assert not noted(read(text, system=SYSTEMS["round-robin"]), "guess")

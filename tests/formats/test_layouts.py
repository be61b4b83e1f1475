"""Every layout gives the event that was written, however the file was saved."""

import itertools
import random
from collections import Counter

import pytest

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import identity
from mcdesk.formats.opening.source import open_source
from tests.formats import layouts
from tests.formats.layouts import DOUBLE_ROUND_ROBINS, SWISSES, WRITERS, made_up

LAYOUTS = pytest.mark.parametrize("layout", SWISSES + DOUBLE_ROUND_ROBINS, ids=lambda f: f.__name__)
WARNINGS = (
    "Not read",
    "not read",
    "Left out",
    "differ from the results",
    "speaks of",
    "other res",
    "opposite",
)
SCORES = {"1": 1, "½": 0.5, "0": 0}


def event_for(layout, seed):
    if layout in SWISSES:
        return made_up(seed, players=(7, 12, 13, 8)[seed % 4], rounds=3 + seed % 3)
    players = (4, 6)[seed % 2]
    return made_up(seed, players, players - 1, cycles=2)


def written(event):
    """Each player's score in each game, with the opponent."""
    return Counter(
        (identity(event.names[player]), identity(event.names[other]), score)
        for white, black, points in itertools.chain(*event.rounds)
        for player, other, score in ((white, black, points), (black, white, 1 - points))
    )


def found(origin):
    source = open_source(origin)
    reading = source.read_as_listed(source.find(None))
    names = [identity(player.name) for player in reading.tournament.players]
    scores = Counter(
        (names[player], names[game.opponent(player)], SCORES.get(game.outcome(player).value))
        for game in reading.tournament.games
        if game.result
        for player in (game.white, game.black)
    )
    return scores, [note for note in reading.notes if any(words in note for words in WARNINGS)]


@LAYOUTS
@pytest.mark.parametrize("writer", WRITERS)
def test_any_separator_and_letter_case(layout, writer):
    for seed, case in enumerate((str, str, str.upper, str.lower)):
        event = event_for(layout, seed)
        if layout is layouts.wikipedia and (writer == "lined up" or case is str.lower):
            continue  # a browser copies with tabs, and '(nor)' is no federation
        text = case(WRITERS[writer](layout(event)))
        assert found(text) == (written(event), []), text


@LAYOUTS
def test_any_line_end_and_encoding(layout, tmp_path):
    event, path = event_for(layout, 5), tmp_path / "event.txt"
    ways = [("\r\n", "cp1252"), ("\r", "utf-8"), ("\r\n", "utf-16"), ("\n", "utf-8-sig")]
    for (end, encoding), write in zip(ways, list(WRITERS.values())[1:], strict=False):
        path.write_bytes(write(layout(event)).replace("\n", end).encode(encoding))
        assert found(path) == (written(event), [])


@pytest.mark.parametrize("layout", [layouts.chess_results, layouts.vega, layouts.papi])
def test_rounds_and_colours_are_kept(layout):
    event = made_up(1, players=7, rounds=3)
    games = open_source(WRITERS["tabs"](layout(event))).read().tournament.games
    assert {(game.round, game.white, game.black) for game in games if game.colours_known} == {
        (number, white, black)
        for number, own in enumerate(event.rounds, start=1)
        for white, black, _ in own
    }


@LAYOUTS
def test_a_game_is_read_or_reported_wherever_it_is_added(layout):
    rng, event = random.Random(layout.__name__), event_for(layout, 0)
    extras = [["Ada Quist - Bram Roos 1-0"], ["9", "Ada Quist", "1-0", "Bram Roos"]]
    ada, bram = identity("Ada Quist"), identity("Bram Roos")
    for _ in range(12):
        rows = layout(event)
        rows.insert(rng.randint(0, len(rows)), rng.choice(extras))
        text = WRITERS[rng.choice(["commas", "tabs", "page"])](rows)
        try:
            scores, warnings = found(text)
        except InputError:
            continue
        assert warnings or scores == written(event) + Counter([(ada, bram, 1), (bram, ada, 0)]), (
            text
        )


@pytest.mark.parametrize(
    "layout",
    [each for each in SWISSES + DOUBLE_ROUND_ROBINS if each is not layouts.side_by_side],
    ids=lambda layout: layout.__name__,
)
def test_where_a_file_says_things_twice_a_lost_row_does_not_pass_unnoticed(layout):
    event = event_for(layout, 3)
    rows = layout(event)
    for at in range(len(rows)):
        text = WRITERS["tabs"](rows[:at] + rows[at + 1 :])
        try:
            scores, warnings = found(text)
        except InputError:
            continue
        assert warnings or scores == written(event), text

import io
import subprocess
import sys
import zipfile
from dataclasses import replace

import chess.pgn
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcdesk.errors import InputError
from mcdesk.formats.export.kinds import CSV, OTHERS, PGN, TRF, XLSX, export
from mcdesk.formats.listing.names import is_bye, tidy
from mcdesk.formats.saved.examples import example
from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, Outcome, Result
from mcdesk.tournament.rules import PRESETS
from mcdesk.tournament.systems.catalogue import AS_LISTED, SWISS, UNCONFIRMED
from mcdesk.tournament.tournament import Tournament
from tests.formats.reading import games, points, ratings, read
from tests.tournaments import random_event, written

AWKWARD = [
    "=1+1",
    "'=x",
    "<b>Bold</b>",
    "@Home & Co",
    'Al "A" \\',
    "Li, Wang",
    "Wang Li",
    "Ada (1900)",
]
AWKWARD += [
    "White",
    "Black",
    "Name",
    "Round 1",
    "1",
    "007",
    "Zoë",
    "丁立人",
    "a;b",
    "?",
    "{x",
    "Total",
]
letters = st.characters(categories=["L", "N", "P", "S", "Zs"])
names = st.one_of(st.sampled_from(AWKWARD), st.text(letters, max_size=20).map(tidy)).filter(
    lambda name: name and not is_bye(name)
)


@st.composite
def tournaments(draw):
    field = draw(st.lists(names, min_size=2, max_size=6, unique_by=str.casefold))
    players = [Player(name, draw(st.none() | st.integers(100, 4000))) for name in field]
    anyone, rounds = st.integers(0, len(field) - 1), st.none() | st.integers(1, 30)
    pairs = st.lists(anyone, min_size=2, max_size=2, unique=True)
    rest = st.tuples(rounds, st.none() | st.sampled_from(Result), st.booleans())
    listed = [
        Game(*pair, *more) for pair, more in draw(st.lists(st.tuples(pairs, rest), max_size=8))
    ]
    awards = st.sampled_from([Outcome.WIN, Outcome.DRAW, Outcome.LOSS])
    system = draw(st.sampled_from([SWISS, AS_LISTED, UNCONFIRMED]))
    byes = draw(st.lists(st.builds(Bye, anyone, rounds, awards), max_size=2))
    return Tournament(draw(names), tuple(players), tuple(listed), tuple(byes), system=system)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    def saved(tournament, kind):
        path = tmp_path_factory.getbasetemp() / f"export{kind.suffix}"
        path.write_bytes(export(tournament, kind).data)
        return path

    return saved


def facts(tournament):
    byes = [
        (tournament.players[b.player].name, b.round or 0, b.award.value) for b in tournament.byes
    ]
    return tournament.name, tournament.system, ratings(tournament), games(tournament), sorted(byes)


@pytest.mark.parametrize("kind", [CSV, PGN, XLSX], ids=lambda kind: kind.suffix)
@given(tournament=tournaments())
def test_any_tournament_reads_back(saved, kind, tournament):
    assert facts(read(saved(tournament, kind)).tournament) == facts(tournament)


@given(tournament=tournaments())
def test_trf_reads_back_or_says_why_not(saved, tournament):
    try:
        losses = export(tournament, TRF).losses
    except InputError as refusal:
        losses = [str(refusal)]
    if losses:
        assert "round" in losses[0] or "Armageddon" in losses[0]
    else:
        assert facts(read(saved(tournament, TRF)).tournament) == facts(tournament)


@pytest.mark.parametrize("kind", OTHERS, ids=lambda kind: kind.suffix)
@pytest.mark.parametrize("seed", range(6))
def test_round_robins_read_back(saved, kind, seed):
    results = [result for result in Result if result not in ARMAGEDDON_RESULTS]
    tournament = random_event(seed, 2 + seed, cycles=1 + seed % 3, left=seed, results=results)
    assert facts(read(saved(tournament, kind)).tournament) == facts(tournament)


@pytest.mark.parametrize("kind", OTHERS, ids=lambda kind: kind.suffix)
def test_added_games_read_back(saved, kind):
    tournament = read("Round,White,Black,Result\n1,A,B,1\n1,C,D,0\n", cycles=2).tournament
    assert games(read(saved(tournament, kind)).tournament) == games(tournament)


def test_losses_are_named(saved):
    norway = random_event(1, 4, rules=PRESETS["norway"], play_off_winner=1)
    assert export(norway, CSV).losses == (
        "the rules (scoring, tie-breaks and play-off)",
        "who won the play-off",
    )
    assert "who won the Armageddon" in export(norway, TRF).losses[0]
    league = random_event(1, 4, rules=PRESETS["three-points"])
    assert not export(league, TRF).losses
    assert read(saved(league, TRF)).tournament.rules == league.rules


def test_trf_refuses_unknown_rounds():
    with pytest.raises(InputError, match="round of every game"):
        export(read("Name,1,2\nA,x,1\nB,0,x").tournament, TRF)


def test_spreadsheets_get_no_formula_and_no_date():
    tournament = replace(written("=1+1 @x 1-0, @x =1+1 +/-"), name="-2")
    rows = export(tournament, CSV).data.decode("utf-8-sig").splitlines()[1:]
    assert rows == [
        "1,'=1+1,'@x,1,2000,2000,'-2,as-listed",
        "2,'@x,'=1+1,1F-0F,2000,2000,'-2,as-listed",
    ]
    book = zipfile.ZipFile(io.BytesIO(export(tournament, XLSX).data))
    assert b"<t>=1+1</t>" in book.read("xl/sharedStrings.xml")
    assert not any(b"<f>" in book.read(name) for name in book.namelist())


def test_python_chess_reads_the_pgn():
    tournament = example("candidates-2026").after_round(7)
    file = io.StringIO(export(tournament, PGN).data.decode())
    found = [game.headers for game in iter(lambda: chess.pgn.read_game(file), None)]
    lines = [" ".join(tags[t] for t in ("Round", "White", "Black", "Result")) for tags in found]
    assert sorted(lines) == games(tournament)


@pytest.mark.parametrize("rules", ["club", "three-points"])
def test_gacrux_reads_the_trf(saved, rules):
    tournament = random_event(3, 7, rules=PRESETS[rules])
    command = [sys.executable, "-m", "gacrux.tiebreakchecker", "-p", "-r", "-dT", "-t", "PTS"]
    output = subprocess.run(
        [*command, "-i", saved(tournament, TRF)], capture_output=True, text=True
    )
    rows = [line.split("\t") for line in output.stdout.splitlines()[1:]]
    assert {f"Player {row[1]}": float(row[2]) for row in rows} == points(tournament)

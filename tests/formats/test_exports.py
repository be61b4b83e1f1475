import io
import re
import subprocess
import sys
import zipfile
from dataclasses import replace

import chess.pgn
import pytest
from gacrux.trf2json import trf2json
from hypothesis import given
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from mcdesk.errors import InputError
from mcdesk.formats.export.kinds import CSV, OTHERS, PGN, TRF, XLSX, export
from mcdesk.formats.listing.names import is_bye, tidy
from mcdesk.formats.saved.examples import example
from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.models.settings import ModelSettings, RatingList, Speed
from mcdesk.tournament.player import Player, Sex
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, Outcome, Result
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.swiss_setup import KeptApart, SwissSetup, VirtualPoints
from mcdesk.tournament.systems.catalogue import AS_LISTED, SWISS, UNCONFIRMED
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import (
    counted_games,
    forfeits_to_come,
    open_games,
    with_withdrawal,
)
from tests.formats.reading import games, points, ratings, read
from tests.tournaments import random_event, random_swiss, written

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
        notices = " ".join(export(tournament, TRF).notices)
    except InputError as refusal:
        notices = str(refusal)
    if not re.search("TRF needs the round|TRF holds one game a round|no Armageddon", notices):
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


def test_what_a_format_cannot_hold_is_named():
    norway = random_event(1, 4, rules=PRESETS["norway"], play_off_winner=1)
    lost = "The file does not hold the rules for a play-off or who won the play-off."
    assert export(norway, CSV).notices == (lost,)
    assert "TRF has no Armageddon" in export(norway, TRF).notices[0]
    assert not export(random_event(1, 4, rules=PRESETS["three-points"]), TRF).notices


SCORINGS = [
    Scoring(),
    Scoring(3, 1, 0),
    Scoring(3, 2, 1),
    Scoring(1, 0.25, 0),
    Scoring(3, 1, 0, 0.5),
]


@st.composite
def real_events(draw):
    """As arbiters run them: a game a round each, with byes, forfeits and withdrawals."""
    seed, size = draw(st.integers(0, 999)), draw(st.integers(3, 11))
    scoring = draw(st.sampled_from(SCORINGS))
    if draw(st.booleans()):
        setup = SwissSetup(seeded_as_listed=draw(st.booleans()))
        event = random_swiss(seed, size + 3, 4, draw(st.integers(0, 4)), 0.2, swiss=setup)
        asked = Bye(0, 4, draw(st.sampled_from([Outcome.DRAW, Outcome.LOSS])))
        event = replace(event, byes=event.byes + (asked,) * (4 in event.unpaired_rounds))
    else:
        results = [r for r in Result if scoring.armageddon or r not in ARMAGEDDON_RESULTS]
        event = random_event(seed, size, left=draw(st.integers(0, size)), results=results)
        rests = {(p, n) for p in range(size) for n in range(1, event.rounds + 1)}
        rests -= {(p, game.round) for game in event.games for p in (game.white, game.black)}
        award = draw(st.sampled_from([None, Outcome.WIN, Outcome.LOSS]))
        event = replace(event, byes=tuple(Bye(*rest, award) for rest in sorted(rests) if award))
        early = draw(st.sets(st.sampled_from(event.games_of[1]), max_size=size))
        event = event.with_results(dict.fromkeys(early))
    gone = draw(st.sets(st.integers(1, size - 1), max_size=2))
    field = draw(st.permutations([*AWKWARD, "Müller, Jörg", "Непомнящий, Ян Александрович"]))
    players = (
        replace(player, name=name, withdrawn=at in gone)
        for at, (player, name) in enumerate(zip(event.players, field, strict=False))
    )
    return replace(event, players=tuple(players), rules=replace(event.rules, scoring=scoring))


def points_in_a_file(event):
    """Beside annulled games, a file holds the forfeits of later rounds too."""
    if not event.annulled:
        return points(event)
    counted = counted_games(event)
    return points(event.with_results({i: counted[i].result for i in forfeits_to_come(event)}))


@pytest.mark.parametrize("kind", OTHERS, ids=lambda kind: kind.suffix)
@given(event=real_events())
def test_an_export_gives_the_same_points_order_and_games_to_come(saved, kind, event):
    again, notices = read(saved(event, kind)).tournament, " ".join(export(event, kind).notices)
    if kind is TRF and event.rules.scoring.armageddon:
        assert "Armageddon" in notices
        return
    assert points(again) == points_in_a_file(event)
    assert points(again) == points(event) or "still to come" in notices
    assert list(points(again)) == list(points(event))
    assert len(open_games(again)) == len(open_games(event))
    assert (again.rules, again.unpaired_rounds) == (event.rules, event.unpaired_rounds)
    assert ("count for nobody" in notices) == bool(event.annulled)


@pytest.mark.parametrize("kind", OTHERS, ids=lambda kind: kind.suffix)
def test_a_withdrawal_gives_no_points_for_later_rounds_and_is_read_back(saved, kind):
    event = with_withdrawal(random_event(1, 8, left=12), 2, withdrawn=True)  # after round 4 of 7
    again = read(saved(event, kind)).tournament
    assert (again.players, {*again.games}) == (event.players, {*event.games})


@given(event=real_events())
def test_gacrux_accepts_every_trf_and_counts_the_same_points(event):
    reader = trf2json()
    reader.parse_file(export(event, TRF).data.decode("latin-1"), False)  # as it opens a file
    assert reader.get_status() == 0, reader.chessjson["status"]
    if not (event.rules.scoring.armageddon or event.unpaired_rounds):
        totals = [each["gamePoints"] for each in reader.get_tournament(1)["competitors"]]
        assert [float(total) for total in totals] == list(points_in_a_file(event).values())


@given(event=real_events())
def test_each_row_of_the_excel_crosstable_adds_up(saved, event):
    book = CalamineWorkbook.from_path(saved(event, XLSX))
    header, *rows = book.get_sheet_by_name("Crosstable", load_merged_cells=False).to_python()
    signs = {"+": 1, "−": 0, "·": 0, "×": 0, "½": 0.5}
    by_round = header[3].startswith("R")
    for row in rows:
        words = [str(cell).split()[-by_round:] for cell in row[3:-2]]
        total = sum(float(signs.get(word, word)) for cell in words for word in cell)
        assert total == row[-2] == points_in_a_file(event)[row[1]]


@pytest.mark.parametrize("kind", OTHERS, ids=lambda kind: kind.suffix)
def test_details_and_settings_are_held_or_said_not_to_be(saved, kind):
    eva = Player(
        "Eva", 2600, None, None, 0, False, False, 1234567, "WFM", "NED", 2011, Sex.FEMALE, 40
    )
    setup = SwissSetup(
        Outcome.DRAW, (KeptApart((0, 3)),), (VirtualPoints((0, 1), 1, 2, 0.5),), True, False, 2024
    )
    event = replace(
        random_swiss(1, 6, 3, 0).with_player(2, eva),
        swiss=setup,
        model=ModelSettings(speed=Speed.RAPID, rating_list=RatingList.NATIONAL),
        rules=Rules(tiebreaks=(TieBreak.BUCHHOLZ_MEDIAN,), unknown_tiebreak="APRO"),
    )
    again, notices = read(saved(event, kind)).tournament, " ".join(export(event, kind).notices)
    assert (again.model, again.rules) == (event.model, event.rules)
    assert (again.swiss.seeded_as_listed, again.swiss.tiebreak_edition) == (True, 2024)
    assert (again.swiss == setup) == (kind is TRF) == ("acceleration" not in notices)
    lost = {TRF: ["k_factor"], PGN: ["k_factor", "birth_year", "sex"]}.get(kind, [])
    assert again.players[2] == replace(eva, **dict.fromkeys(lost))
    assert ("K factors" in notices) == bool(lost)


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

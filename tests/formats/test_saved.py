import json
from dataclasses import MISSING, fields, replace
from pathlib import Path

import pytest

from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.tournament.bracket import Bracket, WentThrough
from mcdesk.tournament.game import Bye, Game, HeadToHead, Odds
from mcdesk.tournament.models.settings import Factor, ModelKind, ModelSettings, Speed
from mcdesk.tournament.place_range import PlaceRange
from mcdesk.tournament.player import Player, Sex
from mcdesk.tournament.prizes import PrizeGroup, Prizes, Sharing
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.rules import Decider, MiniMatch, PlayOff, Rules, Stage
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.swiss_setup import KeptApart, SwissSetup, VirtualPoints
from mcdesk.tournament.systems.catalogue import SWISS
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament

VERSION_1 = Path(__file__).parent / "samples" / "version-1.mcdesk"
VERSION_2 = VERSION_1.with_stem("version-2")

ALL_OF_VERSION_1 = Tournament(
    name='Café "open"',
    players=(
        Player("Zoë", 1900, 1850, 1800, adjustment=-25),
        Player("<b>Bold</b>"),
        Player("=1+1", 1500, withdrawn=True),
    ),
    games=(
        *(Game(0, 1, number // 2 + 1, result) for number, result in enumerate(Result)),
        Game(2, 0, None, Result.DRAW, colours_known=False),
        Game(1, 2, 7, odds=Odds(0.5, 0.25, 0.25)),
    ),
    byes=(Bye(2, 1, Outcome.WIN), Bye(2, 2, Outcome.DRAW), Bye(2, None, Outcome.LOSS)),
    rules=Rules(Scoring(3, 1, 0.25, 0.5), tuple(TieBreak)[:7], PlayOff.BLITZ_ARMAGEDDON, True),
    model=ModelSettings(ModelKind.SIMPLE, 0.4, 20, frozenset([*Factor][:8]), 0.35, 0.2, 0.55),
    system=SWISS,
    planned_rounds=7,
    play_off_winner=0,
    head_to_head=(HeadToHead(0, 2, 3, 2, 1),),
    note="Made up.",
)
EVERY_FEATURE = replace(
    ALL_OF_VERSION_1,
    players=(
        *ALL_OF_VERSION_1.players,
        Player(
            "Eva",
            2100,
            None,
            None,
            0,
            False,
            True,
            1234567,
            "WFM",
            "NED",
            2011,
            Sex.FEMALE,
            40,
            -0.5,
            ("Eva de Wit",),
        ),
    ),
    games=(
        *ALL_OF_VERSION_1.games,
        Game(0, 3, 7, Result.WHITE_WINS, reported=True),
        Game(3, 0, 7, cleared=Result.BLACK_WINS),
    ),
    byes=(
        *ALL_OF_VERSION_1.byes,
        Bye(3, 1, Outcome.FORFEIT_LOSS, reported=True),
        Bye(3, 2, Outcome.DRAW, True),
    ),
    rules=replace(
        ALL_OF_VERSION_1.rules,
        tiebreaks=tuple(TieBreak)[:18],
        unknown_tiebreak="APRO",
        stages=(Stage(Speed.RAPID, Scoring(6, 2, 0, 1), 2),),
        match_games=4,
        match_tiebreaks=(MiniMatch(2, Speed.BLITZ),),
        match_decider=Decider.ARMAGEDDON,
    ),
    bracket=Bracket((0, None, 3, 1), (2, 4), True, (WentThrough(1, 3),)),
    prizes=Prizes(
        (500, 99.5),
        Sharing.HORT,
        (PrizeGroup("Girls", (50,), 1000, 2200, 2008, 2014, Sex.FEMALE),),
        "€",
    ),
    ranges=(PlaceRange("Relegated", 1, 2, from_bottom=True),),
    k_factor=25,
    federations_waived=True,
    shows_rating=True,
    shows_norms=True,
    swiss=SwissSetup(
        Outcome.DRAW,
        (KeptApart((0, 3)), KeptApart((0, 1, 2), 2, 3)),
        (VirtualPoints((0, 1), 1, 2, 0.5),),
        seeded_as_listed=True,
        top_seed_has_white=False,
        tiebreak_edition=2024,
    ),
)


def test_a_file_of_each_version_opens_whole():
    assert saved.read(VERSION_1.read_bytes()) == ALL_OF_VERSION_1
    assert saved.read(VERSION_2.read_bytes()) == EVERY_FEATURE


def test_what_is_written_reads_back():
    assert saved.read(saved.write(EVERY_FEATURE)) == EVERY_FEATURE
    again = saved.read(saved.write(EVERY_FEATURE))  # equality leaves out where a game came from
    assert repr((again.games, again.byes)) == repr((EVERY_FEATURE.games, EVERY_FEATURE.byes))


def test_the_sample_sets_every_field_so_that_none_can_go_unsaved():
    whole = EVERY_FEATURE
    for values in (
        [whole],
        whole.players,
        whole.games,
        whole.byes,
        [whole.rules],
        [whole.swiss],
        [whole.bracket],
        [whole.prizes],
        whole.prizes.groups,
        whole.ranges,
    ):
        for field in fields(values[0]):
            if field.default is not MISSING and field.name != "to_come":  # only a look back has it
                assert any(getattr(each, field.name) != field.default for each in values), field


def test_the_draw_rates_that_version_1_wrote_unasked_are_not_set():
    old = VERSION_1.read_bytes().replace(b'draw_rate": 0.35', b'draw_rate": 0.45')
    model = saved.read(old).model
    assert (model.rapid_draw_rate, model.blitz_draw_rate) == (ModelSettings().rapid_draw_rate, 0.2)
    chosen = replace(EVERY_FEATURE, model=ModelSettings(rapid_draw_rate=0.45, blitz_draw_rate=0.3))
    assert saved.read(saved.write(chosen)) == chosen


def records_in(content):
    if isinstance(content, dict):
        yield content
        content = list(content.values())
    for each in content if isinstance(content, list) else ():
        yield from records_in(each)


@pytest.mark.parametrize("sample", [VERSION_1, VERSION_2])
def test_a_misspelt_key_is_refused_at_any_depth(sample):
    content = json.loads(sample.read_bytes())
    for record in list(records_in(content)):
        for key in set(record) - {"format", "version"}:
            record[f"{key}x"] = record.pop(key)
            with pytest.raises(InputError, match=f"'{key}x' at .* Perhaps '{key}'"):
                saved.read(json.dumps(content).encode())
            record[key] = record.pop(f"{key}x")


def test_control_characters_are_dropped_from_the_name_and_the_note():
    odd = replace(EVERY_FEATURE, name="A\x1b[2J\x9bB\nC\ufffe", note="One\x07\r\ntwo")
    back = saved.read(saved.write(odd))
    assert (back.name, back.note) == ("AB C", "One\ntwo")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"version": 1', b'"version": 3', "newer mcdesk"),
        (b"mcdesk tournament", b"recipe", "not an mcdesk"),
        (b'"white": "=1+1"', b'"white": "Nobody"', "Nobody"),
        (b'"result": "0-1"', b'"result": "2-0"', "2-0"),
        (b'"result": "0-1"', b'"reslut": "0-1"', "reslut"),
        (b'"round": 7', b'"round": ' + b"9" * 5000, "damaged"),
        (b'"round": 7', b'"round": ' + b"9" * 4000, "round"),
        (b'"rating": 1900', b'"rating": 19000', "19,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_with_the_cause(old, new, cause):
    with pytest.raises(InputError, match=cause):
        saved.read(VERSION_1.read_bytes().replace(old, new))


def test_a_file_cut_off_anywhere_is_refused():
    data = VERSION_1.read_bytes().rstrip()
    for length in range(0, len(data), 7):
        with pytest.raises(InputError, match="damaged"):
            saved.read(data[:length])

import os
from pathlib import Path

import pytest

from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.files import write_atomically
from mcdesk.tournament.game import Bye, Game, HeadToHead, Odds
from mcdesk.tournament.models.settings import Factor, ModelKind, ModelSettings
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.rules import PlayOff, Rules, Scoring, TieBreak
from mcdesk.tournament.systems.catalogue import SWISS
from mcdesk.tournament.tournament import Tournament

VERSION_1 = Path(__file__).parent / "samples" / "version-1.mcdesk"

EVERY_FEATURE = Tournament(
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
    model=ModelSettings(ModelKind.SIMPLE, 0.4, 20, frozenset(Factor), 0.35, 0.2, 0.55),
    system=SWISS,
    planned_rounds=7,
    play_off_winner=0,
    head_to_head=(HeadToHead(0, 2, 3, 2, 1),),
    note="Made up.",
)


def test_a_version_1_file_opens_whole():
    assert saved.read(VERSION_1.read_bytes()) == EVERY_FEATURE


def test_what_is_written_reads_back():
    assert saved.read(saved.write(EVERY_FEATURE)) == EVERY_FEATURE


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"version": 1', b'"version": 2', "newer mcdesk"),
        (b"mcdesk tournament", b"recipe", "not an mcdesk"),
        (b'"white": "=1+1"', b'"white": "Nobody"', "Nobody"),
        (b'"result": "0-1"', b'"result": "2-0"', "2-0"),
        (b'"result": "0-1"', b'"reslut": "0-1"', "reslut"),
        (b'"rating": 1900', b'"rating": 19000', "19,000"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(old, new, cause):
    with pytest.raises(InputError, match=cause):
        saved.read(VERSION_1.read_bytes().replace(old, new))


def test_a_file_cut_off_anywhere_is_refused():
    data = VERSION_1.read_bytes().rstrip()
    for length in range(0, len(data), 7):
        with pytest.raises(InputError, match="damaged"):
            saved.read(data[:length])


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "club.mcdesk"
    write_atomically(path, b"good")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"good"]

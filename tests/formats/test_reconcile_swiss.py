"""Two windows on one Swiss: each change is kept, or the merge is refused."""

from collections import Counter
from dataclasses import replace

import pytest

from mcdesk.errors import InputError
from mcdesk.formats.updating.reconcile import reconciled
from mcdesk.tournament.editing.edits import with_new_player
from mcdesk.tournament.editing.hand_pairing import with_latecomer, with_opponent
from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.systems.swiss import swiss

UNPAIRED = swiss("Open", [Player(name) for name in "ABCDEFG"], 3)


def paired(*boards):
    games = tuple(Game(white, black, 1) for white, black in boards)
    return replace(UNPAIRED, games=games, byes=(Bye(6, 1, Outcome.WIN, left_over=True),))


def asking(player, number=1, event=UNPAIRED):
    return replace(event, byes=(*event.byes, Bye(player, number, Outcome.DRAW)))


PAIRED, BY_HAND = paired((0, 1), (2, 3), (4, 5)), paired((0, 1), (2, 5), (4, 3))
FIRST, LAST = ({board: Result.WHITE_WINS} for board in (0, 2))


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    ("base", "versions", "wanted"),
    [
        (PAIRED, (BY_HAND, PAIRED.with_results(FIRST)), BY_HAND.with_results(FIRST)),
        (UNPAIRED, (asking(2), asking(3)), asking(3, event=asking(2))),
        (UNPAIRED, (PAIRED, asking(2, 2)), asking(2, 2, PAIRED)),
        (
            PAIRED,
            (with_new_player(PAIRED), PAIRED.with_results(LAST)),
            with_new_player(PAIRED).with_results(LAST),
        ),
    ],
    ids=["a hand change and a result", "two byes", "a pairing and a later bye", "a late entry"],
)
def test_changes_that_go_together_are_both_kept(base, versions, wanted, step):
    merge = reconciled(base, *versions[::step]).merge
    found = merge.tournament
    assert (set(found.games), set(found.byes)) == (set(wanted.games), set(wanted.byes))
    assert (found.players, merge.conflicts) == (wanted.players, ())


def late(event, *names):
    for name in names:
        event = with_latecomer(event, Player(name), Outcome.DRAW)
    return event


@pytest.mark.parametrize("base", [UNPAIRED, PAIRED])
@pytest.mark.parametrize(
    ("own", "other", "both"), [("X", "Y", "XY"), ("X", "X", "X"), ("XY", "ZX", "XYZ")]
)
def test_late_entries_from_both_sides_are_kept_once(base, own, other, both):
    results = LAST if base.games else {}
    theirs = late(base, *other).with_results(results)
    merged = reconciled(base, late(base, *own), theirs).merge.tournament
    wanted = late(base, *both).with_results(results)
    assert (merged.players, merged.games) == (wanted.players, wanted.games)
    assert Counter(merged.byes) == Counter(wanted.byes)


def test_a_late_entry_keeps_their_game_when_the_other_side_has_one_too():
    theirs = with_opponent(late(PAIRED, "Y"), 1, 7, 6).with_results({3: Result.WHITE_WINS})
    merged = reconciled(PAIRED, late(PAIRED, "X"), theirs).merge.tournament
    assert (merged.pairing(merged.games[3]), merged.games[3].result) == ("Y – G", Result.WHITE_WINS)
    assert [(merged.players[bye.player].name, bye.round) for bye in merged.byes] == [("X", 1)]


def test_two_results_for_one_game_are_a_conflict():
    versions = (PAIRED.with_results({0: result}) for result in (Result.DRAW, Result.BLACK_WINS))
    assert len(reconciled(PAIRED, *versions).merge.conflicts) == 1


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    ("base", "versions"),
    [
        (PAIRED, (UNPAIRED, PAIRED.with_results(FIRST))),
        (PAIRED, (BY_HAND, PAIRED.with_results(LAST))),
        (UNPAIRED, (PAIRED, BY_HAND)),
        (UNPAIRED, (PAIRED, asking(2))),
    ],
    ids=["taken back and played", "changed and played", "paired twice", "paired and absent"],
)
def test_changes_that_do_not_are_refused(base, versions, step):
    with pytest.raises(InputError, match="Round 1 was changed both here and in the file"):
        reconciled(base, *versions[::step])

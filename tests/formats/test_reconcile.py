from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcdesk.errors import InputError
from mcdesk.formats.updating.reconcile import reconciled
from mcdesk.tournament.editing.edits import with_new_player, without_player
from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import USUAL_RESULTS, Outcome, Result
from tests.tournaments import random_event, random_swiss, written

EDITS = st.dictionaries(st.integers(0, 11), st.sampled_from([None, *USUAL_RESULTS]))


@given(EDITS, EDITS)
def test_a_result_that_only_one_side_changed_holds_and_none_is_lost_unasked(own, other):
    base = random_event(1, 4, cycles=2, left=6)
    mine, theirs = base.with_results(own), base.with_results(other)
    merge = reconciled(base, mine, theirs).merge
    asked = {conflict.game for conflict in merge.conflicts}
    versions = zip(base.games, mine.games, theirs.games, merge.tournament.games, strict=True)
    for index, (was, ours, others, merged) in enumerate(versions):
        if was in (ours, others) or ours == others:
            assert (merged, index in asked) == (others if ours == was else ours, False)
        elif ours.result and others.result:
            assert (merged, index in asked) == (ours, True)
        else:
            assert merged.result is (ours.result or others.result)


def test_rules_players_byes_and_new_games_come_along():
    base = written("A B 1-0, B C *")
    mine = base.with_results({1: Result.DRAW}).with_player(0, replace(base.players[0], rating=1234))
    theirs = with_new_player(base.with_player(0, replace(base.players[0], name="Ada")))
    theirs = replace(
        theirs,
        rules=PRESETS["tata"],
        games=(*base.games, Game(0, 3, 3)),
        byes=(Bye(1, 3, Outcome.DRAW),),
    )
    update = reconciled(base, mine, theirs)
    expected = theirs.with_results({1: Result.DRAW})
    assert update.merge.tournament == expected.with_player(
        0, replace(theirs.players[0], rating=1234)
    )
    assert not update.notes


def test_results_find_their_games_after_a_player_was_removed():
    base = written("A B *, B C *, C D *")
    theirs = without_player(base, 0).with_results({1: Result.DRAW})
    merged = reconciled(base, base.with_results({1: Result.WHITE_WINS}), theirs).merge.tournament
    assert [game.result for game in merged.games] == [None, Result.WHITE_WINS, Result.DRAW]


def test_a_setting_that_both_changed_stays_mine_and_it_says_so():
    base = written("A B *")
    update = reconciled(base, replace(base, name="Mine"), replace(base, name="Theirs"))
    assert update.merge.tournament.name == "Mine"
    assert "yours are kept" in update.notes[0]


def test_a_swiss_is_not_merged_without_knowing_what_the_file_held():
    with pytest.raises(InputError, match="not known"):
        reconciled(None, random_swiss(1, 6, 3, 2), random_swiss(2, 6, 3, 2))

from dataclasses import replace
from itertools import permutations

import pytest
from propcache import cached_property

from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament
from tests.tournaments import random_swiss

WORKED_OUT = [
    name
    for name, member in vars(Tournament).items()
    if isinstance(member, cached_property) and name != "_token"
]


def worked_out(event):
    return {name: getattr(event, name) for name in WORKED_OUT}


@pytest.mark.parametrize("result", [None, Result.DRAW, Result.DOUBLE_FORFEIT])
def test_entering_results_keeps_nothing_that_they_change(result):
    event = random_swiss(3, 15, 5, 4, mishaps=0.1)
    before = worked_out(event)
    entered = event.with_results(dict.fromkeys(event.games_by_round[4], result))
    afresh = replace(
        event, games=tuple(replace(g, result=result) if g.round == 4 else g for g in event.games)
    )
    assert entered == afresh != event
    assert worked_out(entered) == worked_out(afresh) != before
    assert worked_out(event) == before


def test_shared_pairings_are_those_that_an_event_would_work_out():
    event = random_swiss(3, 15, 5, 4, mishaps=0.1)
    grown = replace(event, players=(*event.players, Player("Late")))
    for before, after in permutations([event, grown, event.after_round(2)], 2):
        (shared := after.bare()).share_pairings_of(before)
        assert worked_out(shared) == worked_out(after)


def test_events_found_equal_still_differ_from_their_edits():
    one, two, three = (random_swiss(3, 15, 5, 4) for _ in range(3))
    assert one == two == three == one.bare()
    edits = [two.with_results({0: None}), replace(two, name="Another"), replace(two, byes=())]
    assert not any(edit == event for edit in edits for event in (one, two, three))
    assert one != one.name

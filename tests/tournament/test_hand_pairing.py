from collections import Counter
from itertools import permutations

import pytest

from mcdesk.errors import InputError
from mcdesk.tournament.editing.edits import with_bye_replaced
from mcdesk.tournament.editing.hand_pairing import (
    with_latecomer,
    with_opponent,
    without_last_pairings,
)
from mcdesk.tournament.game import Bye
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.systems.dutch import with_next_round
from mcdesk.tournament.systems.swiss import swiss

FIELD = [Player(name, 2000 - 50 * n) for n, name in enumerate("ABCDEFGH")]
UNPAIRED = with_bye_replaced(swiss("Club", FIELD, 3), None, Bye(0, 1, Outcome.DRAW))


@pytest.fixture(scope="module")
def paired():
    """Three boards, a bye that was asked for, and one left over."""
    return with_next_round(UNPAIRED)


def test_any_two_can_be_made_to_meet_and_everyone_keeps_one_seat(paired):
    for player, opponent in permutations(range(8), 2):
        changed = with_opponent(paired, 1, player, opponent)
        pairs = [{game.white, game.black} for game in changed.games]
        seats = Counter([*(p for pair in pairs for p in pair), *(b.player for b in changed.byes)])
        assert {player, opponent} in pairs
        assert seats == dict.fromkeys(range(8), 1)
        assert len(set(paired.games) - set(changed.games)) <= 2


def test_a_game_with_a_result_is_not_broken_up(paired):
    played = paired.with_results({0: Result.DRAW})
    with pytest.raises(InputError, match="has a result"):
        with_opponent(played, 1, 0, played.games[0].white)
    with pytest.raises(InputError, match="has results"):
        without_last_pairings(played)


def test_taking_a_round_back_keeps_the_byes_that_were_asked_for(paired):
    assert without_last_pairings(paired) == UNPAIRED


def test_a_latecomer_gets_the_award_for_each_round_missed(paired):
    grown = with_latecomer(paired, Player("I"), Outcome.DRAW)
    assert grown.byes == (*paired.byes, Bye(8, 1, Outcome.DRAW))


def test_a_round_that_was_begun_by_hand_is_completed(paired):
    played = paired.with_results(dict.fromkeys(range(3), Result.WHITE_WINS))
    begun = with_opponent(played, 2, 0, 7)
    whole = with_next_round(begun)
    assert whole.games[:4] == begun.games
    seats = [p for game in whole.games if game.round == 2 for p in (game.white, game.black)]
    assert (sorted(seats), whole.byes) == (list(range(8)), played.byes)
    with pytest.raises(InputError, match="4 games still need their results"):
        with_next_round(whole)

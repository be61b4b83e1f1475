import itertools
from collections import Counter

import pytest
from gacrux.berger import bergertables

from mcdesk.errors import InputError
from mcdesk.tournament.player import Player
from mcdesk.tournament.systems.berger import berger_rounds
from mcdesk.tournament.systems.round_robin import round_robin

FIDE_TABLE_FOR_8 = (
    "1-8 2-7 3-6 4-5 | 8-5 6-4 7-3 1-2 | 2-8 3-1 4-7 5-6 | 8-6 7-5 1-4 2-3 | "
    "3-8 4-2 5-1 6-7 | 8-7 1-6 2-5 3-4 | 4-8 5-3 6-2 7-1"
)


def field(size):
    return [Player(f"P{number}") for number in range(size)]


def test_the_table_for_eight_is_fides():
    rounds = (" ".join(f"{w + 1}-{b + 1}" for w, b in boards) for boards in berger_rounds(8))
    assert " | ".join(rounds) == FIDE_TABLE_FOR_8


@pytest.mark.parametrize("size", range(3, 25))
def test_tables_agree_with_gacrux(size):
    expected = [
        [(g["white"] - 1, g["black"] - 1) for g in boards.values() if max(g.values()) <= size]
        for boards in bergertables(size)["pairing"].values()
    ]
    assert berger_rounds(size) == expected


@pytest.mark.parametrize("size", range(2, 12))
def test_two_cycles_give_every_pair_both_colours_and_nobody_two_games_in_a_round(size):
    games = round_robin("", field(size), cycles=2).games
    assert sorted((g.white, g.black) for g in games) == list(itertools.permutations(range(size), 2))
    assert max(Counter((g.round, p) for g in games for p in (g.white, g.black)).values()) == 1


@pytest.mark.parametrize(("swap", "three_running"), [(False, True), (True, False)])
def test_swapping_the_last_rounds_avoids_three_of_a_colour(swap, three_running):
    event = round_robin("", field(8), cycles=2, swap_last_rounds=swap)
    colours = [
        "".join("wb"[event.games[i].black == player] for i in games)
        for player, games in enumerate(event.games_of)
    ]
    assert any("www" in run or "bbb" in run for run in colours) == three_running


def test_too_many_games_are_refused_before_they_are_made():
    with pytest.raises(InputError, match="50,000"):
        round_robin("", field(2000), cycles=100)

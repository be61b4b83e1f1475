"""Standings and pairings beside those of gacrux, FIDE's checker."""

import random
from dataclasses import replace

import pytest

from mcdesk.tournament.game import Bye
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import USUAL_RESULTS, Outcome, Result
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.swiss_setup import EDITIONS, KeptApart, SwissSetup, baku
from mcdesk.tournament.systems.dutch import with_next_round
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.withdrawals import open_games
from tests.tournament.gacrux_peer import their_pairs, their_standings
from tests.tournaments import random_event, random_swiss

ORDERS = ["de sb win", "sb win de", "de win sb", "ks won bwg bpg de", "bpg de bwg ks sb", "de"]
RESULTS = [
    *(*USUAL_RESULTS, Result.DRAW) * 6,
    Result.WHITE_WINS_BY_FORFEIT,
    Result.BLACK_WINS_BY_FORFEIT,
]


SWISS_ORDERS = [
    "bh-c1 bh sb ps de win bwg",
    "aro-c1 bh-c1 bh de",
    "de bh-c2 bh-m1 sb-c1",
    "win de fb aob",
    "bpg ks won de aro tpr",
    "de",
]


def assert_same_table(event, folder, monkeypatch):
    ours, theirs = standings(event), their_standings(event, folder, monkeypatch)
    for column, tiebreak in enumerate(event.rules.tiebreaks, start=1):
        if tiebreak is not TieBreak.DIRECT_ENCOUNTER:  # for which gacrux prints a rank
            values = [float(competitor["tiebreakScore"][column] or 0) for competitor in theirs]
            assert ours.tiebreaks[tiebreak] == values, tiebreak
    assert ours.ranks == [competitor["rank"] for competitor in theirs]
    return len(set(ours.points)) < len(ours.points)


@pytest.mark.parametrize("cycles", [1, 2])
@pytest.mark.parametrize("order", ORDERS)
def test_random_round_robins(order, cycles, tmp_path, monkeypatch):
    rules = Rules(tiebreaks=tuple(map(TieBreak, order.split())))
    events = (
        random_event(f"{order}{seed}", 4 + seed % 9, cycles, results=RESULTS, rules=rules)
        for seed in range(40)
    )
    assert sum(assert_same_table(event, tmp_path, monkeypatch) for event in events) > 20


@pytest.mark.parametrize("edition", EDITIONS[1:])  # gacrux has no virtual opponents
@pytest.mark.parametrize("order", SWISS_ORDERS)
def test_random_swisses(order, edition, tmp_path, monkeypatch):
    fields = {
        "rules": Rules(tiebreaks=tuple(map(TieBreak, order.split()))),
        "swiss": SwissSetup(tiebreak_edition=edition),
    }
    events = (
        random_swiss(f"{order}{edition}{seed}", 7 + seed, 3 + seed % 7, **fields)
        for seed in range(40)
    )
    assert sum(assert_same_table(event, tmp_path, monkeypatch) for event in events) > 30


@pytest.mark.parametrize("seed", range(12))
def test_the_next_round_is_the_one_that_gacrux_reads_from_a_file(seed, tmp_path, monkeypatch):
    players, rng = 13 + seed, random.Random(seed)
    setup = SwissSetup(
        kept_apart=(KeptApart((0, 1, players // 2), 1, 4),) * (seed % 2),
        acceleration=baku(range(players), 5, Scoring()) * (seed % 3 == 0),
    )
    event = random_swiss(seed, players, 5, played=0, swiss=setup)
    for number in range(1, 6):
        away = Bye(rng.randrange(2, players - 1), number, rng.choice([Outcome.DRAW, Outcome.LOSS]))
        event = replace(event, byes=(*event.byes, away))
        if number == 4:
            event = event.with_player(players - 1, replace(event.players[-1], withdrawn=True))
        theirs, before = their_pairs(event, tmp_path, monkeypatch), event
        event = with_next_round(event)
        ours = [(game.white + 1, game.black + 1) for game in event.games[len(before.games) :]]
        assert ours + [(bye.player + 1, 0) for bye in event.byes[len(before.byes) :]] == theirs
        event = event.with_results({index: rng.choice(RESULTS) for index in open_games(event)})

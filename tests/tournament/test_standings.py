from dataclasses import replace

import pytest

from mcdesk.formats.saved.examples import example
from mcdesk.tournament.game import Bye
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.ranking.reasons import why_above
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.systems.catalogue import SWISS
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.withdrawals import open_games
from tests.tournaments import written

ALL_PLAY_ALL = "A B 1-0, C D 1-0, A C {}, B D {}, A D *, B C *"


def withdrawn(event, player):
    return event.with_player(player, replace(event.players[player], withdrawn=True))


@pytest.mark.parametrize(
    ("name", "podium"),
    [
        ("candidates-2013", ["Carlsen", "Kramnik", "Svidler"]),
        ("candidates-2014", ["Anand", "Karjakin", "Kramnik"]),
        ("candidates-2016", ["Karjakin", "Caruana", "Anand"]),
        ("candidates-2018", ["Caruana", "Mamedyarov", "Karjakin"]),
        ("candidates-2020", ["Nepomniachtchi", "Vachier Lagrave", "Giri"]),
        ("candidates-2022", ["Nepomniachtchi", "Ding", "Radjabov"]),
        ("candidates-2024", ["Gukesh D", "Nakamura", "Nepomniachtchi"]),
        ("womens-candidates-2024", ["Tan", "Koneru", "Lei"]),
        ("candidates-2026", ["Sindarov", "Giri", "Caruana"]),
        ("womens-candidates-2026", ["Vaishali", "Assaubayeva"]),
    ],
)
def test_each_example_ends_as_it_really_did(name, podium):
    event = example(name)
    assert [event.short_names[p] for p in standings(event).order[: len(podium)]] == podium


def test_rare_results_and_byes_score_as_written():
    event = written(
        "A B 0-0, A C 1/2-0, B C 0-1/2, A D +/-, B D -/-", byes=(Bye(1, 6, Outcome.DRAW),)
    )
    assert standings(event).points == [1.5, 0.5, 0.5, 0]


def test_armageddon_scores_only_under_rules_that_have_it():
    event = written("A B 1/2-1/2 (0-1), A C 1-0, B C =")
    assert standings(event).points == [1.5, 1, 0.5]
    assert standings(replace(event, rules=PRESETS["norway"])).points == [4, 2.5, 1]


def test_withdrawing_with_under_half_played_annuls_the_games():
    event = withdrawn(written(ALL_PLAY_ALL.format("*", "*")), 0)
    table = standings(event)
    assert (table.points, table.ranks[0]) == ([0, 0, 1, 0], 4)
    assert list(open_games(event)) == [3, 5]


def test_withdrawing_with_half_or_more_forfeits_the_rest():
    event = withdrawn(written(ALL_PLAY_ALL.format("1-0", "=")), 0)
    assert standings(event).points == [2, 0.5, 1, 0.5]  # the forfeit's round is still to come
    assert standings(event.with_results({5: Result.DRAW})).points == [2, 1, 1.5, 1.5]
    assert list(open_games(event)) == [5]


def test_looking_back_to_before_a_withdrawal_forgets_it():
    event = withdrawn(written(ALL_PLAY_ALL.format("1-0", "=")), 0)
    event = event.with_results({5: Result.DRAW})
    # They last played in round 3, and first missed a game in round 5.
    assert [event.after_round(n).players[0].withdrawn for n in (2, 4, 5)] == [False, False, True]


def test_in_a_swiss_direct_encounter_needs_all_the_tied_to_have_met():
    event = written("A B 1-0, B D 1-0, C D 1-0", rules=Rules(tiebreaks=(TieBreak("de"),)))
    assert standings(event).ranks == [1, 2, 2, 4]
    assert standings(replace(event, system=SWISS)).ranks == [1, 1, 1, 4]


def test_why_carlsen_is_above_kramnik():
    assert why_above(example("candidates-2013"), 1, 0) == [
        "Carlsen is above Kramnik on the tie-break “Number of wins”.",
        "Points: Carlsen 8½, Kramnik 8½",
        "Direct encounter (points among Carlsen and Kramnik, repeated meetings averaged)",
        "    Carlsen: 1 ÷ 2 (Kramnik) = ½",
        "    Kramnik: 1 ÷ 2 (Carlsen) = ½",
        "Number of wins",
        "    Carlsen: 5",
        "    Kramnik: 4",
    ]


def test_sonneborn_berger_is_shown_term_by_term():
    event = written("A B =, A C 1-0, B D 1-0, C D 1-0")
    assert why_above(event, 0, 1)[-2:] == [
        "    A: ½ × 1½ (B) + 1 × 1 (C) = 1.75",
        "    B: ½ × 1½ (A) + 1 × 0 (D) = 0.75",
    ]

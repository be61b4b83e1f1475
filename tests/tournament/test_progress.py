from dataclasses import replace

import pytest

from mcdesk.formats.report.data.standings import standings_data
from mcdesk.formats.report.phrases import stage_in_words
from mcdesk.tournament.editing.edits import with_new_player
from mcdesk.tournament.progress import round_before
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import Result
from mcdesk.tournament.systems.catalogue import ROUND_ROBIN
from mcdesk.tournament.withdrawals import with_withdrawal
from tests.tournaments import random_event

SIX = random_event(1, 6)  # three games a round


def with_games(count):
    return random_event(1, 6, left=15 - count)


@pytest.mark.parametrize(("games", "before"), [(0, None), (1, 0), (3, 0), (4, 1), (6, 1), (15, 4)])
def test_change_is_measured_from_the_round_before_the_latest(games, before):
    assert round_before(with_games(games)) == before


def test_a_postponed_or_an_early_game_does_not_move_the_baseline():
    assert round_before(with_games(9).with_results({0: None})) == 2
    assert round_before(with_games(9).with_results({14: Result.DRAW})) == 2


@pytest.mark.parametrize(
    ("games", "stage"),
    [(9, "after round 3 of 5, with 6 games to go"), (7, "during round 3 of 5, with 8 games to go")],
)
def test_results_without_a_schedule_say_how_many_games_are_left(games, stage):
    event = ROUND_ROBIN.arranged(replace(SIX, games=SIX.games[:games]), [])
    assert stage_in_words(event) == stage


def test_a_forfeit_counts_once_its_round_is_reached_and_is_never_played():
    event = with_withdrawal(with_games(9), 0, withdrawn=True)
    fourth, fifth = (event.games[index].opponent(0) for index in event.games_of[0][3:])
    assert standings(event).points == standings(with_games(9)).points
    early = next(i for i in range(12, 15) if i not in event.games_of[0])
    assert standings(event.with_results({early: Result.DRAW})).games[0] == 3
    begun = next(i for i in range(9, 12) if i not in event.games_of[0])
    event = event.with_results({begun: Result.DRAW})
    table = standings(event)
    assert table.points[fourth] == standings(with_games(9)).points[fourth] + 1
    assert (table.games[0], table.games[fourth], table.games[fifth] < 5) == (4, 4, True)
    rows = {row["name"]: row for row in standings_data(event)["players"]}
    assert (rows["Player 1"]["played"], rows["Player 1"]["withdrawn"]) == (3, True)
    assert (rows[f"Player {fourth + 1}"]["played"], rows["Player 2"]["withdrawn"]) == (3, False)


@pytest.mark.parametrize("cycles", [1, 2])
@pytest.mark.parametrize("players", [3, 5, 9])
def test_a_late_entry_in_an_odd_field_completes_the_berger_table(players, cycles):
    def schedule(event):
        return {(game.round, game.white, game.black) for game in event.games}

    grown = with_new_player(random_event(1, players, cycles, left=2))
    assert schedule(grown) == schedule(random_event(1, players + 1, cycles))
    assert not grown.byes

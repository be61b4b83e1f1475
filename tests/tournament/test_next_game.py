from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest

from mcdesk.engine.batches import last
from mcdesk.formats.report.player.section import player_sections
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts
from mcdesk.tournament.place_range import PlaceRange
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.prizes import Prizes, Sharing
from mcdesk.tournament.questions.briefing import EVERY_QUESTION, Request, briefings
from mcdesk.tournament.questions.goals import for_player_pages, with_goal_questions
from mcdesk.tournament.questions.next_game import after_each_result
from mcdesk.tournament.questions.own_games import next_games
from mcdesk.tournament.questions.stakes import stakes
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import Outcome
from tests.tournament import brute_force
from tests.tournament.test_norms import with_details
from tests.tournament.test_prizes import GROUPS, cup, paid_by_hand
from tests.tournaments import SIMPLE, random_event, random_swiss, written

GOALS = {
    "prizes": Prizes((100, 60), Sharing.HORT, GROUPS),
    "ranges": (PlaceRange("Relegated", 1, 2, from_bottom=True),),
}


def details(event, trials=4000):
    return last(forecasts(for_player_pages(ForecastJob(event, trials))))


@pytest.mark.parametrize("preset", ["lots", "three-points"])
def test_each_result_equals_brute_force(preset):
    event = random_event(2, 6, left=5, model=SIMPLE, rules=PRESETS[preset], **GOALS)
    true = defaultdict(lambda: np.zeros(6))
    for results, weight in brute_force.endings(event, brute_force.simple_odds(event)):
        groups, points = brute_force.tied_groups(event, results)
        money, first = paid_by_hand(event, groups, points), 1
        for group in groups:
            places = np.arange(first, first := first + len(group))
            for player in group:
                index = next_games(event)[player]
                outcome = replace(event.games[index], result=results[index]).outcome(player)
                shares = places.mean(), (places == 1).mean(), (places > 4).mean()
                true[player, outcome] += weight * np.array(
                    [1, *shares, money[player] > 0, money[player]]
                )
    found = details(event)
    for player in range(6):
        own = after_each_result(found, player)
        assert len(own) == 3
        for each in own:
            weight, *sums = true[player, each.outcome]
            chances = (chance.value for chance in (each.win, *each.ranges, each.prize))
            assert each.chance.value == pytest.approx(weight)
            assert [each.average_place, *chances, each.money] == pytest.approx(sums / weight)


def test_it_agrees_with_what_is_at_stake():
    event = random_event(1, 6, left=14)
    main = last(forecasts(ForecastJob(event, 4000, questions=EVERY_QUESTION)))
    stake = next(each for each in stakes(main) if each.game == next_games(event)[2])
    found = {each.result: each.win.value for each in after_each_result(details(event), 2)}
    assert found == pytest.approx({branch.result: branch.win[2] for branch in stake.branches})


def test_a_result_that_settles_something_is_proven_in_a_sample():
    games = "A B 1-0, A C 1-0, A D 1-0, A B *, " + ", ".join(["E F *", "G H *"] * 7)
    event = written(games, ranges=(PlaceRange("Qualifies", 1, 5),))
    found = details(event.with_player(1, replace(event.players[1], start_points=2.5)))
    assert not found.enumerated
    assert [each.ranges[0].text for each in after_each_result(found, 0)][:2] == ["100%"] * 2
    assert not after_each_result(found, 0)[2].ranges[0].is_proven


def test_a_game_that_is_not_paired_yet_still_has_its_results():
    event = random_swiss(1, 12, 3, played=2, mishaps=0)
    win, draw, loss = after_each_result(details(event), 0)
    assert (win.outcome, win.result, loss.outcome) == (Outcome.WIN, None, Outcome.LOSS)
    assert win.average_place < draw.average_place < loss.average_place


def test_one_game_decides_a_match_of_one():
    win, draw, loss = after_each_result(details(cup(8, 0)), 0)
    assert (win.match.text, loss.match.text, loss.win.text) == ("100%", "0%", "0%")
    assert 0.4 < draw.match.value < 1


def test_an_event_without_goals_is_asked_nothing_more():
    job = ForecastJob(random_event(1, 4, left=3), questions=EVERY_QUESTION)
    assert with_goal_questions(job) is job


@pytest.mark.parametrize(
    "event",
    [
        *(random_event(1, 10, left=left) for left in (0, 3, 45)),
        random_event(1, 4, cycles=3, left=9, rules=PRESETS["rapid-and-blitz"]),
        random_event(1, 4, left=3, rules=PRESETS["norway"]),
        *(random_swiss(2, 15, 9, played=played, mishaps=0.15) for played in (0, 7, 9)),
        *(cup(7, games, third_place=True) for games in (0, 4, 5, 99)),
        cup(2, 0),
    ],
)
@pytest.mark.parametrize("withdrawn", [False, True])
def test_everyone_has_a_page_in_every_kind_of_event(event, withdrawn):
    event = replace(with_details(event, 1), **GOALS)
    event = event.with_player(0, replace(event.players[0], withdrawn=withdrawn))
    request = Request(ForecastJob(event, 200), pages_for=tuple(range(len(event.players)))[:5])
    pages = player_sections(last(briefings(request, ForecastCache())), standings(event))
    for player, page in zip(event.players, pages, strict=False):
        sentences = [part for part in page.parts if isinstance(part, str)]
        assert sentences[0].startswith(player.name)
        assert all(part.endswith(".") and not {*"<>{"} & {*part} for part in sentences)
        assert "None" not in " ".join(sentences)

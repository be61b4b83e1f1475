from mcdesk.formats.report.chances_by_round import player_lines
from mcdesk.tournament.forecast.forecast import Status
from mcdesk.tournament.forecast.timeline import Point
from tests.tournaments import random_swiss


def test_behind_a_runaway_leader_those_with_a_chance_are_named_before_early_favourites():
    start = [0.01] * 10 + [0.09] * 10
    now = [0.8, 0.07, 0.05, 0.04, 0.03, 0.01] + [0] * 14
    points = [Point(n, win, [Status.OPEN] * 20, 1000, {}) for n, win in enumerate([start, now])]
    named = [line.player for line in player_lines(random_swiss(1, 20, 5, 1), points) if line.label]
    assert named == [0, 1, 2, 3, 4, 10, 11, 12]

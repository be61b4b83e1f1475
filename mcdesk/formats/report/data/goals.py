"""Prizes, ranges of places, ratings and norms as plain data, for JSON and CSV."""

from mcdesk.formats.report.goals.columns import goal_columns
from mcdesk.formats.table import Cell
from mcdesk.tournament.fide.rating_changes import rating_changes
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.expected_rating import expected_change
from mcdesk.tournament.questions.norm_chances import norm_chances
from mcdesk.tournament.questions.places import in_range
from mcdesk.tournament.questions.prize_money import prize_chances
from mcdesk.tournament.ranking.pay_out import prizes_by_table
from mcdesk.tournament.ranking.standings import Standings
from mcdesk.tournament.tournament import Tournament


def goals_so_far(tournament: Tournament, table: Standings) -> list[dict[str, Cell]]:
    """By player."""
    ratings = map(rating_changes(tournament).of, range(len(tournament.players)))
    return [
        {
            "performance": own.performance,
            "rating_change": own.change,
            "k": own.k and own.k.value,
            "k_guessed": own.k and own.k.is_guessed,
            "prize": prize.money if tournament.prizes.are_offered else None,
        }
        for own, prize in zip(ratings, prizes_by_table(tournament, table), strict=True)
    ]


def keys_shown_so_far(tournament: Tournament) -> list[str]:
    """A CSV gains a column only where the event asks for it."""
    ratings = ["performance", "rating_change"] * tournament.shows_rating
    return ratings + ["prize"] * tournament.prizes.are_offered


def goals_to_come(forecast: Forecast, player: int) -> dict[str, object]:
    tournament = forecast.tournament
    prize, change = prize_chances(forecast, player), expected_change(forecast, player)
    data: dict[str, object] = {
        "prize_chance": prize and prize.chance.value,
        "expected_prize": prize and prize.expected,
        "expected_rating_change": change,
    }
    if tournament.ranges:
        data["ranges"] = {r.name: in_range(forecast, r, player).value for r in tournament.ranges}
    if tournament.shows_norms:
        own = norm_chances(forecast, player)
        data["norms"] = {each.chase.norm.title: each.chance.value for each in own}
        data["norms_need"] = {
            each.chase.norm.title: each.chase.needed / 2 for each in own if each.chase.needed
        }
    return data


def goal_records(forecast: Forecast) -> dict[str, list[Cell]]:
    """By heading and player."""
    everyone = range(len(forecast.win))
    return {
        column.key: [column.value(forecast, player) for player in everyone]
        for column in goal_columns(forecast.tournament)
    }

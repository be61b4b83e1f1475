"""The passages of a report on single players: their pages, and their norms."""

from mcdesk.formats.passages import Passage, ReportTable
from mcdesk.formats.report.goals.norm_sentences import norm_in_words, norms_worth_telling
from mcdesk.formats.report.player.next_game_table import next_game_in_words, next_game_table
from mcdesk.formats.report.player.page import PlayerPage
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.questions.next_game import after_each_result
from mcdesk.tournament.ranking.standings import Standings
from mcdesk.wording import say, say_count

MOST_SEEKERS = 20
LEAST_CHANCE = 0.005


def norms_section(forecast: Forecast) -> list[Passage]:
    """In a large field, those who are after a norm are seldom in the table."""
    if not forecast.tournament.shows_norms:
        return []
    seekers = [
        likely
        for player in forecast.order
        if (
            likely := [
                n for n in norms_worth_telling(forecast, player) if n.chance.value >= LEAST_CHANCE
            ]
        )
    ]
    seekers.sort(key=lambda norms: -max(each.chance.value for each in norms))
    lines = [
        " ".join(line for each in norms for line in norm_in_words(forecast.tournament, each))
        for norms in seekers[:MOST_SEEKERS]
    ]
    if rest := len(seekers[MOST_SEEKERS:]):
        lines.append(
            say_count(
                "{count:,} more player has a chance.", "{count:,} more players have a chance.", rest
            )
        )
    return [Passage(say("Title norms"), lines)] if lines else []


def player_sections(briefing: Briefing, table: Standings) -> list[Passage]:
    if not (details := briefing.details):
        return []
    passages = []
    for player in briefing.request.pages_for:
        page = PlayerPage(briefing, table, player, details)
        results = after_each_result(details, player)
        parts: list[str | ReportTable] = [*page.paragraphs(next_game_in_words(page, results))]
        parts += [next_game_table(page, results)] if results else []
        passages.append(Passage(details.tournament.players[player].name, parts))
    return passages

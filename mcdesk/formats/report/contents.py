"""What a report holds beyond its table, and the passages that this comes to."""

from dataclasses import dataclass, replace

from mcdesk.formats.passages import Passage
from mcdesk.formats.report import knockouts, sections
from mcdesk.formats.report.player.likely_opponents import road_section
from mcdesk.formats.report.stakes import stakes_section
from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.wording import say

FAVOURITES = 3
# What a page has room for, and what still reads well in a terminal.
STAKES_ON_A_PAGE, SCORES_ON_A_PAGE = 4, 8
MOST_ROWS, MOST_SCORES = 20, 10


@dataclass(frozen=True)
class Contents:
    """Beyond the table. The briefing must have been asked the questions that these need."""

    top: int = 3
    followed: int | None = None  # for whom the stakes are told, if not for the favourite
    stakes: bool = False
    scores: bool = False
    opponents: bool = False
    opponents_of: int | None = None  # if not of the favourites
    paired_opponents: tuple[int | None, ...] = ()  # by player, once the rules have fixed them
    everyone: bool = False  # in the one table, however large the field
    is_page: bool = False  # with a chart, and only as much as a page has room for

    def as_page(self) -> "Contents":
        return replace(self, stakes=True, scores=True, opponents=True, is_page=True)


TABLE_ONLY = Contents()
PAGE = TABLE_ONLY.as_page()


def matches_under_way(forecast: Forecast, contents: Contents) -> list[Passage]:
    if not forecast.tournament.system.has_bracket:
        return []
    most = 2 * STAKES_ON_A_PAGE if contents.is_page else None if contents.everyone else MOST_ROWS
    return knockouts.matches_section(forecast, most)


def further_answers(briefing: Briefing, contents: Contents) -> list[Passage]:
    forecast, is_page, answers = briefing.forecast, contents.is_page, []
    alive = [player for player in forecast.order if forecast.win[player]]
    followed = alive[0] if contents.followed is None else contents.followed
    # On a knockout's page, its matches take the place of the stakes.
    is_dull = (
        forecast.statuses[followed] is not Status.OPEN or forecast.tournament.bracket.rounds > 1
    )
    if contents.stakes and not (is_page and is_dull):
        most = STAKES_ON_A_PAGE if is_page else None if contents.everyone else MOST_ROWS
        answers += stakes_section(briefing, followed, most)
    if contents.stakes and not (is_page or forecast.odds):
        answers.append(Passage(say("What is at stake"), [say("No paired game is left to play.")]))
    has_bracket = forecast.tournament.system.has_bracket
    if contents.scores and has_bracket:
        answers += knockouts.ending_section(forecast)
    elif contents.scores and is_page:
        answers += sections.scores_section(briefing, alive[:FAVOURITES], SCORES_ON_A_PAGE)
    elif contents.scores:
        players = forecast.order[: None if contents.everyone else MOST_ROWS]
        answers += sections.scores_section(briefing, players, MOST_SCORES)
    chosen = contents.opponents_of
    if contents.opponents and has_bracket:
        answers += road_section(forecast, followed if chosen is None else chosen)
    elif contents.opponents:
        favourites = forecast.order if contents.everyone and not is_page else alive[:FAVOURITES]
        told = favourites if chosen is None else [chosen]
        if paired := contents.paired_opponents:
            answers.append(sections.pairings_section(forecast.tournament, told, paired))
        else:
            answers += sections.opponents_section(forecast, told)
    answers += sections.ways_sections(briefing, as_paragraphs=is_page)
    return answers + ([] if is_page else sections.timeline_section(briefing))

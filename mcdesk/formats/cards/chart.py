"""The card with everyone's chance after each round."""

from mcdesk.formats.cards.canvas import CardCanvas, NothingToShowError
from mcdesk.formats.report.chances_by_round import chart_title, player_lines
from mcdesk.formats.report.chart import chart_marks, timeline_shapes
from mcdesk.tournament.forecast.timeline import fewest_trials
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.wording import say

TEXT_SHARE = 0.86  # of the body's size, so that the names leave room for the lines


def title(briefing: Briefing) -> str:
    return chart_title(briefing.forecast.tournament)


def draw(canvas: CardCanvas, briefing: Briefing) -> None:
    timeline, tournament = briefing.timeline, briefing.forecast.tournament
    if len(timeline) < 2:
        raise NothingToShowError(say("The chart begins with the first result."))
    lines, size = player_lines(tournament, timeline), TEXT_SHARE * canvas.size
    canvas.shapes += timeline_shapes(timeline, lines, canvas.area, size, canvas.inks)
    least = fewest_trials(timeline)
    canvas.notes += [
        *chart_marks(timeline, lines),
        say("Each point is estimated from at least {trials:,} simulations.", trials=least)
        if least
        else say("Chances are calculated from a model of each game, without sampling."),
    ]
    if tournament.system.pairs_by_round:
        canvas.notes.append(say("At each point, the later pairings are simulated."))

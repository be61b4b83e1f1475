"""How the calibrated model comes to one game's odds, as the lines of a tooltip."""

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.models.abilities import Abilities
from mcdesk.tournament.models.curve import averaged_odds
from mcdesk.tournament.models.pairs import Pairs
from mcdesk.tournament.models.settings import Factor, Speed
from mcdesk.wording import phrase, say

BETWEEN_EQUALS = {
    Speed.CLASSICAL: phrase("Between equals at this level: {rate:.0%}"),
    Speed.RAPID: phrase("Between equals at this level, in rapid: {rate:.0%}"),
    Speed.BLITZ: phrase("Between equals at this level, in blitz: {rate:.0%}"),
}


def explain_game(abilities: Abilities, pair: Pairs, by_meetings: Floats) -> list[str]:
    return [
        say("White's lead, in points of strength"),
        *indented(_lead_lines(abilities, pair, by_meetings)),
        say("The chance of a draw"),
        *indented(_draw_lines(abilities, pair, by_meetings)),
    ]


def indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _lead_lines(abilities: Abilities, pair: Pairs, by_meetings: Floats) -> list[str]:
    both, settings = [pair.white[0], pair.black[0]], abilities.settings
    terms = {
        Factor.RATINGS: abilities.by_rating[both] @ (1, -1),
        Factor.COLOUR: abilities.colour(pair)[0],
        Factor.ADJUSTMENTS: abilities.adjustments[both] @ (1, -1),
        Factor.FORM: abilities.form.mean[both] @ (1, -1),
        Factor.HEAD_TO_HEAD: by_meetings[0],
    }
    lines = [
        say("{factor}: {points:+d}", factor=factor.label, points=round(points))
        for factor, points in terms.items()
        if settings.weighs(factor) and (round(points) or factor in (Factor.RATINGS, Factor.COLOUR))
    ]
    unrated = abilities.entrants.unrated
    if settings.weighs(Factor.RATINGS) and unrated[both].any() and not unrated.all():
        lines.insert(1, say("An unrated player starts well below the rated ones"))
    if settings.weighs(Factor.UNCERTAINTY):
        sd = abilities.lead_sd(pair)[0]
        lines.append(say("{factor}: ±{points:.0f}", factor=Factor.UNCERTAINTY.label, points=sd))
    return lines


def _draw_lines(abilities: Abilities, pair: Pairs, by_meetings: Floats) -> list[str]:
    """Each line adds one thing to the line before, and the last is the game's chance of a draw."""
    both, settings = [pair.white[0], pair.black[0]], abilities.settings
    advantage, sd = abilities.colour(pair._replace(colours_known=True)), abilities.lead_sd(pair)

    def rate(drawishness: Floats) -> float:
        return float(averaged_odds(advantage, sd, drawishness)[0, 1])

    usual = abilities.usual_drawishness[both].sum(keepdims=True)
    habits = abilities.habits[both].sum()
    if settings.draw_rate is None:
        lines = [say(BETWEEN_EQUALS[settings.speed], rate=rate(usual))]
    else:
        lines = [say("Between equals, as you set it: {rate:.0%}", rate=settings.draw_rate)]
    if habits:
        lines.append(say("With the draw habits so far: {rate:.0%}", rate=rate(usual + habits)))
    if abilities.occasion(pair).any():
        lines.append(_occasion_line(pair, rate(abilities.drawishness(pair))))
    draw = abilities.odds(pair, by_meetings)[0, 1]
    return [*lines, say("With the gap between them: {rate:.0%}", rate=draw)]


def _occasion_line(pair: Pairs, rate: float) -> str:
    if pair.leaders and pair.last_round:
        return say("Between leaders in the last round: {rate:.0%}", rate=rate)
    if pair.leaders:
        return say("Between leaders: {rate:.0%}", rate=rate)
    if pair.last_round:
        return say("In the last round: {rate:.0%}", rate=rate)
    return say("In the first round: {rate:.0%}", rate=rate)

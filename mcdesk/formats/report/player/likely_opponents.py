"""Whom one player is likely to meet: a sentence, and then lines that start with a space."""

from collections.abc import Iterator

from mcdesk.errors import InputError
from mcdesk.formats.passages import Passage
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.matches import round_title
from mcdesk.tournament.questions.knockout import is_settled, road
from mcdesk.tournament.questions.next_opponents import next_opponents
from mcdesk.tournament.ranking.standings import Standings
from mcdesk.tournament.systems.dutch import MOST_PAIRED_QUICKLY, paired_opponents
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import listed, say, score

MOST_IN_A_SWISS, MOST_IN_A_BRACKET = 12, 3


def likely_opponents(forecast: Forecast, table: Standings, player: int) -> list[str]:
    """Between the rounds of a Swiss it pairs the next, so call it on a worker."""
    tournament = forecast.tournament
    name = tournament.short_names[player]
    if tournament.bracket.rounds > 1 and (lines := list(_on_the_road(forecast, player))):
        return [say("The road ahead for {name}:", name=name), *(f" {line}" for line in lines)]
    if not tournament.unpaired_rounds or tournament.players[player].withdrawn:
        return []
    if not forecast.odds:  # every trial would then repeat one guess, which would pass for certain
        return [_by_the_rules(tournament, player)]
    title = say(
        "Likely opponents in round {round}, in simulated pairings. They come close to FIDE's "
        "rules, but the real pairing can differ.",
        round=tournament.unpaired_rounds.start,
    )
    return [title, *(f" {line}" for line in _in_the_next_round(forecast, table, player))]


def road_section(forecast: Forecast, player: int) -> list[Passage]:
    tournament = forecast.tournament
    lines = list(_on_the_road(forecast, player)) if tournament.bracket.rounds > 1 else []
    title = say("The likely road of {name}", name=tournament.short_names[player])
    return [Passage(title, lines)] if lines else []


def _by_the_rules(tournament: Tournament, player: int) -> str:
    names = tournament.short_names
    fields = {"name": names[player], "round": tournament.unpaired_rounds.start}
    if len(names) > MOST_PAIRED_QUICKLY:
        return say("Every result is in. Pair round {round} to see whom {name} meets.", **fields)
    try:
        opponent = paired_opponents(tournament)[player]
    except InputError as error:
        return str(error)
    if opponent is None:
        return say("If nobody else drops out, {name} has no game in round {round}.", **fields)
    return say(
        "If nobody else drops out, FIDE's rules pair {name} with {opponent} in round {round}.",
        opponent=names[opponent],
        **fields,
    )


def _in_the_next_round(forecast: Forecast, table: Standings, player: int) -> Iterator[str]:
    likely = next_opponents(forecast, player)
    for opponent, chance in likely[:MOST_IN_A_SWISS]:
        if opponent is None:
            yield say("No game: {chance}", chance=forecast.chance_text(chance))
            continue
        yield say(
            "{name} ({rating}, on {points}): {chance}",
            name=forecast.tournament.short_names[opponent],
            rating=forecast.tournament.players[opponent].rating or say("unrated"),
            points=score(table.points[opponent]),
            chance=forecast.chance_text(chance),
        )
    if rest := sum(chance for _, chance in likely[MOST_IN_A_SWISS:]):
        yield say("Someone else: {chance}", chance=forecast.chance_text(rest))


def _on_the_road(forecast: Forecast, player: int) -> Iterator[str]:
    names, text = forecast.tournament.short_names, forecast.chance_text
    for number, chance, opponents in road(forecast, player):
        likely = [
            names[other]
            if is_settled(forecast, other, number)
            else say("{name} ({chance})", name=names[other], chance=text(odds))
            for other, odds in opponents[:MOST_IN_A_BRACKET]
        ]
        fields = {"round": round_title(forecast.tournament, number), "others": listed(likely, "or")}
        if is_settled(forecast, player, number):
            yield say("{round}: against {others}.", **fields)
        else:
            yield say(
                "{round} ({chance} to get there): against {others}.", chance=text(chance), **fields
            )

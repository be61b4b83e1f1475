"""One player's chance of a norm and the score that it takes, in words."""

from collections.abc import Iterator

from mcdesk.tournament.fide.norm_chases import is_presumed_held, norm_chases
from mcdesk.tournament.fide.norms import Requirement
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.norm_chances import NormChance, norm_chances
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import a_chance, phrase, say, say_count, score

NEAR = 250  # rating points below a norm's performance, for whom missing it is news
_REASONS = {
    Requirement.GAMES: phrase("{name} has too few games or opponents for {norm}."),
    Requirement.TITLES: phrase("{name} has too few titled opponents for {norm}."),
    Requirement.FEDERATIONS: phrase("{name} has too few foreign opponents for {norm}."),
    Requirement.OPPONENTS_RATING: phrase("The opponents of {name} are rated too low for {norm}."),
}
_NORMS = {
    "GM": phrase("a GM norm"),
    "IM": phrase("an IM norm"),
    "WGM": phrase("a WGM norm"),
    "WIM": phrase("a WIM norm"),
}


def norms_worth_telling(forecast: Forecast, player: int) -> list[NormChance]:
    """Those within reach, down to one that is made. Failing that, the nearest that is not."""
    tournament, told = forecast.tournament, []
    own = [
        each
        for each in norm_chances(forecast, player)
        if not is_presumed_held(tournament, player, each.chase.norm)
    ]
    for each in own:
        told += [each] if each.chance.value or each.chase.needed else []
        if each.chase.is_made:
            break
    rating = tournament.players[player].rating or 0
    return told or [each for each in own[-1:] if rating >= each.chase.norm.performance - NEAR]


def norm_in_words(tournament: Tournament, own: NormChance) -> Iterator[str]:
    chase, cards = own.chase, norm_chases(tournament).cards
    to_play = int(cards.is_open[:, chase.player].sum() + cards.unpaired[chase.player])
    fields = {"name": tournament.short_names[chase.player], "norm": say(_NORMS[chase.norm.title])}
    if chase.is_made and to_play and norm_chases(tournament).judge.has_fixed_pairings:
        yield say(
            "{name} is sure of {norm}, provided that the remaining games are played.", **fields
        )
    elif chase.is_made:
        yield say("{name} has made {norm}.", **fields)
    elif chase.lacks in _REASONS:
        yield say(_REASONS[chase.lacks], **fields)
    elif chase.is_made is False and to_play:
        yield say("{name} can no longer make {norm}.", **fields)
    elif chase.is_made is False:
        yield say("{name} has not made {norm}.", **fields)
    else:
        yield say("{name} has {chance} of {norm}.", chance=a_chance(own.chance.text), **fields)
        yield from _score_needed(tournament, own, to_play)


def _score_needed(tournament: Tournament, own: NormChance, games: int) -> Iterator[str]:
    halves = own.chase.needed or own.usually_needed or 0
    fields = {"score": score(halves / 2)}
    if own.chase.needed == 2 * games:
        yield say_count(
            "That takes a win in the last game.",
            "That takes wins in the {count} remaining games.",
            games,
        )
    elif own.chase.needed:
        yield say_count(
            "A draw in the last game is enough.",
            "That takes {score} from the {count} remaining games.",
            games,
            **fields,
        )
    elif own.usually_needed is not None and tournament.system.has_bracket:
        yield say("It usually takes {score} more, depending on the opponents.", **fields)
    elif own.usually_needed is not None:
        yield say_count(
            "It usually takes {score} from the last game, depending on the opponent.",
            "It usually takes {score} from the {count} remaining games, depending on opponents.",
            games,
            **fields,
        )
    elif own.chance.value:
        yield say("No score is likely to be enough without the right opponents.")
    if halves and (tournament.rules.scoring.win, tournament.rules.scoring.draw) != (1, 0.5):
        yield say("For a norm, a win counts 1 and a draw ½.")

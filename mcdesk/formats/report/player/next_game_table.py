"""What each result of one player's next game does, as a sentence and as a table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from mcdesk.formats.passages import ColumnKind, Columns, ReportColumn, ReportTable
from mcdesk.formats.report.goals.columns import expected_in_words
from mcdesk.formats.report.goals.norm_sentences import norms_worth_telling
from mcdesk.formats.report.goals.notes import signed
from mcdesk.formats.report.phrases import OUTCOME_HEADINGS
from mcdesk.formats.report.player.page import PlayerPage
from mcdesk.tournament.fide.rating_changes import rating_changes
from mcdesk.tournament.fide.scorecards import HALVES
from mcdesk.tournament.forecast.forecast import Status
from mcdesk.tournament.place_range import PlaceRange
from mcdesk.tournament.questions.chance import Chance
from mcdesk.tournament.questions.knockout import places_won_by_match
from mcdesk.tournament.questions.next_game import AfterResult
from mcdesk.tournament.questions.own_games import next_games
from mcdesk.tournament.questions.places import in_range
from mcdesk.tournament.questions.prize_money import prize_chances
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import Phrase, listed, number, phrase, say, share_in_words

LEAST_SWING = 0.01  # that is worth a sentence
_AFTER = {
    Outcome.WIN: phrase("{share} after a win"),
    Outcome.ARMAGEDDON_WIN: phrase("{share} after winning the Armageddon"),
    Outcome.DRAW: phrase("{share} after a draw"),
    Outcome.ARMAGEDDON_LOSS: phrase("{share} after losing the Armageddon"),
    Outcome.LOSS: phrase("{share} after a loss"),
}


class _Goal(NamedTuple):
    title: str
    sentence: Phrase
    now: Chance
    after: list[Chance]


def next_game_in_words(page: PlayerPage, results: Sequence[AfterResult]) -> str:
    """The game, and what it does to the goal that it moves most."""
    if not results:
        return ""
    told = _the_game(page.forecast.tournament, page.player)
    goal = max(_goals(page, results), key=_swing, default=None)
    if not goal or _swing(goal) < LEAST_SWING:
        return told
    shares = [
        say(_AFTER[result.outcome], share=share_in_words(chance.text))
        for result, chance in zip(results, goal.after, strict=True)
    ]
    return " ".join([told, say(goal.sentence, goal=goal.title, shares=listed(shares))])


def next_game_table(page: PlayerPage, results: Sequence[AfterResult]) -> ReportTable:
    rows = list(_rows(page, results))
    columns: Columns = {
        ReportColumn("goal", say("Next game"), ColumnKind.WORDS): [row[0] for row in rows],
        ReportColumn("now", say("Now")): [row[1] for row in rows],
    }
    for at, result in enumerate(results, start=2):
        column = ReportColumn(result.outcome.value, say(OUTCOME_HEADINGS[result.outcome]))
        columns[column] = [row[at] for row in rows]
    return ReportTable.of(columns)


def _the_game(tournament: Tournament, player: int) -> str:
    names = tournament.short_names
    if (index := next_games(tournament).get(player)) is None:
        return say("The next game of {name} is not paired yet.", name=names[player])
    game = tournament.games[index]
    fields = {"name": names[player], "opponent": names[game.opponent(player)]}
    if not game.colours_known:
        return say("{name} plays {opponent} next.", **fields)
    if game.white == player:
        return say("Next, {name} has White against {opponent}.", **fields)
    return say("Next, {name} has Black against {opponent}.", **fields)


def _swing(goal: _Goal) -> float:
    return float(np.ptp([chance.value for chance in goal.after]))


def _goals(page: PlayerPage, results: Sequence[AfterResult]) -> Iterator[_Goal]:
    """Those that are still open."""
    forecast, player = page.forecast, page.player
    this_match = say("This match"), phrase("The chance of winning this match becomes {shares}.")
    if top := places_won_by_match(forecast.tournament).get(player):
        now = in_range(forecast, PlaceRange(say("This match"), 1, top), player)
        yield _Goal(*this_match, now, [each.match for each in results])
    if forecast.statuses[player] is Status.OPEN:
        title, sentence = say("First place"), phrase("The chance of first place becomes {shares}.")
        if forecast.tournament.bracket.rounds == 1:
            title, sentence = this_match
        now = in_range(forecast, PlaceRange(title, 1, 1), player)
        yield _Goal(title, sentence, now, [each.win for each in results])
    for at, named in enumerate(forecast.tournament.ranges):
        if not (now := in_range(forecast, named, player)).is_proven:
            sentence = phrase("The chance of “{goal}” becomes {shares}.")
            yield _Goal(named.name, sentence, now, [each.ranges[at] for each in results])
    if (own := prize_chances(forecast, player)) and not own.chance.is_proven:
        sentence = phrase("The chance of a prize becomes {shares}.")
        yield _Goal(say("A prize"), sentence, own.chance, [each.prize for each in results])
    for chase, now, _ in norms_worth_telling(page.details, player):
        if chase.is_made is None:
            title = say("{title} norm", title=chase.norm.title)
            sentence = phrase("The chance of the {goal} becomes {shares}.")
            yield _Goal(title, sentence, now, [each.norms[chase.norm] for each in results])


def _rows(page: PlayerPage, results: Sequence[AfterResult]) -> Iterator[list[str]]:
    forecast, player, tournament = page.forecast, page.player, page.forecast.tournament
    yield [say("How likely"), "", *(each.chance.text for each in results)]
    for goal in _goals(page, results):
        yield [goal.title, goal.now.text, *(chance.text for chance in goal.after)]
    if (own := prize_chances(forecast, player)) and own.expected:
        amounts = (own.expected, *(each.money for each in results))
        yield [say("Money"), *(expected_in_words(tournament.prizes, each) for each in amounts)]
    if not tournament.system.has_bracket:
        now = forecast.mean_places[player]
        places = (now, *(each.average_place for each in results))
        yield [say("Average place"), *(number(place, ".1f") for place in places)]
    changes, index = rating_changes(tournament), next_games(tournament).get(player)
    if page.tells_rating and index is not None and changes.is_rated(index):
        opponent = tournament.games[index].opponent(player)
        after = (changes.after_game(player, opponent, HALVES[each.outcome]) for each in results)
        yield [say("Rating change"), *map(signed, (changes.of(player).change, *after))]

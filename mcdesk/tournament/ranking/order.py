"""Places, found by counting comparisons, which beats sorting when trials are many.

An order is `ahead`, players x trials: how many players finish before each. Tied players share it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints, int_type
from mcdesk.tournament.ranking.scores import Scores
from mcdesk.tournament.ranking.tiebreaks import Values, tiebreak_values
from mcdesk.tournament.rules import PlayOff, TieBreak

# Picking the tied trials out costs about as much as ranking four times as many in place.
WORTH_SELECTING = 0.25


class Ranking(NamedTuple):
    ahead: Ints  # after the tie-breaks
    contenders: Flags  # who may yet be first; if several, a play-off or lots decide


def rank(scores: Scores) -> Ranking:
    rules = scores.ledger.rules
    on_points = by_points(scores)
    ahead = _break_ties(scores, on_points, rules.tiebreaks)
    points_suffice = rules.play_off is not PlayOff.NONE and not rules.play_off_after_tiebreaks
    return Ranking(ahead, (on_points if points_suffice else ahead) == 0)


def by_points(scores: Scores) -> Ints:
    key = -scores.units
    key[scores.ledger.annulled] = 1  # last, also behind those who lost every game
    return count_lower(key)


def split(ahead: Ints, values: Values) -> Ints:
    """Orders each tied group by `values`."""
    key = ahead.astype(int_type(len(ahead) * (values.largest + 1)))
    key *= values.largest + 1
    key -= values.whole
    return count_lower(key)


def count_lower(key: Ints) -> Ints:
    lower: Ints = (key[:, None] < key).view(np.int8).sum(axis=0, dtype=int_type(len(key)))
    return lower


def draw_lots(ahead: Ints, rng: np.random.Generator) -> Ints:
    """Settles every remaining tie fairly: those who draw the same lot draw again."""
    tied = np.flatnonzero(_has_ties(ahead))
    if len(tied) > WORTH_SELECTING * ahead.shape[1]:
        raw = rng.bit_generator.random_raw(-(-ahead.size // 8))
        lots = raw.view(np.int8)[: ahead.size].reshape(ahead.shape) & 127
        return draw_lots(split(ahead, Values(lots, 127)), rng)
    if len(tied):
        ahead = ahead.copy()
        ahead[:, tied] = draw_lots(ahead.take(tied, axis=1), rng)
    return ahead


def crown(ahead: Ints, winners: Ints) -> Ints:
    """Moves each trial's winner to the top, and those they pass or leave one place down."""
    is_winner = np.arange(len(ahead), dtype=winners.dtype)[:, None] == winners
    came_from = (ahead * is_winner.view(np.int8)).max(axis=0)
    crowned: Ints = (ahead + (ahead <= came_from).view(np.int8)) * (~is_winner).view(np.int8)
    return crowned


def first_of(flags: Flags) -> Ints:
    """The one player flagged in each trial. Far faster than argmax down the first axis."""
    numbers = np.arange(len(flags), dtype=int_type(len(flags)))[:, None]
    player: Ints = (flags.view(np.int8) * numbers).max(axis=0)
    return player


def _break_ties(scores: Scores, ahead: Ints, tiebreaks: Sequence[TieBreak]) -> Ints:
    if not tiebreaks:
        return ahead
    tied = np.flatnonzero(_has_ties(ahead))
    if len(tied) <= WORTH_SELECTING * scores.trials:
        return _break_ties_in(tied, scores, ahead, tiebreaks)
    refined = split(ahead, tiebreak_values(tiebreaks[0], scores, ahead))
    if tiebreaks[0] is TieBreak.DIRECT_ENCOUNTER:
        # It applies again to what is left of a group that it has split.
        again = np.flatnonzero((refined != ahead).any(axis=0) & _has_ties(refined))
        refined = _break_ties_in(again, scores, refined, tiebreaks[:1])
    return _break_ties(scores, refined, tiebreaks[1:])


def _break_ties_in(
    trials: Ints, scores: Scores, ahead: Ints, tiebreaks: Sequence[TieBreak]
) -> Ints:
    if len(trials):
        ahead = ahead.copy()
        ahead[:, trials] = _break_ties(scores.select(trials), ahead.take(trials, axis=1), tiebreaks)
    return ahead


def _has_ties(ahead: Ints) -> Flags:
    without_ties = len(ahead) * (len(ahead) - 1) // 2
    tied: Flags = ahead.sum(axis=0, dtype=int_type(without_ties)) < without_ties
    return tied

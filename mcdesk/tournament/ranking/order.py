"""Places, found by comparing every pair in a small field and by sorting in a large one.

An order is `ahead`, players x trials: how many players finish before each. Tied players share it.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags, Ints, int_type
from mcdesk.tournament.ranking.scores import Scores, Values
from mcdesk.tournament.tiebreak import TieBreak

# Picking the tied trials out costs about as much as ranking four times as many in place.
WORTH_SELECTING = 0.25
MOST_COMPARED_BYTES = 128  # of one table's keys; beyond that, sorting is faster
LARGEST_SORTED_KEY = 2**51  # which leaves room for the player's number


class Ranking(NamedTuple):
    ahead: Ints  # after the tie-breaks
    contenders: Flags  # who may yet be first; if several, a play-off or lots decide


def rank(scores: Scores) -> Ranking:
    rules = scores.rules
    on_points = by_points(scores)
    ahead = _break_ties(scores, on_points, rules.tiebreaks)
    return Ranking(ahead, (on_points if rules.plays_off_on_points else ahead) == 0)


def by_points(scores: Scores) -> Ints:
    key = -(scores.units if scores.progress is None else scores.progress)
    key[scores.annulled] = min(
        np.iinfo(key.dtype).max, 2**40
    )  # last, also behind those who lost every game
    return count_lower(key)


def split(ahead: Ints, values: Values) -> Ints:
    """Orders each tied group by `values`."""
    key = ahead.astype(int_type(len(ahead) * (values.largest + 1)))
    key *= values.largest + 1
    key -= values.whole
    return count_lower(key)


def count_lower(key: Ints) -> Ints:
    checkpoint()
    if key.itemsize * len(key) > MOST_COMPARED_BYTES and (
        key.itemsize < 8 or np.abs(key).max(initial=0) < LARGEST_SORTED_KEY
    ):
        return _count_by_sorting(key)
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


def _count_by_sorting(key: Ints) -> Ints:
    players, trials = key.shape
    bits = (players - 1).bit_length()
    tables: Ints = key.T.astype(np.int32 if key.itemsize <= 2 else np.int64, order="C")
    tables <<= bits
    tables |= np.arange(players, dtype=tables.dtype)
    tables.sort(axis=1)
    who = (tables & ((1 << bits) - 1)).astype(np.intp)
    tables >>= bits
    ahead = np.zeros(tables.shape, int_type(players))
    ahead[:, 1:] = (tables[:, 1:] != tables[:, :-1]) * np.arange(1, players, dtype=ahead.dtype)
    lower: Ints = np.empty((players, trials), int_type(players))
    who *= trials
    who += np.arange(trials)[:, None]
    lower.ravel()[who] = np.maximum.accumulate(ahead, axis=1)
    return lower


def _together(scores: Scores, ahead: Ints, tiebreaks: Sequence[TieBreak]) -> tuple[Values, int]:
    """The first few as one number, and how many they are."""
    values, count = scores.values(tiebreaks[0], ahead), 1
    for previous, tiebreak in pairwise(tiebreaks[: scores.tiebreaks_at_once]):
        if TieBreak.DIRECT_ENCOUNTER in (previous, tiebreak):  # it depends on who is tied
            break
        more = scores.values(tiebreak, ahead)
        span = (values.largest + 1) * (more.largest + 1)
        if span * len(ahead) >= LARGEST_SORTED_KEY:
            break
        whole = values.whole.astype(int_type(span)) * (more.largest + 1) + more.whole
        values, count = Values(whole, span - 1), count + 1
    return values, count


def _break_ties(scores: Scores, ahead: Ints, tiebreaks: Sequence[TieBreak]) -> Ints:
    if not tiebreaks:
        return ahead
    tied = np.flatnonzero(_has_ties(ahead))
    if len(tied) <= WORTH_SELECTING * scores.trials:
        return _break_ties_in(tied, scores, ahead, tiebreaks)
    values, count = _together(scores, ahead, tiebreaks)
    refined = split(ahead, values)
    if tiebreaks[0] is TieBreak.DIRECT_ENCOUNTER:
        # It applies again to what is left of a group that it has split.
        again = np.flatnonzero((refined != ahead).any(axis=0) & _has_ties(refined))
        refined = _break_ties_in(again, scores, refined, tiebreaks[:1])
    return _break_ties(scores, refined, tiebreaks[count:])


def _break_ties_in(
    trials: Ints, scores: Scores, ahead: Ints, tiebreaks: Sequence[TieBreak]
) -> Ints:
    """The tie-breaks must have nothing to change in the other trials."""
    if len(trials) > WORTH_SELECTING * scores.trials:
        return _break_ties(scores, ahead, tiebreaks)
    if len(trials):
        ahead = ahead.copy()
        ahead[:, trials] = _break_ties(scores.select(trials), ahead.take(trials, axis=1), tiebreaks)
    return ahead


def _has_ties(ahead: Ints) -> Flags:
    without_ties = len(ahead) * (len(ahead) - 1) // 2
    tied: Flags = ahead.sum(axis=0, dtype=int_type(without_ties)) < without_ties
    return tied

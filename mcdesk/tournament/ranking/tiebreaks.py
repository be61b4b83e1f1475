"""Each tie-break of FIDE's C.07 as whole numbers, players x trials. Higher is better."""

from typing import NamedTuple

import numpy as np

from mcdesk.errors import InputError
from mcdesk.tournament.arrays import Ints, int_type
from mcdesk.tournament.ranking.scores import Scores
from mcdesk.tournament.rules import TieBreak
from mcdesk.wording import say


class Values(NamedTuple):
    whole: Ints
    largest: int  # what no value can exceed
    worth: float = 1  # of 1, as a table prints it


def tiebreak_values(tiebreak: TieBreak, scores: Scores, ahead: Ints) -> Values:
    """`ahead` says who is still tied with whom."""
    ledger = scores.ledger
    unit = ledger.rules.scoring.points(1)
    match tiebreak:
        case TieBreak.DIRECT_ENCOUNTER:
            return _direct_encounter(scores, ahead)
        case TieBreak.SONNEBORN_BERGER:
            largest = ledger.most_units**2
            return Values(scores.weighted_by_opponent(scores.units, largest), largest, unit**2)
        case TieBreak.KOYA:
            strong = scores.units >= koya_threshold(scores)
            return Values(
                scores.weighted_by_opponent(strong, ledger.most_units), ledger.most_units, unit
            )
        case TieBreak.WINS:
            return Values(scores.wins(ledger.wins), ledger.most_rounds)
        case TieBreak.GAMES_WON:
            return Values(scores.wins(ledger.games_won), ledger.most_rounds)
        case TieBreak.WINS_WITH_BLACK:
            return Values(scores.wins(ledger.black_wins, with_black_only=True), ledger.most_rounds)
        case TieBreak.GAMES_WITH_BLACK:
            return Values(np.broadcast_to(ledger.blacks[:, None], ahead.shape), ledger.most_rounds)
    raise InputError(say("{tiebreak} cannot be applied to this event.", tiebreak=tiebreak.title))


def koya_threshold(scores: Scores) -> int:
    """Half of the most that anyone could score, in units."""
    return -(-scores.ledger.most_games * scores.ledger.rung_units[-1] // 2)


def _direct_encounter(scores: Scores, ahead: Ints) -> Values:
    ledger = scores.ledger
    weights, denominator = ledger.encounter_weights, ledger.encounter_denominator
    largest = (ledger.players - 1) * ledger.rung_units[-1] * denominator
    tied = ahead[:, None] == ahead
    if ledger.is_swiss:  # it counts only in a group that has played every pairing
        strangers = (ledger.meetings == 0) & ~np.eye(ledger.players, dtype=bool)
        lacks_a_game = (tied & strangers[:, :, None]).any(axis=0)
        tied &= ~(tied & lacks_a_game[:, None]).any(axis=0)
    among_tied = scores.against * tied.view(np.int8)
    total = (among_tied * weights.astype(int_type(largest))[:, :, None]).sum(
        axis=0, dtype=int_type(largest)
    )
    return Values(total, largest, ledger.rules.scoring.points(1) / denominator)

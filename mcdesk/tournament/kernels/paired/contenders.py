"""A Swiss's last round, worked out on the boards of those who can still come first.

The other boards move only tie-breaks. Each is given two losses and then two wins, which brackets
every value that it can produce.
"""

import math

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints, count_flags
from mcdesk.tournament.kernels.kernel import LastRound
from mcdesk.tournament.kernels.open_games import OpenGames
from mcdesk.tournament.kernels.paired.scores import ScoresByRound, TableBasis
from mcdesk.tournament.tiebreak import TieBreak

MOST_CELLS = 100_000_000  # cases x players x rounds: a second or two
CHUNK_CELLS = 1_000_000


def last_round_cases(games: OpenGames, basis: TableBasis, contending: Flags) -> LastRound | None:
    """Nobody but those `contending` can be first."""
    rows = np.flatnonzero(contending[games.white] | contending[games.black]).tolist()
    choices, cells = [games.choices[row] for row in rows], basis.known.cards.units.size
    if math.prod(choices) * cells > MOST_CELLS:
        return None
    own = games.all_rungs(rows)
    rungs = games.lowest_rung[:, None].repeat(own.shape[1], axis=1)
    rungs[rows] = own
    others = sorted(set(range(len(games.games))) - set(rows))
    parts = np.array_split(
        rungs, min(1 + rungs.shape[1] * cells // CHUNK_CELLS, rungs.shape[1]), axis=1
    )
    found = [_first(basis, part, others, contending) for part in parts]
    first, settled = (np.concatenate(column, axis=-1) for column in zip(*found, strict=True))
    by_player = zip(np.flatnonzero(contending).tolist(), first, strict=True)
    return LastRound(
        rows,
        {player: flags.reshape(choices) for player, flags in by_player if flags.any()},
        settled.reshape(choices),
    )


def _first(
    basis: TableBasis, rungs: Ints, others: list[int], contending: Flags
) -> tuple[Flags, Flags]:
    """Contender x case: who may be first. Then, by case, whether the other boards have no say."""
    rules, bounds = basis.rules, []
    for rung in (0, len(rules.scoring.ladder) - 1):
        cards = basis.known.with_results(rungs)
        basis.known.favour(cards, others, rung)
        bounds.append(ScoresByRound(basis, cards))
    units = bounds[0].units
    first = (units == units[contending].max(axis=0)) & contending[:, None]
    settled = np.ones(rungs.shape[1], bool)
    for tiebreak in () if rules.plays_off_on_points else rules.tiebreaks:
        if tiebreak is TieBreak.SONNEBORN_BERGER_CUT_1 and others:  # which can fall as scores rise
            settled &= count_flags(first) == 1
        while (settled & (count_flags(first) > 1)).any():
            ahead = (~first).view(np.int8)  # the rest count as one group
            low, high = (scores.values(tiebreak, ahead).whole for scores in bounds)
            before, first = first, first & (~settled | (high >= (low * first).max(axis=0)))
            settled &= (count_flags(first) == 1) | ~(first & (low != high)).any(axis=0)
            if tiebreak is not TieBreak.DIRECT_ENCOUNTER or (first == before).all():
                break
    return first[contending], settled

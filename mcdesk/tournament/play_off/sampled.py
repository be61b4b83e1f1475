"""Play-offs in many trials at once: game by game, until two are left and their odds are known."""

from functools import cache

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags, Floats, Ints, count_flags, int_type
from mcdesk.tournament.play_off.stages import Stages, pairings
from mcdesk.tournament.ranking.order import first_of


def play(stages: Stages, contenders: Flags, rng: np.random.Generator, stage: int = 0) -> Ints:
    """The winner of each trial. `contenders` is players x trials."""
    winners = first_of(contenders)  # where several are flagged, the last of them
    sizes = count_flags(contenders)

    duels = np.flatnonzero(sizes == 2)
    last = winners[duels].astype(int)
    first = len(contenders) - 1 - first_of(contenders[::-1])[duels].astype(int)
    first_wins = rng.random(len(duels)) < stages.duels[stage].take(first * len(contenders) + last)
    winners[duels] = last + (first - last) * first_wins

    tied = np.flatnonzero(sizes > 2)
    if not len(tied):
        return winners
    contenders, sizes = contenders.take(tied, axis=1), sizes[tied]
    going_on = np.zeros_like(contenders)
    for size in np.flatnonzero(np.bincount(sizes)).tolist():
        checkpoint()
        trials = np.flatnonzero(sizes == size)
        seats = _seats(contenders.take(trials, axis=1), size)
        if stage < len(stages.leagues):
            going_on[seats, trials] = _league_leaders(stages.leagues[stage], seats, rng)
        else:
            going_on[_knockout(stages.knockout, seats, rng), trials] = True
    winners[tied] = play(stages, going_on, rng, min(stage + 1, len(stages.leagues)))
    return winners


def _seats(contenders: Flags, size: int) -> Ints:
    """Seat x trial: the player there."""
    players, trials = contenders.shape
    cells = np.flatnonzero(contenders.T).reshape(trials, size)
    seats: Ints = np.subtract(cells.T, np.arange(0, players * trials, players), order="C")
    return seats


@cache
def _games(size: int) -> Ints:
    return np.transpose(pairings(size))


def _league_leaders(odds: Floats, seats: Ints, rng: np.random.Generator) -> Flags:
    size = len(seats)
    one, other = _games(size)
    pairs = seats[one] * len(odds) + seats[other]
    luck = rng.random(pairs.shape)
    wins = luck < odds[:, :, 0].take(pairs)
    losses = luck >= (1 - odds[:, :, 2]).take(pairs)
    margins = np.zeros((size, *seats.shape), np.int8)  # player x opponent x trial
    margins[one, other] = wins.view(np.int8) - losses.view(np.int8)
    lead = margins.sum(axis=1, dtype=int_type(size)) - margins.sum(axis=0, dtype=int_type(size))
    leaders: Flags = lead == lead.max(axis=0)
    return leaders


def _knockout(beats: Floats, seats: Ints, rng: np.random.Generator) -> Ints:
    queue: list[Ints] = list(rng.permuted(seats, axis=0))
    while len(queue) > 1:
        one, other, *queue = queue
        queue.append(np.where(rng.random(len(one)) < beats[one, other], one, other))
    return queue[0]

"""Play-offs played game by game, in many trials at once."""

import numpy as np

from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.play_off.stages import League, Stages
from mcdesk.tournament.ranking.order import first_of


def play(stages: Stages, contenders: Flags, rng: np.random.Generator, stage: int = 0) -> Ints:
    """The winner of each trial. `contenders` is players x trials."""
    winners = first_of(contenders)
    sizes = contenders.view(np.int8).sum(axis=0, dtype=np.int8)
    tied = np.flatnonzero(sizes > 1)
    if not len(tied):
        return winners
    contenders, sizes = contenders.take(tied, axis=1), sizes[tied]
    going_on = np.zeros_like(contenders)
    for size in range(2, int(sizes.max()) + 1):
        trials = np.flatnonzero(sizes == size)
        if not len(trials):
            continue
        seats = _seats(contenders.take(trials, axis=1), size)
        if stage < len(stages.leagues):
            going_on[seats, trials] = _league_leaders(stages.leagues[stage], seats, rng)
        else:
            going_on[_knockout(stages.knockout, seats, rng), trials] = True
    winners[tied] = play(stages, going_on, rng, stage + 1)
    return winners


def _seats(contenders: Flags, size: int) -> Ints:
    """Seat x trial: the player there."""
    players = np.flatnonzero(contenders.T) % len(contenders)
    return np.ascontiguousarray(players.reshape(-1, size).T)


def _league_leaders(league: League, seats: Ints, rng: np.random.Generator) -> Flags:
    half_points = np.zeros(seats.shape, np.int16)
    for a, b, odds in league.games(len(seats)):
        pairs, luck = seats[a] * len(odds) + seats[b], rng.random(seats.shape[1])
        wins = luck < odds[:, :, 0].take(pairs)
        does_not_lose = 1 - luck > odds[:, :, 2].take(pairs)
        scored = wins.view(np.int8) + does_not_lose.view(np.int8)
        half_points[a] += scored
        half_points[b] += 2 - scored
    leaders: Flags = half_points == half_points.max(axis=0)
    return leaders


def _knockout(beats: Floats, seats: Ints, rng: np.random.Generator) -> Ints:
    queue: list[Ints] = list(rng.permuted(seats, axis=0))
    while len(queue) > 1:
        one, other, *queue = queue
        queue.append(np.where(rng.random(len(one)) < beats[one, other], one, other))
    return queue[0]

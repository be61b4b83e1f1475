"""Learns a correction for each player from a few games, trusting them only as far as they go.

Everything is in logits, and costs time in proportion to the games: no matrix is ever formed.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, cast

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags, Floats, Ints

TOLERANCE = 0.01  # the last step, which is under two rating points; what is left is far less
LONGEST_STEP = 2.0  # a full step can overshoot after lopsided results
MOST_STEPS = 50


class Belief(NamedTuple):
    """A normal distribution over the players' corrections."""

    mean: Floats
    own_sd: Floats  # of an error that is the player's alone
    shared: Floats  # errors x players: how far each error of a whole event moves each player


class Evidence(NamedTuple):
    """An entry a game."""

    white: Ints
    black: Ints
    black_sign: int  # -1 where White's correction and Black's cancel, +1 where they add up
    expected: Floats  # the logit before any correction
    observed: Floats  # from 0 to 1
    weight: Floats


def learn(prior: Belief, games: Evidence, event: Ints) -> Belief:
    """Logistic regression by Newton's method, from a prior whose mean is 0.

    `event` numbers each player's event, so that a fit can learn thousands of them in one go.
    """
    players, events = len(event), event.max() + 1
    white, black = games.white, games.black

    # The unknowns are standard normal errors: one for each player, then those of the events.
    def corrections(errors: Floats) -> Floats:
        shared = errors[players:].reshape(-1, events).take(event, axis=1)
        total: Floats = prior.own_sd * errors[:players] + (prior.shared * shared).sum(axis=0)
        return total

    def by_game(values: Floats) -> Floats:
        return values[white] + games.black_sign * values[black]

    def by_player(as_white: Floats, as_black: Floats) -> Floats:
        return sums(white, as_white, players) + sums(black, as_black, players)

    def by_event(rows: Floats) -> Floats:
        return np.array([sums(event, row, events) for row in rows]).reshape(-1, events)

    def by_error(per_game: Floats) -> Floats:
        total = by_player(per_game, games.black_sign * per_game)
        return np.append(prior.own_sd * total, by_event(prior.shared * total))

    def curvature(information: Floats, move: Floats) -> Floats:
        return move + by_error(information * by_game(corrections(move)))

    errors = np.zeros(players + len(prior.shared) * events)
    logits, variance = games.expected, prior.own_sd**2
    for _ in range(MOST_STEPS):
        checkpoint()
        slope = flattening(variance[white] + variance[black])
        chance = (1 + np.tanh(slope * logits / 2)) / 2
        information = games.weight * slope * chance * (1 - chance)
        # A game says less about a player the less is known of the opponent.
        known = by_player(*(information / (1 + information * variance[p]) for p in (black, white)))
        unlearnt = 1 / (1 + prior.own_sd**2 * known)
        variance = prior.own_sd**2 * unlearnt
        shared_variance = 1 / (1 + by_event(prior.shared**2 * (known * unlearnt)))

        step = _solve(
            partial(curvature, information),
            by_error(games.weight * (games.observed - chance)) - errors,
            np.append(unlearnt, shared_variance),
        )
        moves = by_game(corrections(step))
        furthest = np.abs(moves).max(initial=0)
        share = LONGEST_STEP / max(furthest, LONGEST_STEP)
        errors, logits = errors + share * step, logits + share * moves
        if furthest < TOLERANCE:
            break
    shared = prior.shared * unlearnt * np.sqrt(shared_variance).take(event, axis=1)
    return Belief(corrections(errors), np.sqrt(variance), shared)


def sums(groups: Ints, values: Floats | Flags, least_groups: int = 0) -> Floats:
    return cast("Floats", np.bincount(groups, values, least_groups))


def flattening(variance: Floats) -> Floats:
    """How much less a lead counts when it is in doubt, by MacKay's approximation."""
    return 1 / np.sqrt(1 + np.pi / 8 * variance)


def _solve(times: Callable[[Floats], Floats], target: Floats, rough_inverse: Floats) -> Floats:
    """Conjugate gradients, to one digit: Newton's next step mends the rest."""
    solution, left = np.zeros_like(target), target
    direction = rough_inverse * left
    size = left @ direction
    enough = size / 100
    while size > enough:
        image = times(direction)
        stride = size / (direction @ image)
        solution, left = solution + stride * direction, left - stride * image
        size, before = left @ (rough_inverse * left), size
        direction = rough_inverse * left + size / before * direction
    return solution

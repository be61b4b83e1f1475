"""Learns small corrections from a few games, trusting them only as far as they go."""

from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Floats


class Belief(NamedTuple):
    """A normal distribution over the corrections."""

    mean: Floats
    covariance: Floats


def learn(
    design: Floats, expected_logits: Floats, observed: Floats, weights: Floats, prior_sd: Floats
) -> Belief:
    """Logistic regression with a normal prior around 0, by Newton's method.

    `design` is games x corrections, and says how many logits each correction adds to each game.
    """
    mean = np.zeros(len(prior_sd))
    prior_precision = prior_sd**-2.0
    for _ in range(100):
        chance = (1 + np.tanh((expected_logits + design @ mean) / 2)) / 2
        gradient = design.T @ (weights * (observed - chance)) - prior_precision * mean
        information = (design.T * (weights * chance * (1 - chance))) @ design
        covariance = np.linalg.inv(information + np.diag(prior_precision))
        step = covariance @ gradient
        logits_moved = np.abs(design @ step).max(initial=0)
        mean += step / max(1, logits_moved)  # a full step can overshoot after lopsided results
        if logits_moved < 1e-3:
            break
    return Belief(mean, covariance)

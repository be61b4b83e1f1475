"""Finds the constants under which the real results were likeliest."""

import numpy as np

from mcdesk.tournament.models.constants import FITTED, Constants

IS_POSITIVE = np.array([name.endswith("_sd") for name in Constants._fields])
# How far each is moved to measure its slope. The positive ones are fitted as logarithms.
NUDGES = np.where(IS_POSITIVE, 0.02, np.where(np.abs(FITTED) > 5, 2.0, 0.01))


def moved(constants, nudges):
    values, steps = np.array(constants), nudges * NUDGES
    return Constants(*np.where(IS_POSITIVE, values * np.exp(steps * IS_POSITIVE), values + steps))


def slopes_at(stacked, constants):
    """Constants x games: what one nudge adds to the log of the chance given to the result."""
    here = stacked.log_chances(constants)
    return np.array([stacked.log_chances(moved(constants, n)) - here for n in np.eye(len(NUDGES))])


def fit(stacked, weights, constants, slopes=None):
    """Maximum likelihood by the BHHH method, which needs only each game's slopes."""
    for _ in range(20):
        if slopes is None:
            slopes = slopes_at(stacked, constants)
        gradient = slopes @ weights
        # The small ridge leaves a constant alone if no game bears on it.
        step = np.linalg.solve((slopes * weights) @ slopes.T + np.eye(len(NUDGES)) / 2500, gradient)
        constants = moved(constants, step / max(1, np.abs(step).max() / 40))
        if step @ gradient < 3:  # twice the log-likelihood that this step expected to gain
            break
        slopes = None
    return constants

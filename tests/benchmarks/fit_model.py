"""Fits the calibrated model's constants to a games table, and cross-validates them by event.

    uv run python -m tests.benchmarks.fit_model GAMES.csv

The table needs the columns `event` and `year`. Each game is predicted from earlier rounds only.
"""

import csv
import re
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path

import numpy as np

from mcdesk.formats.events import read_events
from mcdesk.tournament.backtest import game_calls, predictions
from mcdesk.tournament.game import HeadToHead
from mcdesk.tournament.models.calibrated import CalibratedModel
from mcdesk.tournament.models.constants import FITTED, Constants
from mcdesk.tournament.models.settings import Factor, ModelSettings
from mcdesk.tournament.models.simple import SimpleModel
from mcdesk.tournament.result import SCORE_IN_PLAY

FOLDS = 5
# Spreads are fitted as variances, in which the likelihood is nearly quadratic.
IS_SPREAD = np.array([name.endswith("_sd") for name in Constants._fields])


def log_chances(events, fit):
    """The log of the chance given to each game's real result."""
    calls = (call for event in events for call in game_calls(event, predictions(event, fit)))
    return np.log([call.chance_of_truth for call in calls])


def calibrated(constants):
    return partial(CalibratedModel, constants=constants)


def constants_from(values):
    return Constants(*np.where(IS_SPREAD, np.sqrt(np.abs(values)), values).tolist())


def fit_constants(events):
    """Maximum likelihood by the BHHH method, which needs only each game's slope."""
    values = np.where(IS_SPREAD, np.square(FITTED), FITTED)
    for _ in range(20):
        here = log_chances(events, calibrated(constants_from(values)))
        nudges = np.diag(0.01 * np.abs(values))
        slopes = np.array(
            [log_chances(events, calibrated(constants_from(values + n))) - here for n in nudges]
        )
        step = np.linalg.solve(slopes @ slopes.T, slopes.sum(axis=1))
        values = np.where(
            IS_SPREAD, (values + step @ nudges).clip(values / 10), values + step @ nudges
        )
        if step @ slopes.sum(axis=1) < 0.2:  # twice the log-likelihood that this step expected
            break
    return constants_from(values)


def with_head_to_head(events, years):
    """Gives each event the games that its players had with each other in earlier years."""

    def person(player):  # spellings differ between events: family name and initial
        family, *given = re.findall(r"\w+", player.name.casefold())
        return family, given[0][0] if given else ""

    scores = defaultdict(list)
    for event, year in zip(events, years, strict=True):
        for game in event.games:
            white, black = person(event.players[game.white]), person(event.players[game.black])
            scores[white, black].append((year, SCORE_IN_PLAY[game.result]))
            scores[black, white].append((year, 1 - SCORE_IN_PLAY[game.result]))
    for event, year in zip(events, years, strict=True):
        records = []
        for (a, one), (b, other) in combinations(enumerate(map(person, event.players)), 2):
            if met := Counter(score for when, score in scores[one, other] if when < year):
                records.append(HeadToHead(a, b, met[1], met[0.5], met[0]))
        yield replace(event, head_to_head=tuple(records))


def main(path):
    events = read_events(path)
    with path.open(encoding="utf-8") as file:
        names = dict.fromkeys((row["event"], int(row["year"])) for row in csv.DictReader(file))
    events = list(with_head_to_head(events, [year for _, year in names]))
    print(f"{len(events)} events, {sum(len(event.games) for event in events)} games")
    print(fit_constants(events), flush=True)

    variants = {
        "every factor": frozenset(),
        **{f"without {factor.value}": frozenset([factor]) for factor in Factor},
    }
    held_out = defaultdict(list)
    fold_of = np.random.default_rng(1).permutation(len(events)) % FOLDS
    for fold in range(FOLDS):
        training = [event for event, its in zip(events, fold_of, strict=True) if its != fold]
        testing = [event for event, its in zip(events, fold_of, strict=True) if its == fold]
        model = calibrated(fit_constants(training))
        for name, off in variants.items():
            varied = [replace(event, model=ModelSettings(switched_off=off)) for event in testing]
            held_out[name].extend(log_chances(varied, model))
    print(f"Log-loss a game, {FOLDS}-fold cross-validation by event")
    for name, values in {**held_out, "simple model": log_chances(events, SimpleModel)}.items():
        print(f"  {name:<26}{-np.mean(values):.4f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

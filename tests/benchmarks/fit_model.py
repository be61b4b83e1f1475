"""Fits the calibrated model's constants to tables of games, and cross-validates them by event.

    uv run python -m tests.benchmarks.fit_model GAMES.csv... --play-offs KNOCKOUTS.csv

A table has the columns that `mcdesk backtest` reads, with `event` and `year`. Of the knockouts,
only the rapid and blitz games between rated players are used. It takes about five minutes.
"""

import argparse
import csv
import re
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from mcdesk.formats.opening.archive import read_events
from mcdesk.tournament.game import Game
from mcdesk.tournament.models.constants import FITTED
from mcdesk.tournament.models.settings import Factor, ModelSettings, Speed
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Result
from mcdesk.tournament.systems.as_listed import AS_LISTED
from mcdesk.tournament.tournament import Tournament
from tests.benchmarks.fitting.head_to_head import fit_head_to_head
from tests.benchmarks.fitting.likelihood import fit, slopes_at
from tests.benchmarks.fitting.places import surprise_at_places
from tests.benchmarks.fitting.stacked_events import StackedEvents

FOLDS = 5
MOST_GAMES_OF_A_SERIES = 2400  # in weight, so that one club does not stand for everyone
ABLATIONS = {
    "the first and last round's draws": {"first_round_drawishness": 0, "last_round_drawishness": 0},
    "the leaders' draws": {"leaders_drawishness": 0},
    "doubt about a rating point's worth": {"worth_sd": 0},
}


def series_of(event):
    return re.sub(r"[\W\d]+", " ", event.name).strip()


def read_rows(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def play_offs_in(path):
    """An event for each knockout and speed. Its games have no rounds, so none teaches another."""
    results = {"1": Result.WHITE_WINS, "0.5": Result.DRAW, "0": Result.BLACK_WINS}
    events = defaultdict(list)
    for row in read_rows(path):
        if row["speed"] != "classical" and row["white_elo"] and row["black_elo"]:
            events[row["event"], Speed(row["speed"])].append(row)
    for (name, speed), rows in events.items():
        ratings = {
            row[side]: int(row[f"{side}_elo"]) for row in rows for side in ("white", "black")
        }
        seat = list(ratings).index
        games = (Game(seat(r["white"]), seat(r["black"]), None, results[r["result"]]) for r in rows)
        players = tuple(Player(*entry) for entry in ratings.items())
        yield Tournament(
            name, players, tuple(games), system=AS_LISTED, model=ModelSettings(speed=speed)
        )


def held_out(stacked, weights, constants, slopes):
    """Each game's log chance under constants fitted without its event, whole and in part."""
    events = stacked.event_of.max() + 1
    fold_of = (np.random.default_rng(1).permutation(events) % FOLDS)[stacked.event_of]
    results = defaultdict(lambda: np.zeros(len(weights)))
    for fold in range(FOLDS):
        its = fit(stacked, weights * (fold_of != fold), constants, slopes)
        variants = {"calibrated": (its,)}
        for factor in Factor:
            if factor not in (Factor.ADJUSTMENTS, Factor.HEAD_TO_HEAD):  # the tables have none
                variants[f"without {factor.value}"] = (its, frozenset([factor]))
        variants |= {f"without {what}": (its._replace(**off),) for what, off in ABLATIONS.items()}
        for name, variant in variants.items():
            results[name] += stacked.log_chances(*variant) * (fold_of == fold)
    return results


def print_held_out(stacked, weights, constants, groups, series):
    slopes = slopes_at(stacked, constants)
    results = held_out(stacked, weights, constants, slopes)
    print(f"Log-loss a game, {FOLDS}-fold cross-validation by event")
    for group, members in sorted(groups.items()):
        rows = np.isin(stacked.event_of, members)
        print(f"{group}: {rows.sum()} games")
        for name, values in results.items():
            print(f"    {name:<44}{-values[rows].mean():.4f}")
    [(largest, _)] = Counter(series).most_common(1)
    unseen = stacked.log_chances(fit(stacked, weights * (series != largest), constants, slopes))
    for how, values in (("by event", results["calibrated"]), ("as a whole", unseen)):
        print(f"{largest}, held out {how}: {-values[series == largest].mean():.4f}", flush=True)


def print_places(events, constants):
    print("Log-loss an event on first place and the top three, at the start and half-way")
    for doubt in (0.7, 1, 1.4):
        losses = surprise_at_places(events, constants, doubt).values()
        figures = "  ".join(f"{loss:.3f}" for loss in losses)
        print(
            f"    with {doubt:.1f} times the doubt: {figures}, in all {sum(losses):.3f}", flush=True
        )


def main(tables, knockouts):
    events, years, groups = [], [], defaultdict(list)
    for path in tables:
        year_of = dict.fromkeys((row["event"], int(row["year"])) for row in read_rows(path))
        for event, (_, year) in zip(read_events(path), year_of, strict=True):
            groups[path.stem].append(len(events))
            groups[f"{path.stem}, {event.model.speed.value}"].append(len(events))
            events.append(event)
            years.append(year)
    play_offs = list(play_offs_in(knockouts)) if knockouts else []
    if play_offs:
        groups["play-offs"] = list(range(len(events), len(events) + len(play_offs)))
    stacked = StackedEvents(events + play_offs)
    series = np.array([series_of(event) for event in events + play_offs])[stacked.event_of]
    sizes = Counter(series)
    weights = np.array([min(1, MOST_GAMES_OF_A_SERIES / sizes[name]) for name in series])
    print(f"{len(events)} events and {len(series)} games")

    constants = fit(stacked, weights, FITTED)
    sd, gain = fit_head_to_head(stacked, events, years, constants)
    for name, value in constants._replace(head_to_head_sd=sd)._asdict().items():
        print(f"    {name}: float = {float(f'{value:.3g}')}")
    print(f"Head-to-head records gain {gain:.4f} a game in the events that have some.", flush=True)

    print_held_out(stacked, weights, constants, groups, series)
    print_places(events, constants)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="+", type=Path)
    parser.add_argument("--play-offs", type=Path)
    options = parser.parse_args()
    main(options.tables, options.play_offs)

"""Fits the calibrated model's constants to tables of games, and cross-validates them by event.

    uv run python -m tests.benchmarks.fit_model GAMES.csv... --play-offs KNOCKOUTS.csv

A table has the columns that `mcdesk backtest` reads, with `event` and `year`. Of the knockouts,
only the rapid and blitz games between rated players are used. It takes a few minutes.
"""

import argparse
import csv
import re
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy.optimize import minimize_scalar

from mcdesk.formats.opening.archive import read_events
from mcdesk.tournament.game import Game, HeadToHead
from mcdesk.tournament.models.abilities import Abilities
from mcdesk.tournament.models.constants import FITTED, Constants
from mcdesk.tournament.models.head_to_head import EarlierMeetings
from mcdesk.tournament.models.ratings import Entrants
from mcdesk.tournament.models.settings import Factor, ModelSettings, Speed
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import SCORE_IN_PLAY, Result
from mcdesk.tournament.systems.as_listed import AS_LISTED
from mcdesk.tournament.tournament import Tournament
from tests.benchmarks.stacked_events import StackedEvents

FOLDS = 5
MOST_GAMES_OF_A_SERIES = 2400  # in weight, so that one club does not stand for everyone
IS_POSITIVE = np.array([name.endswith("_sd") for name in Constants._fields])
# How far each is moved to measure its slope. The positive ones are fitted as logarithms.
NUDGES = np.where(IS_POSITIVE, 0.02, np.where(np.abs(FITTED) > 5, 2.0, 0.01))
ABLATIONS = {
    "the first and last round's draws": {"first_round_drawishness": 0, "last_round_drawishness": 0},
    "the leaders' draws": {"leaders_drawishness": 0},
    "doubt about a rating point's worth": {"worth_sd": 0},
}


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


def earlier_meetings(events, years):
    """For each event, the games that its players had with each other in earlier years."""

    def person(player):  # spellings differ between events: family name and initial
        family, *given = re.findall(r"\w+", player.name.casefold())
        return (family, given[0][0]) if given else None  # one word may be a mere seat number

    scores = defaultdict(list)
    for event, year in zip(events, years, strict=True):
        people = list(map(person, event.players))
        for game in event.games:
            if (score := SCORE_IN_PLAY.get(game.result)) is not None:
                scores[people[game.white], people[game.black]].append((year, score))
                scores[people[game.black], people[game.white]].append((year, 1 - score))
    for event, year in zip(events, years, strict=True):
        named = [(seat, who) for seat, who in enumerate(map(person, event.players)) if who]
        yield [
            HeadToHead(a, b, met[1], met[0.5], met[0])
            for (a, one), (b, other) in combinations(named, 2)
            if (met := Counter(score for when, score in scores[one, other] if when < year))
        ]


def fit_head_to_head(stacked, events, years, constants):
    """Fitted last and apart, since a backtest has no records. Returns the gain a game as well."""
    records = list(earlier_meetings(events, years))
    sides = np.array([(game.white, game.black) for game in stacked.games])

    def surprise(sd):
        leads = np.zeros(len(sides))
        for index, (event, met) in enumerate(zip(events, records, strict=True)):
            entrants, its = Entrants.of(event.players, event.model.speed), stacked.event_of == index
            strengths = Abilities.before_play(entrants, event.model, constants).by_rating
            leads[its] = EarlierMeetings(met, strengths, sd).lead(*sides[its].T)
        return -stacked.log_chances(constants, extra_leads=leads).sum()

    best = minimize_scalar(surprise, bounds=(1, 100), options={"xatol": 0.5})
    games = np.isin(stacked.event_of, np.flatnonzero(list(map(len, records)))).sum()
    return best.x, (surprise(1e-6) - best.fun) / max(games, 1)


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

    slopes = slopes_at(stacked, constants)
    results = held_out(stacked, weights, constants, slopes)
    [(largest, _)] = sizes.most_common(1)
    unseen = stacked.log_chances(fit(stacked, weights * (series != largest), constants, slopes))
    print(f"Log-loss a game, {FOLDS}-fold cross-validation by event")
    for group, members in sorted(groups.items()):
        rows = np.isin(stacked.event_of, members)
        print(f"{group}: {rows.sum()} games")
        for name, values in results.items():
            print(f"    {name:<44}{-values[rows].mean():.4f}")
    for how, values in (("by event", results["calibrated"]), ("as a whole", unseen)):
        print(f"{largest}, held out {how}: {-values[series == largest].mean():.4f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="+", type=Path)
    parser.add_argument("--play-offs", type=Path)
    options = parser.parse_args()
    main(options.tables, options.play_offs)

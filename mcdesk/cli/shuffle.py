"""mcdesk shuffle: the distance from random after each shuffle."""

import argparse
import dataclasses

from mcdesk.cli.options import add_format, add_simulation, within
from mcdesk.cli.output import Report, finish, provenance, show
from mcdesk.errors import InputError
from mcdesk.formats.table import Cell, Table
from mcdesk.shuffle import wording
from mcdesk.shuffle.bottom_card import mean_time, quoted_time, times
from mcdesk.shuffle.decks import CARDS, DECKS, DEFAULT_CARDS, SHUFFLES
from mcdesk.shuffle.methods.catalogue import METHODS
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.methods.method import Method
from mcdesk.shuffle.methods.overhand import CUT_CHANCE, Overhand
from mcdesk.shuffle.methods.smoosh import PALM_RADIUS, PUSH, Smoosh
from mcdesk.shuffle.methods.top_to_random import TopToRandom
from mcdesk.shuffle.mixing import DEFAULT_THRESHOLD, THRESHOLD, Curve, Point, mixing_curve
from mcdesk.shuffle.statistics import STATISTICS, random_means
from mcdesk.shuffle.walk import Walk

DEFAULT_TRIALS = 50_000
MOST_ROWS = 30
KEYS = [statistic.key for statistic in STATISTICS]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("method", type=_method_name, choices=METHODS)
    for flag, limit, default, metavar, meaning in (
        ("--cards", CARDS, DEFAULT_CARDS, "N", "default: %(default)s"),
        ("--shuffles", SHUFFLES, None, "K", "default: until the curve has levelled out"),
    ):
        parser.add_argument(
            flag, type=within(limit), default=default, metavar=metavar, help=meaning
        )
    parser.add_argument(
        "--threshold",
        type=within(THRESHOLD),
        default=DEFAULT_THRESHOLD,
        metavar="D",
        help="the distance from random that counts as mixed (default: %(default)s)",
    )
    for flag, setting, meaning in (
        ("--cut-chance", CUT_CHANCE, f"overhand: at each gap (default: {Overhand.cut_chance})"),
        ("--palm-radius", PALM_RADIUS, f"smoosh: in table widths (default: {Smoosh.palm_radius})"),
        ("--push", PUSH, f"smoosh: in table widths (default: {Smoosh.push})"),
    ):
        parser.add_argument(flag, type=within(setting), metavar="X", help=meaning)
    add_simulation(parser, DEFAULT_TRIALS, limit=DECKS)
    add_format(parser)
    parser.set_defaults(trials=None)
    parser.epilog = "Without --trials, a long run uses fewer decks than the default."


def run(options: argparse.Namespace) -> None:
    method, cards = _method(options), options.cards
    stops = range(1, (options.shuffles or method.horizon(cards)) + 1)
    walk = Walk(method, cards, stops, DEFAULT_TRIALS, options.seed)
    walk = dataclasses.replace(walk, trials=options.trials or walk.affordable_trials)
    curve = finish(mixing_curve(walk, options.threads))

    steps = [_step(curve, point) for point in curve.points]
    data: dict[str, object] = {
        "method": options.method,
        "settings": vars(method),
        "cards": cards,
        "threshold": options.threshold,
        "needed": curve.needed(options.threshold) if curve.exact else None,
        "needed_at_least": None if curve.exact else curve.needed(options.threshold),
        "random_deck": dict(zip(KEYS, random_means(cards).tolist(), strict=True)),
    }
    sentences = [wording.mixing_sentence(curve, options.threshold), wording.curve_status(curve)]
    if isinstance(method, Faro):
        data["restored_after"] = method.restored_after(cards)
    else:
        sentences.append(f"A distance under {options.threshold:g} counts as mixed (--threshold)")
    if isinstance(method, TopToRandom):
        simulated = finish(times(cards, walk.trials, walk.seed, options.threads)).tally.mean
        mean = mean_time(cards)
        data["stopping_time"] = {"exact_mean": mean, "simulated_mean": simulated}
        sentences.append(
            f"By the bottom card, the deck is perfectly random after {mean:,.2f} moves on average "
            f"(exact; simulated {simulated:,.2f}; n ln n is {quoted_time(cards):,.0f})"
        )
    if len(steps) > MOST_ROWS:
        sentences.append("The table is shortened: --format csv or json gives every count")
    data |= {"steps": steps, **provenance(walk.seed, curve.total)}
    records = Table(list(steps[0]), [list(step.values()) for step in steps])
    summary = "\n".join(f"{sentence}." for sentence in sentences)
    show(Report(data, records, [summary, _table(curve, options.threshold)]), options.format)


def _method_name(text: str) -> str:
    return "-".join(text.lower().replace("_", " ").split())


def _method(options: argparse.Namespace) -> Method:
    usual = METHODS[options.method]
    settings = {
        name: value
        for name in ("cut_chance", "palm_radius", "push")
        if (value := getattr(options, name)) is not None
    }
    for name in settings:
        if name not in vars(usual):
            raise InputError(f"--{name.replace('_', '-')} does not apply to {options.method}.")
    return type(usual)(**vars(usual) | settings)


def _step(curve: Curve, point: Point) -> dict[str, Cell]:
    exact = curve.exact
    return {
        "shuffles": point.shuffles,
        "distance": float(exact.distance[point.shuffles]) if exact else None,
        "separation": float(exact.separation[point.shuffles]) if exact else None,
        "distance_at_least": point.bound.at_least,
        **dict(zip(KEYS, point.means.tolist(), strict=True)),
    }


def _table(curve: Curve, threshold: float) -> Table:
    last = curve.walk.stops[-1]
    stride = -(-last // MOST_ROWS)
    shown = {1, curve.needed(threshold), last, *range(stride, last, stride)}
    exact = curve.exact or ()
    rows = [
        [
            f"{point.shuffles:,}",
            *(wording.distance_text(distances[point.shuffles]) for distances in exact),
            wording.bound_text(point.bound.at_least),
            *map(wording.statistic_text, point.means),
        ]
        for point in curve.points
        if point.shuffles in shown
    ]
    means = map(wording.statistic_text, random_means(curve.walk.cards))
    rows.append(["(random)", *["0"] * (len(exact) + 1), *means])
    header = ["Shuffles", *(["Distance", "Separation"] if exact else []), "Distance\nat least"]
    header += ["\n".join(statistic.title.split(" ", 1)) for statistic in STATISTICS]
    return Table(header, rows)

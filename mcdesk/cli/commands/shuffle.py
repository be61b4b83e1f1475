"""mcdesk shuffle: the distance from random after each shuffle."""

import argparse
import dataclasses
import textwrap

from mcdesk.cli.flags.common import add_format, add_simulation, within
from mcdesk.cli.output import Report, finish, provenance, show
from mcdesk.errors import InputError
from mcdesk.formats.table import Cell, Table
from mcdesk.limits import Limit, Number
from mcdesk.shuffle import sentences
from mcdesk.shuffle.bottom_card import mean_time, quoted_time, times
from mcdesk.shuffle.decks import CARDS, DECKS, DEFAULT_CARDS, SHUFFLES
from mcdesk.shuffle.methods.catalogue import METHODS
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.methods.method import ShuffleMethod
from mcdesk.shuffle.methods.overhand import CUT_CHANCE, Overhand
from mcdesk.shuffle.methods.smoosh import PALM_RADIUS, PUSH, Smoosh
from mcdesk.shuffle.methods.top_to_random import TopToRandom
from mcdesk.shuffle.mixing import HALF_WAY, THRESHOLD, Measurement, MixingCurve, mixing_curve
from mcdesk.shuffle.run import ShuffleRun
from mcdesk.shuffle.statistics import STATISTICS, random_means
from mcdesk.wording import number, say

DEFAULT_TRIALS = 50_000
DEFAULT_THRESHOLD = 0.3341  # where seven riffles leave 52 cards; scripts rely on it
MOST_ROWS = 30
HEADING_WIDTH = 11
KEYS = [statistic.key for statistic in STATISTICS]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def add(flag: str, limit: Limit[Number], metavar: str, default: object, meaning: str) -> None:
        parser.add_argument(
            flag, type=within(limit), default=default, metavar=metavar, help=meaning
        )

    parser.add_argument("method", type=_method_name, choices=METHODS)
    add("--cards", CARDS, "N", DEFAULT_CARDS, say("default: {value}", value=DEFAULT_CARDS))
    add("--shuffles", SHUFFLES, "K", None, say("default: until the curve has levelled out"))
    mixed = say("the distance from random that counts as mixed (default: %(default)s)")
    add("--threshold", THRESHOLD, "D", DEFAULT_THRESHOLD, mixed)
    gaps = say("overhand: at each gap (default: {value})", value=str(Overhand.cut_chance))
    add("--cut-chance", CUT_CHANCE, "X", None, gaps)
    for flag, limit, usual in (
        ("--palm-radius", PALM_RADIUS, Smoosh.palm_radius),
        ("--push", PUSH, Smoosh.push),
    ):
        widths = say("smoosh: in table widths (default: {value})", value=str(usual))
        add(flag, limit, "X", None, widths)
    add_simulation(parser, DEFAULT_TRIALS, limit=DECKS)
    add_format(parser)
    parser.set_defaults(trials=None)
    parser.epilog = say("Without --trials, a long run uses fewer decks than the default.")


def run(options: argparse.Namespace) -> None:
    method, cards = _method(options), options.cards
    stops = range(1, (options.shuffles or method.horizon(cards)) + 1)
    plan = ShuffleRun(method, cards, stops, DEFAULT_TRIALS, options.seed)
    plan = dataclasses.replace(plan, trials=options.trials or plan.affordable_trials)
    curve = finish(mixing_curve(plan, options.threads))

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
    lines = [sentences.mixing_sentence(curve, options.threshold), sentences.curve_status(curve)]
    if isinstance(method, Faro):
        data["restored_after"] = method.restored_after(cards)
    else:
        lines.append(
            say("A distance under {limit:g} counts as mixed (--threshold)", limit=options.threshold)
        )
        if options.threshold == DEFAULT_THRESHOLD:
            lines.append(
                say("That is where 7 riffles leave 52 cards; the window uses {half}", half=HALF_WAY)
            )
    if isinstance(method, TopToRandom):
        simulated = finish(times(cards, plan.trials, plan.seed, options.threads)).tally.mean
        mean = mean_time(cards)
        data["stopping_time"] = {"exact_mean": mean, "simulated_mean": simulated}
        lines.append(
            say(
                "By the bottom card, the deck is perfectly random after {mean:,.2f} moves on "
                "average (exact; simulated {simulated:,.2f}; n ln n is {quoted:,.2f})",
                mean=mean,
                simulated=simulated,
                quoted=quoted_time(cards),
            )
        )
    if len(steps) > MOST_ROWS:
        lines.append(say("The table is shortened: --format csv or json gives every count"))
    data |= {"steps": steps, **provenance(plan.seed, curve.total)}
    records = Table(list(steps[0]), [list(step.values()) for step in steps])
    summary = "\n".join(f"{line}." for line in lines)
    show(Report(data, records, [summary, _table(curve, options.threshold)]), options.format)


def _method_name(text: str) -> str:
    return "-".join(text.lower().replace("_", " ").split())


def _method(options: argparse.Namespace) -> ShuffleMethod:
    usual = METHODS[options.method]
    settings = {
        name: value
        for name in ("cut_chance", "palm_radius", "push")
        if (value := getattr(options, name)) is not None
    }
    for name in settings:
        if name not in vars(usual):
            flag = "--" + name.replace("_", "-")
            raise InputError(
                say("{flag} does not apply to {name}.", flag=flag, name=options.method)
            )
    return type(usual)(**vars(usual) | settings)


def _step(curve: MixingCurve, point: Measurement) -> dict[str, Cell]:
    exact = curve.exact
    return {
        "shuffles": point.shuffles,
        "distance": float(exact.distance[point.shuffles]) if exact else None,
        "separation": float(exact.separation[point.shuffles]) if exact else None,
        "distance_at_least": point.bound.at_least,
        **dict(zip(KEYS, point.means.tolist(), strict=True)),
    }


def _table(curve: MixingCurve, threshold: float) -> Table:
    last = curve.run.stops[-1]
    stride = -(-last // MOST_ROWS)
    shown = {1, curve.needed(threshold), last, *range(stride, last, stride)}
    exact = curve.exact or ()
    rows = [
        [
            number(point.shuffles),
            *(sentences.distance_text(distances[point.shuffles]) for distances in exact),
            sentences.bound_text(point.bound.at_least),
            *map(sentences.statistic_text, point.means),
        ]
        for point in curve.points
        if point.shuffles in shown
    ]
    means = map(sentences.statistic_text, random_means(curve.run.cards))
    rows.append([say("(random)"), *["0"] * (len(exact) + 1), *means])
    header = [say("Shuffles"), *([say("Distance"), say("Separation")] if exact else [])]
    header += [say("Distance at least"), *(say(statistic.title) for statistic in STATISTICS)]
    return Table([textwrap.fill(title, HEADING_WIDTH) for title in header], rows)

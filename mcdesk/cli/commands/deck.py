"""mcdesk deck: how often a real deck seems to have been riffled."""

import argparse

from mcdesk import __version__
from mcdesk.cli.flags.common import add_format
from mcdesk.cli.output import Report, show
from mcdesk.errors import InputError
from mcdesk.formats.table import Cell, Table
from mcdesk.shuffle.cards import USUAL_STARTS, Card
from mcdesk.shuffle.real.order import read_order, read_start
from mcdesk.shuffle.real.spelling import read_entries, usual_language
from mcdesk.shuffle.real.verdict import DeckVerdict
from mcdesk.shuffle.rising import count_sequences
from mcdesk.wording import listed, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "order",
        nargs="+",
        metavar="ORDER",
        help=say(
            'the deck from the top, as starting places from 1 ("1 27 2 28 ...") or as cards: '
            "QH, 10♠ or queen of hearts, or in Dutch hV, s10 or hartenvrouw. Where a "
            "spelling such as HK could be either, --language decides"
        ),
    )
    parser.add_argument(
        "--start",
        metavar="ORDER",
        help=say(
            "the order before shuffling: the cards from the top, or one of {names} "
            "(default: ace to king of spades, hearts, diamonds, clubs)",
            names=listed(list(USUAL_STARTS), "or"),
        ),
    )
    add_format(parser)


def run(options: argparse.Namespace) -> None:
    spelling = usual_language()
    try:
        start = None if options.start is None else read_start(options.start, spelling)
    except InputError as error:
        raise InputError(say("In --start: {problem}", problem=error)) from None
    text = " ".join(options.order)
    order = read_order(text, start, spelling)
    verdict = DeckVerdict(len(order), count_sequences(order))
    data: dict[str, Cell] = {
        "cards": verdict.cards,
        "rising_sequences": verdict.sequences,
        "chance_of_so_few": verdict.chance_of_so_few,
        "likeliest_riffles": verdict.riffles,
    }
    page = [f"{verdict.headline}.", *verdict.reasons]
    page.append(say("The chance is exact, for {cards} cards.", cards=verdict.cards))
    if start is None and isinstance(read_entries(text, spelling)[0], Card):
        page.append(say("The deck is taken to have started ace to king of ♠ ♥ ♦ ♣ (--start)."))
    records = Table.of_one_row(data)
    show(Report(data | {"version": __version__}, records, page), options.format)

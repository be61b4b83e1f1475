"""mcdesk card"""

import argparse

from mcdesk.cli.flags.source import require_rounds
from mcdesk.cli.output import finish, warn
from mcdesk.cli.publishing import add_publishing, publish, request_for
from mcdesk.errors import InputError
from mcdesk.formats.cards.card import drawn_card
from mcdesk.formats.cards.design import CardDesign, CardKind, CardShape, CardTheme, kinds_for
from mcdesk.formats.publications import ShareCard
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.questions.briefing import briefings
from mcdesk.wording import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_publishing(parser, say("the picture to save: .png or .svg"))
    group, usual = parser.add_argument_group(say("the card")), CardDesign()
    for flag, default in (
        ("--kind", usual.kind),
        ("--shape", usual.shape),
        ("--theme", usual.theme),
    ):
        group.add_argument(
            flag,
            type=str.lower,
            choices=[choice.value for choice in type(default)],
            default=default.value,
            help=say("default: {choice}", choice=default.value),
        )
    for flag, meaning in (
        ("--title", say("in place of the card's own")),
        ("--credit", say("your name or channel, for the bottom corner")),
    ):
        group.add_argument(flag, default="", metavar="TEXT", help=meaning)


def run(options: argparse.Namespace) -> None:
    looks = CardKind(options.kind), CardShape(options.shape), CardTheme(options.theme)
    card = ShareCard(CardDesign(*looks, options.title, options.credit))
    request, cache = request_for(card, options), ForecastCache()
    require_rounds(request.job.tournament)
    if card.design.kind not in kinds_for(request.job.tournament):
        raise InputError(say("Only a knockout has a bracket."))
    briefing = finish(briefings(card.question(request), cache, options.threads))
    if why_empty := drawn_card(briefing, card.design).why_empty:
        warn(say("The card has no figures. {reason}", reason=why_empty))
    publish(card, request, options.out, cache, options.threads)

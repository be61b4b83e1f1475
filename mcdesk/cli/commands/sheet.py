"""mcdesk sheet"""

import argparse

from mcdesk.cli.flags.source import require_rounds
from mcdesk.cli.publishing import add_publishing, publish, request_for
from mcdesk.errors import InputError
from mcdesk.formats.publications import NoticeSheet
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.wording import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_publishing(parser, say("the sheet to save: .pdf or .html"))
    parser.add_argument(
        "--chances", action="store_true", help=say("add each player's chance of winning")
    )


def run(options: argparse.Namespace) -> None:
    sheet = NoticeSheet(options.chances)
    request = request_for(sheet, options)
    if sheet.chances:
        require_rounds(request.job.tournament)
        if obstacle := request.job.tournament.obstacle:
            raise InputError(obstacle)
    publish(sheet, request, options.out, ForecastCache(), options.threads)

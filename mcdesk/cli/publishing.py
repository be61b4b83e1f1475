"""What the commands that save a card, a sheet or a report share."""

import argparse
from pathlib import Path

from mcdesk.cli.flags.common import add_simulation
from mcdesk.cli.flags.source import add_source, load
from mcdesk.cli.flags.tournament import add_look_back, add_model, looked_back, with_model
from mcdesk.cli.flags.what_if import add_what_if, supposed_results
from mcdesk.cli.output import finish
from mcdesk.formats.files import check_output, write_atomically
from mcdesk.formats.publications import Publication
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.job import ForecastJob, default_trials
from mcdesk.tournament.questions.briefing import EVERY_QUESTION, Request, briefings


def add_publishing(parser: argparse.ArgumentParser, about_output: str) -> None:
    add_source(parser)
    parser.add_argument("out", type=Path, metavar="OUT", help=about_output)
    add_look_back(parser)
    add_what_if(parser)
    add_model(parser)
    add_simulation(parser, None)


def request_for(publication: Publication, options: argparse.Namespace) -> Request:
    """A name that cannot be saved is refused before any work."""
    check_output(options.out, options.file)
    publication.suffix_of(options.out)
    present = with_model(load(options), options)
    tournament, after_round = looked_back(present, options.after_round)
    trials = options.trials or default_trials(present)
    job = ForecastJob(tournament, trials, options.seed, EVERY_QUESTION)
    return Request(job, supposed_results(tournament, options.what_if), after_round)


def publish(
    publication: Publication,
    request: Request,
    path: Path,
    cache: ForecastCache,
    threads: int | None,
) -> None:
    question = publication.question(request)
    briefing = finish(briefings(question, cache, threads)) if question else None
    write_atomically(path, publication.edition(request, briefing).file(publication.suffix_of(path)))

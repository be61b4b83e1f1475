"""mcdesk forecast"""

import argparse
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from mcdesk.cli.flags.common import add_format, add_simulation, within
from mcdesk.cli.flags.goals import add_goals, with_goals
from mcdesk.cli.flags.source import add_source, load, require_rounds
from mcdesk.cli.flags.tournament import (
    add_look_back,
    add_model,
    looked_back,
    player_named,
    with_model,
)
from mcdesk.cli.flags.what_if import add_what_if, supposed_results
from mcdesk.cli.output import Report, finish, provenance, show, show_text
from mcdesk.cli.publishing import publish
from mcdesk.errors import InputError
from mcdesk.formats.files import check_output
from mcdesk.formats.publications import ForecastReport
from mcdesk.formats.report.article import article
from mcdesk.formats.report.contents import Contents
from mcdesk.formats.report.data.forecast import forecast_data, forecast_records
from mcdesk.formats.report.writers.markdown import markdown_post
from mcdesk.formats.report.writers.text import text_report
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.job import TOP_PLACES, ForecastJob, default_trials
from mcdesk.tournament.questions.briefing import EVERY_QUESTION, Request, briefings
from mcdesk.tournament.questions.expected_rating import count_unpaired_ratings
from mcdesk.tournament.systems.dutch import paired_opponents
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games
from mcdesk.wording import say
from mcdesk.wording.language import in_english


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    add_look_back(parser)
    add_model(parser)
    add_goals(parser, with_chances=True)
    add_simulation(parser, None)
    add_format(parser, "markdown")
    parser.add_argument(
        "--report", type=Path, metavar="FILE", help=say("also save a report: .html, .pdf or .md")
    )
    parser.add_argument(
        "--all", action="store_true", help=say("list every player, also of a large field")
    )
    _add_questions(
        parser.add_argument_group(say("further questions (a NAME may be part of a name)"))
    )


def _add_questions(group: argparse._ActionsContainer) -> None:
    add_what_if(group)
    for flag, meaning in (
        ("--stakes", say("what the next games mean for this player (default: the favourite)")),
        (
            "--opponents",
            say("this player's likely opponents, in a Swiss or a knockout"),
        ),
    ):
        group.add_argument(flag, nargs="?", const="", metavar="NAME", help=meaning)
    group.add_argument("--scores", action="store_true", help=say("the score it takes to win"))
    group.add_argument("--timeline", action="store_true", help=say("the chances after each round"))
    for flag, meaning in (
        ("--way", say("one way for this player to win")),
        ("--player", say("what is still open for this player, and what their next game does")),
    ):
        group.add_argument(flag, action="append", default=[], metavar="NAME", help=meaning)
    group.add_argument(
        "--top",
        type=within(TOP_PLACES),
        default=3,
        metavar="N",
        help=say("the table's chance of a top-N finish (default: 3)"),
    )


def run(options: argparse.Namespace) -> None:
    if options.report:
        check_output(options.report, options.file)
    suffix = options.report and ForecastReport().suffix_of(options.report)
    present = with_goals(with_model(load(options), options), options)
    require_rounds(present)
    tournament, after_round = looked_back(present, options.after_round)
    if obstacle := tournament.obstacle:
        raise InputError(obstacle)
    what_if = supposed_results(tournament, options.what_if)
    contents = _contents(tournament.with_results(what_if), options)
    trials = options.trials or default_trials(present)
    asks_more = contents.stakes or contents.scores or contents.opponents or suffix
    questions = EVERY_QUESTION if asks_more else frozenset()
    if options.format == "json":
        questions |= {count_unpaired_ratings}
    request = Request(
        ForecastJob(tournament, trials, options.seed, questions),
        what_if=what_if,
        after_round=after_round,
        timeline=options.timeline,
        ways_for=tuple(player_named(tournament, name) for name in options.way),
        pages_for=tuple(player_named(tournament, name) for name in options.player),
    )
    cache = ForecastCache()
    with in_english() if options.format == "json" else nullcontext():
        briefing = finish(briefings(request, cache, options.threads))
    if suffix:
        report = ForecastReport(contents.as_page())
        publish(report, request, options.report, cache, options.threads)
    if options.format == "json":
        with in_english():
            data = forecast_data(briefing, contents, with_report=bool(suffix))
        show(Report(data=data | provenance(options.seed, trials)), "json")
    elif options.format == "csv":
        show(Report(records=forecast_records(briefing)), "csv")
    elif options.format == "markdown":
        show_text(markdown_post(article(briefing, contents)))
    else:
        told = article(briefing, contents)
        hint = [say("--all lists every player.")] if told.other_players else []
        show(Report(page=text_report(replace(told, caveats=told.caveats + hint))), "table")


def _contents(tournament: Tournament, options: argparse.Namespace) -> Contents:
    is_for_a_swiss = options.opponents is not None and not tournament.system.has_bracket
    if is_for_a_swiss and not tournament.unpaired_rounds:
        raise InputError(say("--opponents needs a knockout, or a Swiss with a round to be paired."))
    is_between_rounds = is_for_a_swiss and not open_games(tournament)
    return Contents(
        top=options.top,
        followed=player_named(tournament, options.stakes) if options.stakes else None,
        stakes=options.stakes is not None,
        scores=options.scores,
        opponents=options.opponents is not None,
        opponents_of=player_named(tournament, options.opponents) if options.opponents else None,
        paired_opponents=paired_opponents(tournament) if is_between_rounds else (),
        everyone=options.all,
    )

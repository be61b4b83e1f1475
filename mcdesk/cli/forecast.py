"""mcdesk forecast"""

import argparse
import re
from dataclasses import replace
from pathlib import Path

from mcdesk.cli.goal_options import add_goals, with_goals
from mcdesk.cli.options import add_format, add_simulation, within
from mcdesk.cli.output import Report, finish, provenance, show, show_text
from mcdesk.cli.source import add_source, load, require_rounds
from mcdesk.cli.tournament_options import (
    add_look_back,
    add_model,
    looked_back,
    player_named,
    with_model,
)
from mcdesk.errors import InputError
from mcdesk.formats.files import check_output
from mcdesk.formats.listing.spelling import parse_outcome, quoted
from mcdesk.formats.report.article import Contents, article, for_report
from mcdesk.formats.report.data import forecast_data, forecast_records
from mcdesk.formats.report.markdown import markdown_post
from mcdesk.formats.report.save import report_suffix, save_report
from mcdesk.formats.report.text import text_report
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.job import TOP_PLACES, ForecastJob, default_trials
from mcdesk.tournament.questions.briefing import EVERY_QUESTION, Request, briefings
from mcdesk.tournament.questions.expected_rating import count_unpaired_ratings
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games
from mcdesk.wording import say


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
    group.add_argument(
        "--what-if",
        action="append",
        default=[],
        metavar="[ROUND:]NAME=SCORE",
        help=say("suppose a result, in the player's next game unless a round is given; repeatable"),
    )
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
    suffix = options.report and report_suffix(options.report)
    present = with_goals(with_model(load(options), options), options)
    require_rounds(present)
    tournament, after_round = looked_back(present, options.after_round)
    contents, trials = _contents(tournament, options), options.trials or default_trials(present)
    asks_more = contents.stakes or contents.scores or contents.opponents or suffix
    questions = EVERY_QUESTION if asks_more else frozenset()
    if options.format == "json":
        questions |= {count_unpaired_ratings}
    request = Request(
        ForecastJob(tournament, trials, options.seed, questions),
        what_if=_what_if(tournament, options.what_if),
        after_round=after_round,
        timeline=options.timeline,
        ways_for=tuple(player_named(tournament, name) for name in options.way),
        pages_for=tuple(player_named(tournament, name) for name in options.player),
    )
    cache = ForecastCache()
    briefing = finish(briefings(request, cache, options.threads))
    if suffix:
        whole = finish(briefings(for_report(request), cache, options.threads))
        save_report(article(whole, contents.as_page()), options.report, suffix)
    if options.format == "json":
        details = contents.stakes or contents.scores or bool(suffix)
        data = forecast_data(briefing, details=details, opponents=contents.opponents)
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
    if is_for_a_swiss and not open_games(tournament):
        raise InputError(say("Every result is in, so 'mcdesk pair' gives the next opponents."))
    return Contents(
        top=options.top,
        followed=player_named(tournament, options.stakes) if options.stakes else None,
        stakes=options.stakes is not None,
        scores=options.scores,
        opponents=options.opponents is not None,
        opponents_of=player_named(tournament, options.opponents) if options.opponents else None,
        everyone=options.all,
    )


def _what_if(tournament: Tournament, suppositions: list[str]) -> dict[int, Result]:
    results: dict[int, Result] = {}
    for text in suppositions:
        match = re.fullmatch(r"(?:(\d+):)?(.+?)=(=|[^=]+)", text)
        if not match or len(match[1] or "") > 9 or not (outcome := parse_outcome(match[3])):
            raise InputError(
                say(
                    "--what-if takes NAME=SCORE or ROUND:NAME=SCORE, not {text}.", text=quoted(text)
                )
            )
        player = player_named(tournament, match[2])
        theirs = [i for i in tournament.games_of[player] if i not in results]
        games = [i for i in open_games(tournament) if i in theirs]
        if match[1]:
            games = [i for i in (*games, *theirs) if tournament.games[i].round == int(match[1])]
        if not games:
            raise InputError(_no_game(tournament, player, match[1] and int(match[1]), text))
        results[games[0]] = tournament.games[games[0]].result_giving(player, outcome)
        # In a bracket, a result can call for the games that the next supposition is about.
        tournament = tournament.with_results({games[0]: results[games[0]]})
    return results


def _no_game(tournament: Tournament, player: int, number: int | str | None, text: str) -> str:
    fields = {"name": tournament.players[player].name, "round": number, "text": quoted(text)}
    if (unpaired := tournament.unpaired_rounds) and (number is None or number in unpaired):
        fields["round"] = number or unpaired[0]
        return say("Round {round} is not paired yet, so {name} has no game for {text}.", **fields)
    if number is None:
        return say("{name} has no game left for {text}.", **fields)
    return say("{name} has no game in round {round} for {text}.", **fields)

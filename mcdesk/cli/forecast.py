"""mcdesk forecast"""

import argparse
import re
from pathlib import Path

from mcdesk.cli.options import add_format, add_simulation, within
from mcdesk.cli.output import Report, finish, provenance, show
from mcdesk.cli.source import add_source, load
from mcdesk.cli.tournament_options import add_model, add_rules, player_named, with_model, with_rules
from mcdesk.errors import InputError
from mcdesk.formats.listing.spelling import parse_outcome
from mcdesk.formats.report import sections
from mcdesk.formats.report.article import article, for_report
from mcdesk.formats.report.data import forecast_data
from mcdesk.formats.report.markdown import markdown_post
from mcdesk.formats.report.phrases import stage_in_words
from mcdesk.formats.report.save import report_suffix, save_report
from mcdesk.formats.table import Table
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.job import DEFAULT_TRIALS, TOP_PLACES, ForecastJob
from mcdesk.tournament.questions.briefing import EVERY_QUESTION, Briefing, Request, briefings
from mcdesk.tournament.questions.headline import headline
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    add_rules(parser)
    add_model(parser)
    add_simulation(parser, DEFAULT_TRIALS)
    add_format(parser, "markdown")
    parser.add_argument(
        "--report", type=Path, metavar="FILE", help="also save a report: .html, .pdf or .md"
    )
    group = parser.add_argument_group("further questions (a NAME may be part of a name)")
    group.add_argument(
        "--what-if",
        action="append",
        default=[],
        metavar="[ROUND:]NAME=SCORE",
        help="suppose a result, in the player's next game unless a round is given; may be repeated",
    )
    group.add_argument(
        "--stakes",
        nargs="?",
        const="",
        metavar="NAME",
        help="what the next games mean for this player (default: the favourite)",
    )
    group.add_argument("--scores", action="store_true", help="the score it takes to win")
    group.add_argument("--timeline", action="store_true", help="the chances after each round")
    group.add_argument(
        "--way", action="append", default=[], metavar="NAME", help="one way for this player to win"
    )
    group.add_argument(
        "--top",
        type=within(TOP_PLACES),
        default=3,
        metavar="N",
        help="the table's chance of a top-N finish (default: %(default)s)",
    )


def run(options: argparse.Namespace) -> None:
    suffix = options.report and report_suffix(options.report)
    tournament = with_model(with_rules(load(options), options), options)
    followed = player_named(tournament, options.stakes) if options.stakes else None
    details = options.scores or options.stakes is not None or bool(suffix)
    request = Request(
        ForecastJob(
            tournament, options.trials, options.seed, EVERY_QUESTION if details else frozenset()
        ),
        what_if=_what_if(tournament, options.what_if),
        timeline=options.timeline,
        ways_for=tuple(player_named(tournament, name) for name in options.way),
    )
    cache = ForecastCache()
    briefing = finish(briefings(request, cache, options.threads))
    if suffix:
        whole = finish(briefings(for_report(request), cache, options.threads))
        save_report(article(whole, followed, options.top), options.report, suffix)
    further = _further(briefing, followed, options)
    if options.format == "markdown":
        print(markdown_post(article(briefing, top=options.top), further), end="")
        return
    data = forecast_data(briefing) | provenance(options.seed, options.trials)
    show(Report(data, _records(briefing), _page(briefing, further, options.top)), options.format)


def _what_if(tournament: Tournament, suppositions: list[str]) -> dict[int, Result]:
    results: dict[int, Result] = {}
    for text in suppositions:
        match = re.fullmatch(r"(?:(\d+):)?(.+?)=(=|[^=]+)", text)
        if not match or not (outcome := parse_outcome(match[3])):
            raise InputError(f"--what-if takes NAME=SCORE or ROUND:NAME=SCORE, not '{text}'.")
        player = player_named(tournament, match[2])
        theirs = [i for i in tournament.games_of[player] if i not in results]
        games = [i for i in open_games(tournament) if i in theirs]
        if match[1]:
            games = [i for i in (*games, *theirs) if tournament.games[i].round == int(match[1])]
        if not games:
            when = f"in round {match[1]}" if match[1] else "left"
            raise InputError(f"{tournament.players[player].name} has no game {when} for '{text}'.")
        results[games[0]] = tournament.games[games[0]].result_giving(player, outcome)
    return results


def _further(
    briefing: Briefing, followed: int | None, options: argparse.Namespace
) -> list[sections.Section]:
    forecast = briefing.forecast
    further = sections.last_round_section(briefing)
    if options.stakes is not None:
        further += sections.stakes_section(
            forecast, forecast.order[0] if followed is None else followed
        )
    if options.scores:
        further += sections.scores_section(forecast, forecast.order)
    return further + sections.ways_sections(briefing) + sections.timeline_section(briefing)


def _page(briefing: Briefing, further: list[sections.Section], top: int) -> list[str | Table]:
    forecast, real = briefing.forecast, briefing.request.job.tournament

    def printed(some: list[sections.Section]) -> list[str | Table]:
        return [part for section in some for part in ("", section.title, *section.parts)]

    return [
        f"{real.name}, {stage_in_words(real)}",
        *printed(sections.what_if_section(briefing)),
        "",
        headline(forecast),
        sections.chances_table(briefing, top),
        *sections.method_lines(forecast),
        *printed(further),
    ]


def _records(briefing: Briefing) -> Table:
    forecast, real = briefing.forecast, briefing.real
    players, points = forecast.tournament.players, standings(forecast.tournament).points
    header = ["name", "rating", "points", "win", "win_low", "win_high", "status", "expected_points"]
    header += [f"place_{number + 1}" for number in range(len(players))]
    return Table(
        header + ["real_win"] * bool(real),
        [
            [
                players[p].name,
                players[p].rating,
                points[p],
                forecast.win[p],
                *forecast.interval(p),
                forecast.statuses[p].value,
                forecast.expected_points[p],
                *forecast.places[p].tolist(),
                *([real.win[p]] if real else []),
            ]
            for p in forecast.order
        ],
    )

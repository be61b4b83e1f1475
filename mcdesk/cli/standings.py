"""mcdesk standings"""

import argparse

from mcdesk.cli.options import add_format
from mcdesk.cli.output import Report, show
from mcdesk.cli.source import add_source, load
from mcdesk.cli.tournament_options import add_rules, player_named, with_rules
from mcdesk.errors import InputError
from mcdesk.formats.report.data import standings_data
from mcdesk.formats.report.phrases import stage_in_words
from mcdesk.formats.report.sections import standings_table
from mcdesk.formats.table import Table
from mcdesk.tournament.ranking.reasons import why_above
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.tournament import Tournament


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    add_rules(parser)
    parser.add_argument("--why", nargs=2, metavar="NAME", help="why one is above the other")
    add_format(parser)


def run(options: argparse.Namespace) -> None:
    tournament = with_rules(load(options), options)
    data = standings_data(tournament)
    page: list[str | Table] = [f"{tournament.name}, {stage_in_words(tournament)}"]
    page.append(standings_table(tournament))
    if options.why:
        one, other = (player_named(tournament, name) for name in options.why)
        if one == other:
            raise InputError("--why needs two different players.")
        data["why"] = reasons = why_above(tournament, one, other)
        page += reasons
    show(Report(data, _records(tournament), page), options.format)


def _records(tournament: Tournament) -> Table:
    table = standings(tournament)
    return Table(
        ["rank", "name", "rating", "points", *(tiebreak.value for tiebreak in table.tiebreaks)],
        [
            [
                table.ranks[p],
                tournament.players[p].name,
                tournament.players[p].rating,
                table.points[p],
                *(values[p] for values in table.tiebreaks.values()),
            ]
            for p in table.order
        ],
    )

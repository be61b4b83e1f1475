"""mcdesk standings"""

import argparse

from mcdesk.cli.flags.common import add_format
from mcdesk.cli.flags.goals import add_goals, with_goals
from mcdesk.cli.flags.source import add_source, load
from mcdesk.cli.flags.tournament import add_look_back, looked_back, player_named
from mcdesk.cli.output import Report, show
from mcdesk.errors import InputError
from mcdesk.formats.report.data.standings import standings_data, standings_records
from mcdesk.formats.report.goals.notes import notes_so_far
from mcdesk.formats.report.phrases import event_in_words, look_back_in_words
from mcdesk.formats.report.player_tables import standings_table
from mcdesk.formats.table import Table
from mcdesk.tournament.ranking.reasons import why_above
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.wording import say
from mcdesk.wording.language import in_english


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    add_look_back(parser)
    add_goals(parser, with_chances=False)
    parser.add_argument("--why", nargs=2, metavar="NAME", help=say("why one is above the other"))
    add_format(parser)


def run(options: argparse.Namespace) -> None:
    tournament, after_round = looked_back(with_goals(load(options), options), options.after_round)
    if not tournament.system.has_standings:
        raise InputError(tournament.obstacle)
    table = standings_table(tournament)
    with in_english():
        data = standings_data(tournament, after_round)
    page: list[str | Table] = [event_in_words(tournament)]
    page += [] if after_round is None else [look_back_in_words(tournament, after_round)]
    page += [table, *filter(None, [table.note]), *applied_rules(tournament).notes]
    page += notes_so_far(tournament)
    if options.why:
        one, other = (player_named(tournament, name) for name in options.why)
        if one == other:
            raise InputError(say("--why needs two different players."))
        page += ["", *why_above(tournament, one, other)]
        with in_english():
            data["why"] = why_above(tournament, one, other)
    show(Report(data, standings_records(tournament, after_round), page), options.format)

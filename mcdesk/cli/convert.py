"""mcdesk convert"""

import argparse
from dataclasses import replace
from pathlib import Path

from mcdesk.cli.output import warn
from mcdesk.cli.source import add_source, load
from mcdesk.cli.tournament_options import add_preset
from mcdesk.errors import InputError
from mcdesk.formats.export.kinds import export, kind_of
from mcdesk.formats.files import write_atomically
from mcdesk.tournament.rules import PRESETS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument(
        "out", type=Path, metavar="OUT", help="ends in .mcdesk, .csv, .pgn, .trf or .xlsx"
    )
    add_preset(parser)


def run(options: argparse.Namespace) -> None:
    kind = kind_of(options.out)
    tournament = load(options)
    if options.file and options.out.exists() and options.out.samefile(options.file):
        raise InputError(f"That would replace {options.file.name} itself. Choose another name.")
    if options.rules:
        tournament = replace(tournament, rules=PRESETS[options.rules])
    data, losses = export(tournament, kind)
    write_atomically(options.out, data)
    if losses:
        warn(f"Not held by {options.out.name}, and so lost: {'; '.join(losses)}.")

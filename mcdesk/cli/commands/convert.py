"""mcdesk convert"""

import argparse
import contextlib
from pathlib import Path

from mcdesk.cli.flags.source import add_source, load
from mcdesk.cli.output import warn
from mcdesk.errors import InputError
from mcdesk.formats.export.kinds import export, kind_of
from mcdesk.formats.files import check_output, read_bytes, write_atomically
from mcdesk.formats.pgn.moves import has_moves
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument(
        "out", type=Path, metavar="OUT", help=say("ends in .mcdesk, .csv, .pgn, .trf or .xlsx")
    )


def run(options: argparse.Namespace) -> None:
    check_target(options.out, options.file)
    save_as(load(options), options.out)


def check_target(path: Path, source: Path | None) -> None:
    """Before any work is done."""
    check_output(path, source)
    kind_of(path)


def save_as(tournament: Tournament, path: Path) -> None:
    data, notices = export(tournament, kind_of(path))
    had_moves = False
    with contextlib.suppress(InputError):  # most often, there is no such file yet
        had_moves = path.suffix.lower() == ".pgn" and has_moves(read_bytes(path))
    write_atomically(path, data)
    if had_moves:
        warn(say("{name} had moves, and is replaced by a file without any.", name=path.name))
    for notice in notices:
        warn(say("{name}: {notice}", name=path.name, notice=notice))

"""mcdesk pair"""

import argparse
from pathlib import Path

from mcdesk.cli.commands.convert import check_target, save_as
from mcdesk.cli.flags.common import add_format
from mcdesk.cli.flags.source import add_source, load, require_rounds
from mcdesk.cli.output import Report, show
from mcdesk.formats.passages import ColumnKind, ReportColumn, ReportTable
from mcdesk.formats.table import Cell, Table
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.systems.dutch import with_next_round
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, score, shortlist

Board = tuple[int, int | None]  # White, and Black or nobody


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument(
        "--save",
        type=Path,
        metavar="OUT",
        help=say("also save the tournament with its new round, as convert does"),
    )
    add_format(parser)


def run(options: argparse.Namespace) -> None:
    if options.save:
        check_target(options.save, options.file)
    before = load(options)
    require_rounds(before)
    paired = with_next_round(before)
    if options.save:
        save_as(paired, options.save)
    number, players = paired.paired_rounds, paired.players
    boards: list[Board] = [(g.white, g.black) for g in paired.games if g.round == number]
    boards += [(bye.player, None) for bye in paired.byes if bye.round == number and bye.left_over]
    rows: list[list[Cell]] = [
        [board, players[white].name, None if black is None else players[black].name]
        for board, (white, black) in enumerate(boards, start=1)
    ]
    keys = ["board", "white", "black"]
    data = {
        "event": paired.name,
        "round": number,
        "pairings": [dict(zip(keys, row, strict=True)) for row in rows],
    }
    records = Table(["round", *keys], [[number, *row] for row in rows])
    show(Report(data, records, _page(before, number, boards)), options.format)


def _page(before: Tournament, number: int, boards: list[Board]) -> list[str | Table]:
    points, players = standings(before).points, before.players
    columns: dict[ReportColumn, list[Cell]] = {
        ReportColumn("board", say("Board")): [*range(1, len(boards) + 1)]
    }
    for side, (key, title) in enumerate((("white", say("White")), ("black", say("Black")))):
        seats = [board[side] for board in boards]
        names: list[Cell] = [say("bye") if p is None else players[p].name for p in seats]
        columns[ReportColumn(key, title, ColumnKind.WORDS)] = names
        scores: list[Cell] = [None if p is None else score(points[p]) for p in seats]
        columns[ReportColumn(f"{key}_points", say("Points"))] = scores
    seated = {player for board in boards for player in board}
    absent = [player.name for at, player in enumerate(players) if at not in seated]
    return [
        say(
            "{event}, pairings of round {round} of {rounds}",
            event=before.name,
            round=number,
            rounds=before.planned_rounds,
        ),
        ReportTable.of(columns),
        *([say("Not paired: {names}.", names=shortlist(absent, 50))] if absent else []),
        say("Paired by FIDE's Dutch rules. mcdesk is not FIDE-endorsed pairing software."),
    ]

"""mcdesk backtest"""

import argparse
from pathlib import Path

from mcdesk.cli.options import add_format, add_simulation
from mcdesk.cli.output import Report, finish, provenance, show, warn
from mcdesk.cli.tournament_options import add_model, with_model
from mcdesk.formats.events import read_archive
from mcdesk.formats.report.backtest import calibration_table, summary, winner_figures, winners_table
from mcdesk.formats.table import Cell, Table
from mcdesk.tournament.backtest import DEFAULT_TRIALS, Replay, backtests, calibration, log_loss

COLUMNS = ["event", "round", "white", "black", "result", "white_win", "draw", "black_win"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="GAMES.csv", help="games of one or more events")
    add_model(parser)
    add_simulation(parser, DEFAULT_TRIALS)
    add_format(parser)


def run(options: argparse.Namespace) -> None:
    archive = read_archive(options.file)
    for note in archive.notes:
        warn(note)
    events = [with_model(event, options) for event in archive.events]
    backtest = finish(backtests(events, options.trials, options.seed, options.threads))
    rows = [_row(backtest.replays[event], game) for event, game in archive.order]
    winners = {moment: calls for moment, calls in backtest.winners.items() if calls}
    data = {
        "log_loss": log_loss(backtest.games),
        "calibration": [bin._asdict() for bin in calibration(backtest.games)],
        "winner": {
            moment: {
                **winner_figures(calls),
                "calibration": [b._asdict() for b in calibration(calls)],
            }
            for moment, calls in winners.items()
        },
        "games": [dict(zip(COLUMNS, row, strict=True)) for row in rows],
    }
    page: list[str | Table] = [summary(backtest), "", "Calibration of the games' results"]
    page.append(calibration_table(backtest.games))
    if winners:
        page += [
            winners_table(backtest),
            f"Each winner forecast is estimated from {options.trials:,} trials.",
        ]
    report = Report(data | provenance(options.seed, options.trials), Table(COLUMNS, rows), page)
    show(report, options.format)


def _row(replay: Replay, index: int) -> list[Cell]:
    event, game = replay.event, replay.event.games[index]
    names = (event.players[player].name for player in (game.white, game.black))
    result = game.result.value if game.result else None
    return [event.name, game.round, *names, result, *replay.odds[index].tolist()]

"""mcdesk backtest"""

import argparse

from mcdesk.cli.flags.addresses import FileOrAddress, explain_addresses
from mcdesk.cli.flags.common import add_format, add_simulation
from mcdesk.cli.flags.tournament import add_model, add_speed, with_model
from mcdesk.cli.origin import read_origin
from mcdesk.cli.output import Report, finish, provenance, show, warn
from mcdesk.formats.opening.archive import read_archive
from mcdesk.formats.report import backtest as report
from mcdesk.formats.table import Cell, Table
from mcdesk.tournament.backtest.backtest import Backtest, backtests
from mcdesk.tournament.backtest.replay import Goal, Moment, Replay
from mcdesk.tournament.backtest.scoring import Prediction, calibration, favourites, log_loss
from mcdesk.wording import say

COLUMNS = ["event", "round", "white", "black", "result", "white_win", "draw", "black_win"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", action=FileOrAddress, metavar="GAMES.csv", help=say("games of one or more events")
    )
    explain_addresses(parser)
    add_speed(parser)
    add_model(parser)
    add_simulation(parser, None)
    add_format(parser)


def run(options: argparse.Namespace) -> None:
    archive = read_archive(read_origin(options))
    for note in archive.notes:
        warn(note)
    events = [with_model(event, options) for event in archive.events]
    backtest = finish(backtests(events, options.trials, options.seed, options.threads))
    rows = [_row(backtest.replays[event], game) for event, game in archive.order]
    data = {
        **_figures(backtest),
        "groups": [
            {
                "speed": speed.value,
                "level": level and level.value,
                "events": part.done,
                "played": part.played,
                **_figures(part),
            }
            for (speed, level), part in backtest.groups().items()
        ],
        "games": [dict(zip(COLUMNS, row, strict=True)) for row in rows],
        **provenance(options.seed, max(each.trials for each in backtest.replays)),
    }
    show(Report(data, Table(COLUMNS, rows), _page(backtest)), options.format)


def _figures(backtest: Backtest) -> dict[str, object]:
    def at_each_moment(goal: Goal) -> dict[str, object]:
        return {
            moment.value: {
                "events": len(predictions),
                **(report.winner_figures(predictions) if goal is Goal.FIRST_PLACE else {}),
                "favourites": favourites(predictions)._asdict(),
                "calibration": _bins(predictions),
            }
            for moment in Moment
            if (predictions := backtest.places(goal, moment))
        }

    return {
        "log_loss": log_loss(backtest.games),
        "calibration": _bins(backtest.games),
        "winner": at_each_moment(Goal.FIRST_PLACE),
        "top_three": at_each_moment(Goal.TOP_THREE),
    }


def _bins(predictions: list[Prediction]) -> list[dict[str, float]]:
    return [each._asdict() for each in calibration(predictions)]


def _page(backtest: Backtest) -> list[str | Table]:
    page: list[str | Table] = [report.summary(backtest), report.games_table(backtest)]
    page += [say("Calibration of the games' results"), report.calibration_table(backtest.games)]
    for goal in Goal:
        if any(backtest.places(goal, moment) for moment in Moment):
            page += [report.places_summary(backtest, goal), report.favourites_table(backtest, goal)]
            page.append(report.places_calibration_table(backtest, goal))
            if goal is Goal.FIRST_PLACE:
                page.append(report.winners_table(backtest))
    return [*page, report.places_note(backtest)]


def _row(replay: Replay, index: int) -> list[Cell]:
    event, game = replay.event, replay.event.games[index]
    names = (event.players[player].name for player in (game.white, game.black))
    result = game.result.value if game.result else None
    return [event.name, game.round, *names, result, *replay.odds[index].tolist()]

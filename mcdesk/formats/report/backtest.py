"""A backtest's figures, for the terminal and the window."""

import math
from statistics import fmean

from mcdesk.formats.table import Table
from mcdesk.tournament.backtest import Backtest, Call, calibration, log_loss
from mcdesk.wording import counted

MOMENTS = {"start": "At the start", "half_way": "At half-way"}


def summary(backtest: Backtest) -> str:
    games = backtest.games
    return (
        f"Log-loss {log_loss(games):.4f} a game, over {counted(len(games), 'game')} in "
        f"{counted(backtest.done, 'event')}. Lower is better; guessing scores {math.log(3):.4f}."
    )


def winner_figures(calls: list[Call]) -> dict[str, float]:
    return {
        "events": len(calls),
        "log_loss": log_loss(calls),
        "guessing_log_loss": fmean(math.log(len(call.chances)) for call in calls),
        "mean_chance": fmean(call.chance_of_truth for call in calls),
        "favourite_expected": fmean(call.chances.max() for call in calls),
        "favourite_won": fmean(call.happened[call.chances.argmax()] for call in calls),
    }


def winners_table(backtest: Backtest) -> Table:
    figures = {
        MOMENTS[key]: winner_figures(calls) for key, calls in backtest.winners.items() if calls
    }
    rows = [
        ("Finished events", "events", "d"),
        ("Mean chance given to the winner", "mean_chance", ".1%"),
        ("Log-loss on the winner", "log_loss", ".3f"),
        ("The same by guessing", "guessing_log_loss", ".3f"),
        ("The favourite should win", "favourite_expected", ".1%"),
        ("The favourite won", "favourite_won", ".1%"),
    ]
    return Table(
        ["The eventual winner", *figures],
        [
            [title, *(format(f[key], form) for f in figures.values())]
            for title, key, form in rows
            if figures
        ],
    )


def calibration_table(calls: list[Call]) -> Table:
    return Table(
        ["Chance given", "Came true", "Cases"],
        [[f"{b.predicted:.1%}", f"{b.observed:.1%}", f"{b.cases:,}"] for b in calibration(calls)],
    )

"""A backtest's figures, for the terminal and the window."""

import math
from statistics import fmean

from mcdesk.formats.table import Cell, Table
from mcdesk.tournament.backtest.backtest import Backtest
from mcdesk.tournament.backtest.replay import Goal, Level, Moment
from mcdesk.tournament.backtest.scoring import (
    Prediction,
    calibration,
    favourites,
    guessing_log_loss,
    log_loss,
)
from mcdesk.wording import Phrase, decimal, number, phrase, say, say_count

MOMENTS = {Moment.START: phrase("At the start"), Moment.HALF_WAY: phrase("At half-way")}
LEVELS = {
    Level.AMATEUR: phrase("{speed}, under 2000"),
    Level.MASTER: phrase("{speed}, 2000 to 2500"),
    Level.ELITE: phrase("{speed}, over 2500"),
}
FAVOURITES = {
    Goal.FIRST_PLACE: phrase(
        "Of the favourites at the start, {observed} of {cases:,} came first. The model expected "
        "{fewest:,} to {most:,}."
    ),
    Goal.TOP_THREE: phrase(
        "Of the favourites at the start, {observed} of {cases:,} reached the top three. The model "
        "expected {fewest:,} to {most:,}."
    ),
}
FAVOURITES_CELL = phrase("{observed} of {cases:,} ({fewest:,} to {most:,})")
GAMES_NOTE = phrase("Each game is forecast from earlier rounds only.")
WINNER_ROWS = {
    "mean_chance": (phrase("Mean chance given to the winner"), ".1%"),
    "log_loss": (phrase("Log-loss on the winner"), ".3f"),
    "guessing_log_loss": (phrase("The same by guessing"), ".3f"),
}


def summary(backtest: Backtest) -> str:
    return say_count(
        "Log-loss {loss:.4f} in {count:,} game. Lower is better; guessing scores {guess:.4f}.",
        "Log-loss {loss:.4f} a game, over {count:,} games. Lower is better; guessing scores "
        "{guess:.4f}.",
        backtest.played,
        loss=log_loss(backtest.games),
        guess=math.log(3),
    )


def places_summary(backtest: Backtest, goal: Goal) -> str:
    if not (predictions := backtest.places(goal, Moment.START)):
        return say("There is no finished event to test this on.")
    return _about_favourites(FAVOURITES[goal], predictions)


def places_note(backtest: Backtest) -> str:
    trials = [each.trials for each in backtest.replays if each.places]
    if not trials:
        return say("The chances of places are tested on finished events only.")
    meaning = say(
        "The favourites are those of that moment. If the model is right, their count falls in the "
        "range in brackets 19 times in 20."
    )
    if min(trials) < max(trials):
        size = say(
            "Each forecast is estimated from {fewest:,} to {most:,} trials.",
            fewest=min(trials),
            most=max(trials),
        )
    else:
        size = say_count(
            "Each forecast is estimated from {count:,} trial.",
            "Each forecast is estimated from {count:,} trials.",
            trials[0],
        )
    return f"{meaning} {size}"


def winner_note(backtest: Backtest) -> str:
    start, half_way = (backtest.places(Goal.FIRST_PLACE, moment) for moment in Moment)
    if not (start and half_way):
        return ""
    return say(
        "Log-loss on the winner is {start:.2f} at the start and {half_way:.2f} at half-way. Lower "
        "is better; guessing scores {guess:.2f}.",
        start=log_loss(start),
        half_way=log_loss(half_way),
        guess=guessing_log_loss(start),
    )


def winner_figures(predictions: list[Prediction]) -> dict[str, float]:
    favourite = favourites(predictions)
    return {
        "log_loss": log_loss(predictions),
        "guessing_log_loss": guessing_log_loss(predictions),
        "mean_chance": fmean(
            prediction.chances @ prediction.happened for prediction in predictions
        ),
        "favourite_expected": favourite.expected / favourite.cases,
        "favourite_won": favourite.observed / favourite.cases,
    }


def winners_table(backtest: Backtest) -> Table:
    figures = {
        moment: winner_figures(predictions)
        for moment in Moment
        if (predictions := backtest.places(Goal.FIRST_PLACE, moment))
    }
    rows = [
        [say(title), *(number(each[key], form) for each in figures.values())]
        for key, (title, form) in WINNER_ROWS.items()
    ]
    return Table([say("The eventual winner"), *(say(MOMENTS[m]) for m in figures)], rows)


def games_table(backtest: Backtest) -> Table:
    def row(title: str, part: Backtest) -> list[Cell]:
        games = part.games
        drawn = sum(prediction.happened[:, 1].sum() for prediction in games) / part.played
        expected = sum(prediction.chances[:, 1].sum() for prediction in games) / part.played
        draws = say("{drawn:.0%} ({expected:.0%})", drawn=drawn, expected=expected)
        return [
            title,
            number(part.done),
            number(part.played),
            number(log_loss(games), ".3f"),
            draws,
        ]

    return Table(
        [
            say("Speed and level"),
            say("Events"),
            say("Games"),
            say("Log-loss"),
            say("Draws (expected)"),
        ],
        [row(title, part) for title, part in _parts(backtest) if part.played],
    )


def favourites_table(backtest: Backtest, goal: Goal) -> Table:
    def cell(predictions: list[Prediction]) -> str:
        return _about_favourites(FAVOURITES_CELL, predictions) if predictions else ""

    rows = []
    for title, part in _parts(backtest):
        predictions = [part.places(goal, moment) for moment in Moment]
        if events := max(map(len, predictions)):
            rows.append([title, number(events), *map(cell, predictions)])
    return Table([say("Speed and level"), say("Events"), *map(say, MOMENTS.values())], rows)


def calibration_table(predictions: list[Prediction]) -> Table:
    return Table(
        [say("Chance given"), say("Came true"), say("Cases")],
        [
            [number(predicted, ".1%"), number(observed, ".1%"), number(cases)]
            for predicted, observed, cases in calibration(predictions)
        ],
    )


def places_calibration_table(backtest: Backtest, goal: Goal) -> Table:
    """Every player's chance, and not only the favourites'."""
    tables = {moment: calibration_table(backtest.places(goal, moment)) for moment in Moment}
    return Table(
        [say("All players"), *tables[Moment.START].header],
        [[say(MOMENTS[moment]), *row] for moment, table in tables.items() for row in table.rows],
    )


def _about_favourites(sentence: Phrase, predictions: list[Prediction]) -> str:
    counts = favourites(predictions)._asdict()
    return say(sentence, **counts | {"observed": decimal(round(counts["observed"], 1))})


def _parts(backtest: Backtest) -> list[tuple[str, Backtest]]:
    """Each speed and level, after the whole if there are several."""
    parts = [
        (say(LEVELS[level], speed=speed.label), part)
        for (speed, level), part in backtest.groups().items()
        if level
    ]
    return [(say("All"), backtest), *parts] if len(parts) > 1 else parts

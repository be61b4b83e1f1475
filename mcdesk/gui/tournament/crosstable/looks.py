"""What each cell shows, before any painting."""

from enum import Enum, auto
from typing import NamedTuple

from mcdesk.formats.report.sections import margin_text
from mcdesk.gui.tournament.crosstable.columns import Fact
from mcdesk.gui.tournament.forecaster import Forecaster
from mcdesk.gui.tournament.viewpoint import Viewpoint
from mcdesk.tournament.forecast.proofs import Status
from mcdesk.tournament.game import Bye
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.rules import TieBreak
from mcdesk.wording import decimal, percent, percentage_points, score


class Tone(Enum):
    PLAIN = auto()
    STRONG = auto()
    MUTED = auto()
    GOOD = auto()
    BAD = auto()


class Ground(Enum):
    FIGURE = auto()
    NAME = auto()
    GAME = auto()
    NO_GAME = auto()


class Look(NamedTuple):
    text: str = ""
    aside: str = ""  # smaller: the opponent and colour, or the sampling error
    tone: Tone = Tone.PLAIN
    faint: bool = False  # not counted, or not up to date
    supposed: bool = False
    struck: bool = False
    bar: float | None = None
    exact: bool = False
    ground: Ground = Ground.FIGURE


TONES = {
    Outcome.WIN: Tone.GOOD,
    Outcome.FORFEIT_WIN: Tone.GOOD,
    Outcome.LOSS: Tone.BAD,
    Outcome.FORFEIT_LOSS: Tone.BAD,
}


def game_look(viewpoint: Viewpoint, index: int, player: int, opponent_number: int | None) -> Look:
    counted = viewpoint.counted.get(index)
    game = counted if counted and counted.result else viewpoint.document.tournament.games[index]
    outcome = game.outcome(player)
    colour = ("w" if player == game.white else "b") if game.colours_known else ""
    aside = f"{opponent_number}{colour}" if opponent_number else "" if outcome else colour
    return Look(
        text=outcome.value if outcome else "",
        aside=aside,
        tone=TONES.get(outcome, Tone.PLAIN) if outcome else Tone.PLAIN,
        faint=counted is None
        or (outcome is not None and viewpoint.shown.games[index].result is None),
        supposed=index in viewpoint.pins,
        struck=counted is None,
        ground=Ground.GAME,
    )


def bye_look(viewpoint: Viewpoint, bye: Bye) -> Look:
    return Look(bye.award.value, "bye", faint=bye not in viewpoint.shown.byes)


def standing_look(viewpoint: Viewpoint, column: Fact | TieBreak, player: int) -> Look:
    table, person = viewpoint.standings, viewpoint.shown.players[player]
    match column:
        case Fact.NAME:
            return Look(person.name, struck=person.withdrawn, ground=Ground.NAME)
        case Fact.RATING:
            return Look(str(person.rating or "–"), tone=Tone.MUTED)
        case Fact.POINTS:
            return Look(score(table.points[player]), tone=Tone.STRONG)
        case TieBreak():
            return Look(decimal(table.tiebreaks[column][player]), tone=Tone.MUTED)
        case _:
            rank = table.ranks[player]
            return Look(f"{rank}{'=' * (table.ranks.count(rank) > 1)}")


def chance_look(forecaster: Forecaster, player: int) -> Look:
    forecast = forecaster.forecast
    if not forecast:
        return Look()
    status = forecast.statuses[player]
    if status is Status.ELIMINATED:
        return Look("0%", "out", Tone.MUTED, faint=forecaster.stale, bar=0.0)
    aside = "✓" if status is Status.CLINCHED else margin_text(forecast, player) or "exact"
    return Look(
        forecast.win_text(player),
        aside,
        Tone.STRONG,
        faint=forecaster.stale,
        bar=forecast.win[player],
        exact=forecast.is_certain(player),
    )


def change_look(forecaster: Forecaster, player: int) -> Look:
    outlook = forecaster.outlook
    if not outlook or not outlook.baseline or forecaster.stale:
        return Look()
    change = outlook.forecast.win[player] - outlook.baseline.win[player]
    return Look(percentage_points(change), tone=Tone.GOOD if change > 0 else Tone.BAD)


def chance_details(forecaster: Forecaster, player: int) -> str:
    forecast = forecaster.forecast
    if not forecast:
        return forecaster.obstacle or ""
    if forecast.statuses[player] is not Status.OPEN:
        return (
            f"{forecast.statuses[player].value.capitalize()}: proven for any results over the board"
        )
    if forecast.exact:
        return f"{forecast.win_text(player)}, exact for this model"
    low, high = forecast.interval(player)
    return (
        f"{percent(forecast.win[player])}, estimated. 95% interval: {low:.3%} to {high:.3%}.\n"
        "That covers the sampling only, not the model's own error."
    )

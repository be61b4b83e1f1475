"""What each cell shows, before any painting."""

from enum import Enum, auto
from typing import NamedTuple

from mcdesk.formats.report.sections import margin_text
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.gui.tournament.state.snapshot import Scene, Snapshot
from mcdesk.tournament.forecast.forecast import Status
from mcdesk.tournament.game import Bye
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.rules import TieBreak
from mcdesk.wording import decimal, percent, percentage_points, say, score


class Tone(Enum):
    PLAIN = auto()
    STRONG = auto()
    MUTED = auto()
    GOOD = auto()
    BAD = auto()


class CellKind(Enum):
    FIGURE = auto()
    NAME = auto()
    GAME = auto()
    NO_GAME = auto()


class CellContent(NamedTuple):
    text: str = ""
    aside: str = ""  # smaller: the opponent and colour, or the sampling error
    tone: Tone = Tone.PLAIN
    faint: bool = False  # not counted, or not up to date
    supposed: bool = False
    struck: bool = False
    bar: float | None = None
    exact: bool = False
    kind: CellKind = CellKind.FIGURE


TONES: dict[Outcome | None, Tone] = {
    Outcome.WIN: Tone.GOOD,
    Outcome.FORFEIT_WIN: Tone.GOOD,
    Outcome.LOSS: Tone.BAD,
    Outcome.FORFEIT_LOSS: Tone.BAD,
}


def game_cell(scene: Scene, index: int, player: int, opponent_row: int | None) -> CellContent:
    """In a look back, a later result is still there, but faint."""
    counted, present = scene.counted.get(index), scene.present.games[scene.index_in_present[index]]
    game = counted if counted and counted.result else present
    outcome, aside = game.outcome(player), str(opponent_row or "")
    if game.colours_known and (opponent_row or not outcome):
        is_white = player == game.white
        aside = say("{row}w", row=aside) if is_white else say("{row}b", row=aside)
    return CellContent(
        text=outcome.value if outcome else "",
        aside=aside,
        tone=TONES.get(outcome, Tone.PLAIN),
        faint=counted is None or (outcome is not None and scene.shown.games[index].result is None),
        supposed=index in scene.supposed,
        struck=counted is None,
        kind=CellKind.GAME,
    )


def bye_cell(bye: Bye) -> CellContent:
    return CellContent(bye.award.value, say("bye"), faint=bye.to_come)


def standing_cell(scene: Scene, column: PlayerColumn | TieBreak, player: int) -> CellContent:
    table, person = scene.standings, scene.shown.players[player]
    match column:
        case PlayerColumn.NAME:
            return CellContent(person.name, struck=person.withdrawn, kind=CellKind.NAME)
        case PlayerColumn.RATING:
            return CellContent(str(person.rating or "–"), tone=Tone.MUTED)
        case PlayerColumn.POINTS:
            return CellContent(score(table.points[player]), tone=Tone.STRONG)
        case TieBreak():
            return CellContent(decimal(table.tiebreaks[column][player]), tone=Tone.MUTED)
        case _:
            rank = table.ranks[player]
            return CellContent(f"{rank}{'=' * (table.ranks.count(rank) > 1)}")


def chance_cell(snapshot: Snapshot, player: int) -> CellContent:
    if not (forecast := snapshot.forecast):
        return CellContent()
    status, text = forecast.statuses[player], forecast.win_text(player)
    if status is Status.ELIMINATED:
        return CellContent(text, say("out"), Tone.MUTED, faint=snapshot.stale, bar=0.0)
    return CellContent(
        text,
        "✓" if status is Status.CLINCHED else margin_text(forecast, player) or say("exact"),
        Tone.STRONG,
        faint=snapshot.stale,
        bar=forecast.win[player],
        exact=forecast.is_certain(player),
    )


def change_cell(snapshot: Snapshot, player: int) -> CellContent:
    briefing = snapshot.briefing
    if not briefing or not briefing.baseline or snapshot.stale:
        return CellContent()
    change = briefing.forecast.win[player] - briefing.baseline.win[player]
    return CellContent(percentage_points(change), tone=Tone.GOOD if change > 0 else Tone.BAD)


def chance_details(snapshot: Snapshot, player: int) -> str:
    if not (forecast := snapshot.forecast):
        return snapshot.scene.obstacle or ""
    if forecast.statuses[player] is Status.CLINCHED:
        return say("Certain to win: this is proven for any results over the board.")
    if forecast.statuses[player] is Status.ELIMINATED:
        return say("Cannot win any more: this is proven for any results over the board.")
    if forecast.exact:
        return say("{chance}, exact for this model.", chance=forecast.win_text(player))
    low, high = forecast.interval(player)
    return say(
        "{chance}, estimated. The 95% interval runs from {low:.3%} to {high:.3%}.\n"
        "That covers the sampling only, not the model's own error.",
        chance=percent(forecast.win[player]),
        low=low,
        high=high,
    )

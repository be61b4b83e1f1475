"""What each cell shows, before any painting."""

from enum import Enum, auto
from typing import NamedTuple

from mcdesk.formats.report.goals.columns import GoalColumn
from mcdesk.formats.report.phrases import status_in_words
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.game import Bye
from mcdesk.tournament.questions.next_opponents import next_opponents
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.wording import decimal, percentage_points, say, say_count, score

MOST_OPPONENTS = 5
FIGURE_SPACE = "\u2007"


class Tone(Enum):
    PLAIN = auto()
    STRONG = auto()
    MUTED = auto()
    GOOD = auto()
    BAD = auto()


class CellKind(Enum):
    FIGURE = auto()
    NAME = auto()
    POINTS = auto()
    GAME = auto()
    NO_GAME = auto()


class CellContent(NamedTuple):
    text: str = ""
    aside: str = ""  # smaller: the opponent and colour, the games, or a status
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


def game_cell(
    scene: TournamentScene, index: int, player: int, opponent_number: int | None
) -> CellContent:
    """In a look back, a later result is still there, but faint."""
    counted, at = scene.counted.get(index), scene.index_in_present[index]
    present = scene.shown.games[index] if at is None else scene.present.games[at]
    game = counted if counted and counted.result else present
    outcome, aside = game.outcome(player), str(opponent_number or "")
    if game.colours_known and (opponent_number or not outcome):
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


def bye_cell(scene: TournamentScene, bye: Bye, *, is_labelled: bool) -> CellContent:
    """It is faint until the table counts it."""
    is_to_come = bye.to_come or bye.round in scene.shown.unpaired_rounds
    return CellContent(bye.award.value, say("bye") if is_labelled else "", faint=is_to_come)


def bye_details(bye: Bye) -> str:
    if bye.left_over:
        return say("Left over by the pairing, for a score of {award}", award=bye.award.value)
    if bye.award in (Outcome.LOSS, Outcome.FORFEIT_LOSS):
        return say("Absent")
    return say("A bye, for a score of {award}", award=bye.award.value)


def unpaired_details(snapshot: Snapshot, player: int, number: int) -> str:
    forecast, tournament = snapshot.forecast, snapshot.scene.shown
    lines = [say("Not paired yet. Type = for a half-point bye, or 0 for an absence.")]
    is_next = number == tournament.unpaired_rounds.start
    if is_next and forecast and forecast.odds and not snapshot.stale:
        lines.append(say("Likely opponents, in simulated pairings:"))
        for opponent, chance in next_opponents(forecast, player)[:MOST_OPPONENTS]:
            name = say("No game") if opponent is None else tournament.short_names[opponent]
            lines.append(f"  {forecast.chance_text(chance)}  {name}")
    return "\n".join(lines)


def standing_cell(snapshot: Snapshot, column: PlayerColumn | TieBreak, player: int) -> CellContent:
    table, person = snapshot.standings, snapshot.scene.shown.players[player]
    faint = snapshot.ranked is not snapshot.scene
    match column:
        case PlayerColumn.NAME:
            return CellContent(person.name, struck=person.withdrawn, kind=CellKind.NAME)
        case PlayerColumn.RATING:
            return CellContent(str(person.rating or "–"), tone=Tone.MUTED)
        case PlayerColumn.POINTS:
            points, games = score(table.points[player]), _games_aside(snapshot, player)
            return CellContent(points, games, Tone.STRONG, faint, kind=CellKind.POINTS)
        case TieBreak():
            text = decimal(table.tiebreaks[column][player]) if column in table.tiebreaks else ""
            return CellContent(text, tone=Tone.MUTED, faint=faint)
        case _:
            rank = table.ranks[player]
            return CellContent(f"{rank}{'=' * (table.ranks.count(rank) > 1)}", faint=faint)


def _games_aside(snapshot: Snapshot, player: int) -> str:
    """In the cell of the points, since a column of its own would come and go with every round."""
    table, rules = snapshot.standings, snapshot.scene.shown.rules
    if not table.games_differ:
        return ""
    is_the_most_possible = rules.scoring.win == 1 and not rules.stages
    games = table.games[player]
    padding = FIGURE_SPACE * (len(str(table.most_games)) - len(str(games)))
    return (f"/{games}" if is_the_most_possible else f" ({games})") + padding


def points_details(snapshot: Snapshot, player: int) -> str:
    return say_count(
        "{points} from {count} game, counting forfeits and byes that score",
        "{points} from {count} games, counting forfeits and byes that score",
        snapshot.standings.games[player],
        points=score(snapshot.standings.points[player]),
    )


def rank_details(snapshot: Snapshot, player: int) -> str:
    """With every tie-break, since their columns may have given way."""
    lines = [
        say("{tiebreak}: {value}", tiebreak=tiebreak.title, value=decimal(values[player]))
        for tiebreak, values in snapshot.standings.tiebreaks.items()
    ]
    return "\n".join([*lines, say("Double-click to see why")])


def chance_cell(snapshot: Snapshot, player: int) -> CellContent:
    if not (forecast := snapshot.forecast):
        return CellContent()
    text, status = forecast.win_text(player), status_in_words(forecast, player)
    if forecast.statuses[player] is Status.ELIMINATED:
        return CellContent(text, status, Tone.MUTED, faint=snapshot.stale, bar=0.0)
    return CellContent(
        text,
        status,
        Tone.STRONG,
        faint=snapshot.stale,
        bar=forecast.win[player],
        exact=forecast.is_certain(player),
    )


def goal_cell(snapshot: Snapshot, column: GoalColumn, player: int) -> CellContent:
    if not (forecast := snapshot.forecast):
        return CellContent()
    tone = Tone.PLAIN if column.value(forecast, player) else Tone.MUTED
    return CellContent(column.text(forecast, player), tone=tone, faint=snapshot.stale)


def change_cell(snapshot: Snapshot, player: int) -> CellContent:
    briefing = snapshot.briefing
    if not briefing or not briefing.baseline or snapshot.stale:
        return CellContent()
    change = briefing.forecast.win[player] - briefing.baseline.win[player]
    return CellContent(percentage_points(change), tone=Tone.GOOD if change > 0 else Tone.BAD)


def chance_details(snapshot: Snapshot, player: int) -> str:
    if not (briefing := snapshot.briefing):
        return snapshot.obstacle or ""
    needs = [] if snapshot.stale else briefing.clinching.of(player)
    return "\n".join([_kind_of_chance(briefing.forecast, player), *needs])


def _kind_of_chance(forecast: Forecast, player: int) -> str:
    status, chance = forecast.statuses[player], forecast.win_text(player)
    if forecast.is_final and status is not Status.OPEN:
        return say("Every game is over.")
    if status is Status.CLINCHED:
        return say("Certain to win: this is proven for any results over the board.")
    if status is Status.ELIMINATED and forecast.tournament.players[player].withdrawn:
        return say("Withdrawn, and cannot win any more.")
    if status is Status.ELIMINATED:
        return say("Cannot win any more: this is proven for any results over the board.")
    if forecast.exact:
        return say(
            "{chance}, with no sampling error: every outcome is weighed.\n"
            "It is still a chance, and only as good as the model's odds.",
            chance=chance,
        )
    low, high = forecast.interval(player)
    return say(
        "{chance}, estimated. The 95% interval runs from {low:.3%} to {high:.3%}.\n"
        "That covers the sampling only, not the model's own error.",
        chance=chance,
        low=low,
        high=high,
    )

"""The card with what each result of the next round would do to the contenders' chances."""

from typing import NamedTuple

from mcdesk.formats.cards.canvas import CardCanvas, NothingToShowError
from mcdesk.formats.cards.method import method_notes
from mcdesk.formats.pictures.shapes import Anchor, Area, Label
from mcdesk.formats.pictures.typeface import text_width
from mcdesk.formats.report.phrases import OUTCOME_HEADINGS
from mcdesk.formats.report.stakes import chance_after, stakes_title
from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.questions.stakes import Branch, stakes
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count

LEAST_CHANCE = 0.005  # after their best result, for a player to get a row
LEAST_WITHOUT_A_GAME = 0.1
ONE_LINE, TWO_LINES, LOOSE = 1.5, 2.3, 4.0  # a row's height, in sizes of the text


class _Row(NamedTuple):
    player: int
    game: int | None
    after: dict[Outcome, Branch]


def title(briefing: Briefing) -> str:
    tournament, rows = briefing.forecast.tournament, _rows(briefing.forecast)
    return stakes_title(tournament, (tournament.games[r.game] for r in rows if r.game is not None))


def draw(canvas: CardCanvas, briefing: Briefing) -> None:
    forecast, area, size, small = briefing.forecast, canvas.area, canvas.size, canvas.small
    if not (rows := _rows(forecast)):
        raise NothingToShowError(_why_nothing(forecast))
    lead = say("The chance of first place, by the result of the next game")
    if forecast.tournament.bracket.rounds == 1:
        lead = say("The chance to win the match, by the next game's result")
    canvas.write(Label(area.left, area.top + small / 4, lead, small, canvas.inks.text), area.width)
    room = (area.height - 2.7 * small) / size
    fitting_rows = int(room / (ONE_LINE if canvas.is_wide else TWO_LINES))
    if (more := len(rows) - fitting_rows) > 0:
        canvas.notes.append(say_count("{count:,} more player.", "{count:,} more players.", more))
    rows = rows[:fitting_rows]
    top, pitch = canvas.rows_in(area, 2.7 * small, len(rows), LOOSE)
    outcomes = [
        outcome for outcome in OUTCOME_HEADINGS if any(outcome in row.after for row in rows)
    ]
    column = min((0.45 + 0.05 * len(outcomes)) * area.width / (len(outcomes) + 1), 4.4 * size)
    lefts = [area.right - column * count for count in range(len(outcomes) + 1, 0, -1)]
    for left, heading in zip(
        lefts, [say("Now"), *(say(OUTCOME_HEADINGS[o]) for o in outcomes)], strict=True
    ):
        fitting = min(small, 0.92 * column / text_width(heading, 1))
        canvas.write(
            Label(left + column, top - 0.8 * small, heading, fitting, canvas.inks.muted, Anchor.END)
        )
    highest = max((b.win[row.player] for row in rows for b in row.after.values()), default=1)
    canvas.rule(area.left, area.right, top)
    for number, row in enumerate(rows):
        line = Area(area.left, top + number * pitch, area.right, top + (number + 1) * pitch)
        canvas.rule(line.left, line.right, line.bottom)
        _draw_names(canvas, line._replace(right=lefts[0]), forecast, row)
        now = forecast.win_text(row.player)
        y, room = line.middle - 0.12 * size, column - 0.4 * size
        canvas.write(Label(lefts[1], y, now, size, canvas.inks.muted, Anchor.END), room)
        for left, outcome in zip(lefts[1:], outcomes, strict=True):
            if row.game is not None and (branch := row.after.get(outcome)):
                text, right = chance_after(briefing, row.game, branch, row.player), left + column
                canvas.write(Label(right, y, text, size, canvas.inks.text, Anchor.END, True), room)
                length = room * branch.win[row.player] / highest
                below = Area(right - length, y + 0.52 * size, right, y + 0.7 * size)
                canvas.bar(below, 1, row.player)
    if Outcome.ARMAGEDDON_WIN in outcomes:
        canvas.notes.append(say("Drawn+ and Drawn−: with the Armageddon won or lost."))
    canvas.notes += method_notes(forecast)


def _rows(forecast: Forecast) -> list[_Row]:
    """From the favourite down, each with their first game."""
    rows: dict[int, _Row] = {}
    games = forecast.tournament.games
    for stake in sorted(
        stakes(forecast), key=lambda each: (games[each.game].round or 0, each.game)
    ):
        game = games[stake.game]
        for player in (game.white, game.black):
            is_white = player == game.white
            after = {(b.result.white if is_white else b.result.black): b for b in stake.branches}
            is_open = forecast.statuses[player] is Status.OPEN
            if is_open and max(branch.win[player] for branch in stake.branches) >= LEAST_CHANCE:
                rows.setdefault(player, _Row(player, stake.game, after))
    for player in forecast.order if rows else ():
        if forecast.win[player] >= LEAST_WITHOUT_A_GAME:
            rows.setdefault(player, _Row(player, None, {}))
    return [rows[player] for player in forecast.order if player in rows]


def _why_nothing(forecast: Forecast) -> str:
    if Status.CLINCHED in forecast.statuses:
        return say("First place is decided.")
    if unpaired := forecast.tournament.unpaired_rounds:
        return say("Round {round} is not paired yet.", round=unpaired[0])
    if forecast.odds:
        return say("No contender has a game left in this round.")
    return say("No game is left to play.")


def _draw_names(canvas: CardCanvas, area: Area, forecast: Forecast, row: _Row) -> None:
    names, size, small = forecast.tournament.short_names, canvas.size, canvas.small
    against = _against(forecast.tournament, row)
    name = Label(area.left, area.middle, names[row.player], size, canvas.inks.text, bold=True)
    aside = Label(area.left, area.middle + 0.58 * size, against, small, canvas.inks.muted)
    if area.height >= TWO_LINES * size:
        canvas.write(name._replace(y=area.middle - 0.42 * size), area.width)
        canvas.write(aside, area.width)
    else:
        room = max(area.width - text_width(against, small) - size / 3, 0.45 * area.width)
        x = area.left + canvas.write(name, room) + size / 3
        canvas.write(aside._replace(x=x, y=area.middle + 0.35 * (size - small)), area.right - x)


def _against(tournament: Tournament, row: _Row) -> str:
    if row.game is None:
        return say("no game left in this round")
    game = tournament.games[row.game]
    opponent = tournament.short_names[game.opponent(row.player)]
    if not game.colours_known:
        return say("against {name}", name=opponent)
    if row.player == game.white:
        return say("White against {name}", name=opponent)
    return say("Black against {name}", name=opponent)

"""The card with the standings, and a bar for each player's chance."""

from collections.abc import Sequence
from itertools import pairwise

from mcdesk.formats.cards.canvas import CardCanvas
from mcdesk.formats.cards.method import method_notes
from mcdesk.formats.cards.rows import HEADING, CardColumn, RowsOfPlayers, draw_rows
from mcdesk.formats.report.article import about_the_rest
from mcdesk.formats.report.knockouts import furthest_round
from mcdesk.formats.report.phrases import change_in_words
from mcdesk.formats.report.player_tables import by_standing
from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.matches import matches
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.ranking.standings import Standings, standings
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.withdrawals import is_over
from mcdesk.wording import decimal, percentage_points, say, say_count, score

FAVOURITES = 3  # who get a row wherever they stand
TIGHT, USUAL = 1.16, 1.38  # a row's height in sizes of the text: for a whole field, and for its top


def draw(canvas: CardCanvas, briefing: Briefing) -> None:
    forecast, area = briefing.forecast, canvas.area
    tournament, table = forecast.tournament, standings(forecast.tournament)
    is_final = is_over(tournament) and table.ranks.count(1) == 1
    order = by_standing(forecast, table)
    if tournament.bracket.rounds > 1 and not is_final:
        order = [player for player in order if forecast.statuses[player] is not Status.ELIMINATED]
    lines = (area.height - HEADING * canvas.small) / canvas.size
    sides = 2 if canvas.is_wide and int(lines / TIGHT) < len(order) <= 2 * int(lines / TIGHT) else 1
    fits = len(order) <= sides * int(lines / TIGHT)
    shown = order if fits else _foremost(forecast, order, int(lines / USUAL))
    if is_final:
        content = _final_table(canvas, forecast, table, shown)
    else:
        content = _chances_table(canvas, briefing, table, shown, has_change=sides == 1)
    rows, between = -(-len(shown) // sides), canvas.size * 1.2
    width = (area.width - between * (sides - 1)) / sides
    for side in range(sides):
        left = area.left + side * (width + between)
        part = area._replace(left=left, right=left + width)
        draw_rows(canvas, part, tournament, content, shown[side * rows :][:rows], rows)
    if (
        tournament.bracket.rounds == 1
        and tournament.latest_round > matches(tournament)[0][0].length
    ):
        canvas.notes.append(say("Scores include tie-break games."))
    rest = [player for player in order if player not in shown]
    if rest and is_final:
        more = len(rest)
        canvas.notes.append(say_count("{count:,} more player.", "{count:,} more players.", more))
    elif rest:
        canvas.notes.append(about_the_rest(forecast, rest))
    canvas.notes += [] if is_final else method_notes(forecast)


def _foremost(forecast: Forecast, order: Sequence[int], rows: int) -> list[int]:
    favourites = [player for player in forecast.order[:FAVOURITES] if forecast.win[player]]
    kept = [*dict.fromkeys([*favourites, *order])][:rows]
    return [player for player in order if player in kept]


def _chances_table(
    canvas: CardCanvas, briefing: Briefing, table: Standings, shown: list[int], *, has_change: bool
) -> RowsOfPlayers:
    forecast, inks, texts = briefing.forecast, canvas.inks, {}
    tournament, out = forecast.tournament, say("out")
    for player in shown:
        texts[player] = forecast.win_text(player), inks.text
        if forecast.statuses[player] is Status.ELIMINATED:
            is_gone = tournament.players[player].withdrawn
            texts[player] = say("withdrawn") if is_gone else out, inks.muted
    if (out, inks.muted) in texts.values():
        canvas.notes.append(say("Out: can no longer win."))
    has_points = tournament.bracket.rounds <= 1 and any(table.points)
    figures = [_points(canvas, table, shown)] if has_points else []
    if has_points and len({table.games[player] for player in shown}) > 1:
        games = {player: (str(table.games[player]), inks.muted) for player in shown}
        figures.insert(0, CardColumn(say("Games"), games, is_minor=True))
    longest = max(forecast.win)
    return RowsOfPlayers(
        _ranks(canvas, table, shown) if has_points and not tournament.system.has_bracket else None,
        figures,
        say("Chance to win"),
        {player: forecast.win[player] / longest for player in shown},
        texts,
        _change(canvas, briefing, shown) if has_change else None,
    )


def _final_table(
    canvas: CardCanvas, forecast: Forecast, table: Standings, shown: list[int]
) -> RowsOfPlayers:
    """Chances would all be 0% or 100%, so the bars show the points."""
    tournament, inks, ranks = forecast.tournament, canvas.inks, _ranks(canvas, table, shown)
    if tournament.bracket.rounds > 1:
        canvas.notes.append(say("Ranked by how far each player went."))
        reached = {p: (furthest_round(tournament, p), inks.muted) for p in shown}
        reached[shown[0]] = say("Winner"), inks.text
        return RowsOfPlayers(ranks, [CardColumn(say("Reached"), reached)], "", {}, {}, None)
    figures = []
    if not tournament.system.has_bracket:
        canvas.notes.append(say("Ranked by points."))
    for tiebreak in _deciding(table, shown)[: 1 + canvas.is_wide]:
        values = table.tiebreaks[tiebreak]
        cells = {player: (decimal(values[player]), inks.muted) for player in shown}
        figures.append(CardColumn(tiebreak.code, cells, is_minor=True))
        canvas.notes.append(
            say("Tie-break {code}: {name}.", code=tiebreak.code, name=tiebreak.title)
        )
    most = max(1.0, *table.points)
    bars = {player: table.points[player] / most for player in shown}
    return RowsOfPlayers(
        ranks, figures, say("Points"), bars, _points(canvas, table, shown).cells, None
    )


def _deciding(table: Standings, shown: list[int]) -> list[TieBreak]:
    """The tie-breaks that put one of them above another, from the top of the table down."""
    deciding = (
        next((each for each, values in table.tiebreaks.items() if values[a] != values[b]), None)
        for a, b in pairwise(shown)
        if table.points[a] == table.points[b]
    )
    return [*dict.fromkeys(filter(None, deciding))]


def _ranks(canvas: CardCanvas, table: Standings, shown: list[int]) -> CardColumn:
    return CardColumn(
        "", {player: (str(table.ranks[player]), canvas.inks.muted) for player in shown}
    )


def _points(canvas: CardCanvas, table: Standings, shown: list[int]) -> CardColumn:
    return CardColumn(say("Points"), {p: (score(table.points[p]), canvas.inks.text) for p in shown})


def _change(canvas: CardCanvas, briefing: Briefing, shown: list[int]) -> CardColumn | None:
    if not (baseline := briefing.baseline):
        return None
    changes = {player: briefing.forecast.win[player] - baseline.win[player] for player in shown}
    cells = {
        player: (percentage_points(change), canvas.inks.good if change > 0 else canvas.inks.bad)
        for player, change in changes.items()
    }
    if not any(text for text, _ in cells.values()):
        return None
    request = briefing.request
    title, _ = change_in_words(request.real_job.tournament, is_what_if=bool(request.what_if))
    canvas.notes.append(say("{heading}: in percentage points.", heading=title))
    return CardColumn(title, cells, is_minor=True)

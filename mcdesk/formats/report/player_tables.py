"""The tables with a row for each player: the standings, and everyone's chances."""

from collections.abc import Mapping, Sequence

from mcdesk.formats.passages import Bar, ColumnKind, Columns, ReportColumn, ReportTable
from mcdesk.formats.pictures.colours import OTHERS
from mcdesk.formats.report.goals.columns import PayOutColumn, goal_columns, list_names
from mcdesk.formats.report.goals.notes import signed
from mcdesk.formats.report.goals.rating_columns import PerformanceColumn, RatingChangeColumn
from mcdesk.formats.report.knockouts import furthest_round, reach_columns
from mcdesk.formats.report.phrases import change_in_words, status_in_words
from mcdesk.tournament.fide.rating_changes import rating_changes
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.ranking.pay_out import is_paid_out, prizes_by_table
from mcdesk.tournament.ranking.standings import Standings, standings
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import is_over
from mcdesk.wording import decimal, number, percentage_points, say, score

LARGEST_WHOLE_FIELD = 40
LEADERS, MOST_ROWS = 15, 24  # of a larger field: what one page has room for
LAST_SIXTEEN = 16
LEAST_CHANCE = 0.005  # that earns a row to someone behind the leaders


def standings_table(tournament: Tournament) -> ReportTable:
    return ReportTable.of(standings_columns(tournament, standings(tournament)))


def standings_columns(tournament: Tournament, table: Standings) -> Columns:
    columns = _as_they_stand(tournament, table, table.order, mark_withdrawn=True)
    if tournament.bracket.rounds > 1:
        reached = [furthest_round(tournament, player) for player in table.order]
        columns[ReportColumn("reached", say("Reached"), ColumnKind.WORDS)] = reached
    for tiebreak, values in table.tiebreaks.items():
        note = say("{code}: {name}.", code=tiebreak.code, name=tiebreak.title)
        column = ReportColumn(tiebreak.value, tiebreak.code, note=note)
        columns[column] = [decimal(values[p]) for p in table.order]
    return columns | _goals_so_far(tournament, table)


def foremost_players(briefing: Briefing, table: Standings, wanted: Sequence[int]) -> set[int]:
    """Everyone, or of a large field the leaders, the favourites and those who are `wanted`."""
    forecast = briefing.forecast
    if len(table.ranks) <= LARGEST_WHOLE_FIELD:
        return set(table.order)
    favourites = [player for player in forecast.order if forecast.win[player] >= LEAST_CHANCE]
    leaders = by_standing(forecast, table)[:LEADERS]
    if forecast.tournament.system.has_bracket:  # which are in the order of their chances
        return {*wanted, *by_standing(forecast, table)[:LAST_SIXTEEN]}
    return {
        *wanted,
        *[*dict.fromkeys([*favourites[: MOST_ROWS // 2], *leaders, *favourites])][:MOST_ROWS],
    }


def by_standing(forecast: Forecast, table: Standings) -> list[int]:
    """In a large field or a bracket, the favourite comes first among those who share a rank."""
    if len(table.ranks) <= LARGEST_WHOLE_FIELD and not forecast.tournament.system.has_bracket:
        return table.order
    return sorted(forecast.order, key=table.ranks.__getitem__)


def chances_table(
    briefing: Briefing,
    table: Standings,
    shown: Sequence[int],
    top: int,
    colours: Mapping[int, str] | None = None,
) -> ReportTable:
    """With `colours`, each row has a bar."""
    forecast = briefing.forecast
    tournament, is_knockout = forecast.tournament, forecast.tournament.bracket.rounds > 1
    columns = _as_they_stand(tournament, table, shown)
    if is_knockout:  # where points decide nothing, and all who are still in share first place
        unwanted = {"points"} if is_over(tournament) else {"points", "rank"}
        columns = {column: cells for column, cells in columns.items() if column.key not in unwanted}
    win = ReportColumn(
        "win", say("Win"), ColumnKind.MAIN_CHANCE, say("Win: chance of first place.")
    )
    columns[win] = [forecast.win_text(p) for p in shown]
    if baseline := briefing.baseline:
        request = briefing.request
        title, meaning = change_in_words(
            request.real_job.tournament, is_what_if=bool(request.what_if)
        )
        changes = [percentage_points(forecast.win[p] - baseline.win[p]) for p in shown]
        if any(changes) or request.what_if:
            note = say("{heading}: {meaning}", heading=title, meaning=meaning)
            columns[ReportColumn("change", title, note=note)] = changes
    if is_knockout:
        columns |= reach_columns(forecast, shown)
    has_no_third = is_knockout and top == 3 and not tournament.bracket.third_place
    if (top := min(top, len(table.ranks) - 1)) > 1 and not has_no_third:
        chances = forecast.top(top)
        title = say("Top {places}", places=top)
        columns[ReportColumn("top", title)] = [
            forecast.chance_text(
                chances[p], certain=is_knockout and table.ranks[p] > top and forecast.is_certain(p)
            )
            for p in shown
        ]
    if not tournament.system.has_bracket:
        expected = ReportColumn("expected", say("Expected"), note=say("Expected: final score."))
        columns[expected] = [number(forecast.expected_points[p], ".1f") for p in shown]
    for goal in goal_columns(tournament):
        if any(cells := [goal.text(forecast, p) for p in shown]):
            columns[ReportColumn(goal.key, goal.title, note=goal.meaning)] = cells
    if any(statuses := [status_in_words(forecast, p) for p in shown]):
        note = say("Status: proven.")
        columns[ReportColumn("status", say("Status"), ColumnKind.WORDS, note)] = statuses
    bars = (
        [Bar(forecast.win[p], colours.get(p, OTHERS)) for p in shown] if colours is not None else []
    )
    return ReportTable.of(columns, bars)


def _goals_so_far(tournament: Tournament, table: Standings) -> Columns:
    columns, prizes = Columns(), tournament.prizes
    if tournament.shows_rating:
        ratings = [*map(rating_changes(tournament).of, table.order)]
        for goal, cells in (
            (PerformanceColumn(), [own.performance for own in ratings]),
            (RatingChangeColumn(), [signed(own.change) for own in ratings]),
        ):
            columns[ReportColumn(goal.key, goal.title, note=goal.meaning)] = cells
    if prizes.are_offered:
        so_far = say("Prize: the pay-out if the table stays as it is.")
        note = PayOutColumn(prizes).meaning if is_paid_out(tournament) else so_far
        paid, names = prizes_by_table(tournament, table), list_names(prizes)
        own = [paid[player] for player in table.order]
        money = [prizes.in_words(prize.money) if prize.money else "" for prize in own]
        columns[ReportColumn("prize", say("Prize"), note=note)] = money
        if any(prize.source > 0 for prize in own):
            groups = [names[prize.source] if prize.source > 0 else "" for prize in own]
            columns[ReportColumn("group", say("Group"), ColumnKind.WORDS)] = groups
    return columns


def _as_they_stand(
    tournament: Tournament, table: Standings, shown: Sequence[int], *, mark_withdrawn: bool = False
) -> Columns:
    players = [tournament.players[player] for player in shown]
    names = [
        say("{name} (withdrawn)", name=p.name) if p.withdrawn and mark_withdrawn else p.name
        for p in players
    ]
    columns: Columns = {
        ReportColumn("rank", say("Rank")): [table.ranks[player] for player in shown],
        ReportColumn("name", say("Player"), ColumnKind.WORDS): names,
        ReportColumn("rating", say("Rating")): [player.rating for player in players],
        ReportColumn("points", say("Points")): [score(table.points[player]) for player in shown],
    }
    if not tournament.system.has_bracket and len({table.games[player] for player in shown}) > 1:
        games = ReportColumn("games", say("Games"), note=say("Games: with forfeits and byes."))
        columns[games] = [table.games[player] for player in shown]
    return columns

"""What a forecast says, as sentences and tables of text, before any layout."""

from dataclasses import dataclass

from mcdesk.formats.report.phrases import rules_in_words, suppositions, way_in_words
from mcdesk.formats.table import Cell, Table
from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.questions.headline import basis, tie_chance
from mcdesk.tournament.questions.stakes import stakes
from mcdesk.tournament.questions.winning_score import final_scores, winning_scores
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import decimal, percent, percentage_points, score

LEAST_SHOWN = 0.005  # a winning score rarer than this gets no column


@dataclass(frozen=True)
class Section:
    title: str
    parts: list[str | Table]


def standings_table(tournament: Tournament) -> Table:
    table = standings(tournament)
    return Table(
        ["#", "Player", "Rating", "Points", *(t.value.upper() for t in table.tiebreaks)],
        [
            [
                table.ranks[p],
                tournament.players[p].name + " (withdrawn)" * tournament.players[p].withdrawn,
                tournament.players[p].rating,
                score(table.points[p]),
                *(decimal(values[p]) for values in table.tiebreaks.values()),
            ]
            for p in table.order
        ],
    )


def chances_table(briefing: Briefing, top: int = 3) -> Table:
    forecast, real = briefing.forecast, briefing.real
    players, table = forecast.tournament.players, standings(forecast.tournament)
    order, top = table.order, min(top, len(players) - 1)
    columns: dict[str, list[Cell]] = {
        "#": [table.ranks[p] for p in order],
        "Player": [players[p].name for p in order],
        "Rating": [players[p].rating for p in order],
        "Points": [score(table.points[p]) for p in order],
        "Win": [forecast.win_text(p) for p in order],
    }
    if not forecast.exact:
        columns["±"] = [margin_text(forecast, p) for p in order]
    if real:
        columns["Change"] = [percentage_points(forecast.win[p] - real.win[p]) for p in order]
    if top > 1:
        chances = forecast.top(top)
        columns[f"Top {top}"] = [percent(chances[p], certain=forecast.exact) for p in order]
    columns["Expected"] = [f"{forecast.expected_points[p]:.1f}" for p in order]
    if set(forecast.statuses) != {Status.OPEN}:
        columns["Status"] = [forecast.statuses[p].value.replace("open", "") for p in order]
    return Table(list(columns), list(zip(*columns.values(), strict=True)))


def margin_text(forecast: Forecast, player: int) -> str:
    """Half the 95% interval, in percentage points."""
    low, high = forecast.interval(player)
    return "" if forecast.is_certain(player) else f"±{max(50 * (high - low), 0.01):.2f}"


def what_if_section(briefing: Briefing) -> list[Section]:
    request = briefing.request
    lines = suppositions(request.job.tournament, request.what_if)
    return [Section("What if: these results are supposed, not real", [*lines])] if lines else []


def last_round_section(briefing: Briefing) -> list[Section]:
    return [Section("The last round", [*briefing.last_round])] if briefing.last_round else []


def stakes_section(forecast: Forecast, player: int, most_games: int | None = None) -> list[Section]:
    tournament, results = forecast.tournament, forecast.tournament.rules.scoring.ladder[::-1]
    certain = forecast.is_certain(player)
    rows: list[list[Cell]] = []
    for stake in stakes(forecast)[:most_games]:
        game = tournament.games[stake.game]
        after = {b.result: percent(b.win[player], certain=certain) for b in stake.branches}
        rows.append(
            [
                game.round,
                tournament.pairing(game),
                f"{100 * stake.swing:.1f}",
                *map(after.get, results),
            ]
        )
    header = ["Round", "Game", "Swing", *(result.symbol for result in results)]
    note = (
        f"The chance that {tournament.short_names[player]} wins after each result. "
        "Swing: the points of winning chance that change hands, on average."
    )
    return [Section("What is at stake", [note, Table(header, rows)])] if rows else []


def scores_section(forecast: Forecast, players: list[int], most_scores: int = 10) -> list[Section]:
    winning = winning_scores(forecast)
    likeliest = sorted(winning, key=lambda points: -winning[points])[:most_scores]
    shown = sorted(points for points in likeliest if winning[points] >= LEAST_SHOWN)
    rows: list[list[Cell]] = [
        ["The winner's score", *(percent(winning[s], certain=forecast.exact) for s in shown)]
    ]
    for player in players:
        wins = {
            row.points: percent(row.win, certain=forecast.is_certain(player))
            for row in final_scores(forecast, player)
            if row.win is not None
        }
        rows.append(
            [f"{forecast.tournament.short_names[player]} wins with it", *map(wins.get, shown)]
        )
    table = Table(["Final score", *map(score, shown)], rows)
    return [Section("The score it takes", [table])] if shown and forecast.odds else []


def ways_sections(briefing: Briefing) -> list[Section]:
    tournament = briefing.forecast.tournament
    return [
        Section(
            f"One way for {tournament.short_names[player]} to win",
            [way.summary, *way_in_words(tournament, way)],
        )
        for player, way in briefing.ways.items()
    ]


def timeline_section(briefing: Briefing) -> list[Section]:
    forecast = briefing.forecast
    rows: list[list[Cell]] = [
        [
            point.round,
            *map(point.win_text, forecast.order),
            f"{point.trials:,}" if point.trials else "exact",
        ]
        for point in briefing.timeline
    ]
    header = ["Round", *(forecast.tournament.short_names[p] for p in forecast.order), "Trials"]
    return [Section("Chance of winning after each round", [Table(header, rows)])] if rows else []


def method_lines(forecast: Forecast) -> list[str]:
    seed = "" if forecast.exact else f" Seed {forecast.job.seed}."
    return [
        f"{tie_chance(forecast)}.",
        f"{basis(forecast)}.{seed}",
        rules_in_words(forecast.tournament),
    ]

"""The table as JSON and CSV."""

from mcdesk.formats.report.data.goals import (
    goals_so_far,
    keys_shown_so_far,
)
from mcdesk.formats.report.goals.notes import notes_so_far
from mcdesk.formats.table import Cell, Table
from mcdesk.tournament.ranking.pay_out import is_paid_out
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games


def standings_data(tournament: Tournament, after_round: int | None = None) -> dict[str, object]:
    table, players = standings(tournament), tournament.players
    void, goals = tournament.system.void_games(tournament), goals_so_far(tournament, table)
    return {
        "event": tournament.name,
        "games_played": sum(
            bool(g.result) for at, g in enumerate(tournament.games) if at not in void
        ),
        "games_pending": sum(game.result is None for game in open_games(tournament).values()),
        "players": [
            {
                "rank": table.ranks[p],
                "name": players[p].name,
                "rating": players[p].rating,
                "points": table.points[p],
                "played": _games_played(tournament, p, void),
                "withdrawn": players[p].withdrawn,
                "tiebreaks": {kind.value: values[p] for kind, values in table.tiebreaks.items()},
                **goals[p],
            }
            for p in table.order
        ],
        **({"paid_out": is_paid_out(tournament)} if tournament.prizes.are_offered else {}),
        **look_back_marks(after_round),
        **(
            {"caveats": notes}
            if (notes := applied_rules(tournament).notes + notes_so_far(tournament))
            else {}
        ),
    }


def standings_records(tournament: Tournament, after_round: int | None = None) -> Table:
    table, players, marks = standings(tournament), tournament.players, look_back_marks(after_round)
    codes = [tiebreak.value for tiebreak in table.tiebreaks]
    goals, keys = goals_so_far(tournament, table), keys_shown_so_far(tournament)
    rows = [
        [
            *(table.ranks[p], players[p].name, players[p].rating, table.points[p]),
            *(values[p] for values in table.tiebreaks.values()),
            *(goals[p][key] for key in keys),
            *marks.values(),
        ]
        for p in table.order
    ]
    return Table(["rank", "name", "rating", "points", *codes, *keys, *marks], rows)


def look_back_marks(after_round: int | None) -> dict[str, Cell]:
    """So that a script cannot take an earlier round for the present."""
    return {} if after_round is None else {"after_round": after_round}


def _games_played(tournament: Tournament, player: int, void: frozenset[int]) -> int:
    """Over the board, so without forfeits and byes."""
    results = (tournament.games[index].result for index in {*tournament.games_of[player]} - void)
    return sum(bool(result and result.over_the_board) for result in results)

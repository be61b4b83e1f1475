"""The games table, which is the CSV export and a workbook's first sheet."""

from mcdesk.formats.export.rows import game_rows, stated_system
from mcdesk.formats.table import Cell, Table
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament

# A spreadsheet would turn 1-0 into a date and +/- into a formula.
_SAFE_SPELLINGS: dict[Result, Cell] = {
    Result.WHITE_WINS: 1,
    Result.DRAW: 0.5,
    Result.BLACK_WINS: 0,
    Result.WHITE_WINS_BY_FORFEIT: "1F-0F",
    Result.BLACK_WINS_BY_FORFEIT: "0F-1F",
    Result.DOUBLE_FORFEIT: "0F-0F",
    Result.ONLY_WHITE_DRAWS: "½-0",
    Result.ONLY_BLACK_DRAWS: "0-½",
}


def games_table(tournament: Tournament) -> Table:
    rows = list(game_rows(tournament))
    columns: dict[str, list[Cell]] = {
        "round": [row.round for row in rows],
        "white": [row.white.name for row in rows],
        "black": [row.black.name for row in rows],
        "result": [
            row.result and _SAFE_SPELLINGS.get(row.result, row.result.value) for row in rows
        ],
        "white_elo": [row.white.rating for row in rows],
        "black_elo": [row.black.rating for row in rows],
        "event": [tournament.name] * len(rows),
        "system": [stated_system(tournament).key] * len(rows),
    }
    if tournament.planned_rounds:
        columns["planned_rounds"] = [tournament.planned_rounds] * len(rows)
    if not all(row.colours_known for row in rows):
        columns["colours"] = ["known" if row.colours_known else "unknown" for row in rows]
    return Table(list(columns), list(zip(*columns.values(), strict=True)))


def write(tournament: Tournament) -> bytes:
    return games_table(tournament).csv_file()

"""The games table, which is the CSV export and a workbook's first sheet."""

from mcdesk.formats.export.rows import game_rows, player_at, shows_the_starting_order
from mcdesk.formats.listing.details import Details
from mcdesk.formats.listing.own_facts import LONG_KEYS, own_facts
from mcdesk.formats.table import Cell, Table
from mcdesk.tournament.player import Player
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


def games_table(tournament: Tournament, *, beside_players: bool = False) -> Table:
    """Without a list of players beside it, it also holds their order and their details."""
    rows = list(game_rows(tournament))
    whites = [player_at(tournament, row.white) for row in rows]
    blacks = [player_at(tournament, row.black) for row in rows]
    columns: dict[str, list[Cell]] = {
        "round": [row.round for row in rows],
        "white": [player.name for player in whites],
        "black": [player.name for player in blacks],
        "result": [
            row.result and _SAFE_SPELLINGS.get(row.result, row.result.value) for row in rows
        ],
        "white_elo": [player.rating for player in whites],
        "black_elo": [player.rating for player in blacks],
        "event": [tournament.name] * len(rows),
    }
    for key, value in own_facts(tournament).items():
        columns[key] = [value, *[None if key in LONG_KEYS else value] * (len(rows) - 1)]
    if not all(row.colours_known for row in rows):
        columns["colours"] = ["known" if row.colours_known else "unknown" for row in rows]
    if not (beside_players or shows_the_starting_order(rows)):
        columns["white_no"] = [row.white + 1 for row in rows]
        columns["black_no"] = [None if row.black is None else row.black + 1 for row in rows]
    for key in () if beside_players else known_details(tournament):
        columns[f"white_{key}"] = [detail(player, key) for player in whites]
        columns[f"black_{key}"] = [detail(player, key) for player in blacks]
    return Table(list(columns), list(zip(*columns.values(), strict=True)))


def known_details(tournament: Tournament) -> list[str]:
    return [key for key in Details._fields if any(getattr(p, key) for p in tournament.players)]


def detail(player: Player, key: str) -> Cell:
    cell: Cell = (player.sex and player.sex.value) if key == "sex" else getattr(player, key)
    return cell


def write(tournament: Tournament) -> bytes:
    return games_table(tournament).csv_file()

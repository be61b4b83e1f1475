"""A workbook: the games and players to read back, and a crosstable to look at."""

import io
from typing import Any

from mcdesk.formats.crosstable import Meeting, crosstable
from mcdesk.formats.export.games_table import detail, games_table, known_details
from mcdesk.formats.table import Cell, Table
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.tournament import Tournament

MOST_ROUNDS = 100
WIDEST_COLUMN = 50


def write(tournament: Tournament) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        _add_sheet(book, "Games", games_table(tournament, beside_players=True))
        _add_sheet(book, "Players", _players(tournament))
        if crosstable := _crosstable(tournament):
            _add_sheet(book, "Crosstable", crosstable)
    return file.getvalue()


def _players(tournament: Tournament) -> Table:
    details = known_details(tournament)
    rows = [
        [p.name, p.rating, p.rapid_rating, p.blitz_rating, *(detail(p, key) for key in details)]
        for p in tournament.players
    ]
    return Table(["name", "rating", "rapid_rating", "blitz_rating", *details], rows)


def _crosstable(tournament: Tournament) -> Table | None:
    if tournament.system.has_bracket or not tournament.system.has_standings:
        return None
    table = standings(tournament)
    grid = crosstable(tournament, table.order)
    if not grid or (columns := len(grid.cells[0])) > MOST_ROUNDS:
        return None
    has_byes, has_starts = any(grid.other_byes), any(tournament.start_units)
    rows: list[list[Cell]] = []
    for row, player in enumerate(table.order):
        text, person = _sign if grid.by_opponent else _pairing, tournament.players[player]
        scores = [" ".join(map(text, cell)) for cell in grid.cells[player]]
        if grid.by_opponent:
            scores[row] = "×"
        tail = [grid.other_byes[player]] * has_byes + [person.start_points] * has_starts
        tail += [table.points[player], table.ranks[player]]
        rows.append([row + 1, person.name, person.rating, *scores, *tail])
    titles = [f"{'' if grid.by_opponent else 'R'}{at}" for at in range(1, columns + 1)]
    titles += ["Byes"] * has_byes + ["Start"] * has_starts
    return Table(["No.", "Name", "Rating", *titles, "Points", "Rank"], rows)


def _pairing(meeting: Meeting) -> str:
    colour = {True: "w", False: "b", None: ""}[meeting.has_white]
    return f"{meeting.opponent or 'bye'}{colour} {_sign(meeting)}"


def _sign(meeting: Meeting) -> str:
    if meeting.outcome is None:
        return "·"
    return meeting.outcome.value if meeting.points is None else f"{meeting.points:g}"


def _add_sheet(book: Any, name: str, table: Table) -> None:
    sheet = book.add_worksheet(name)
    for column, title in enumerate(table.header):
        cells = [row[column] for row in table.rows]
        is_words = title.lower() in ("name", "white", "black", "event", "system")
        align = {"align": "left" if is_words else "center"}
        heading = book.add_format({**align, "bold": True, "bottom": 1, "bg_color": "#f3f4f6"})
        # Formatted as text, a result that is typed in later does not become a date.
        text = book.add_format({**align, "num_format": "@"})
        number = text if title == "result" else book.add_format(align)
        width = max(len(str(cell or "")) for cell in (title, *cells))
        sheet.set_column(column, column, min(1.25 * width + 2, WIDEST_COLUMN), number)
        sheet.write_string(0, column, title, heading)
        for row, cell in enumerate(cells, start=1):
            if isinstance(cell, str):
                sheet.write_string(row, column, cell, text)  # never as a formula or link
            elif cell is not None:
                sheet.write_number(row, column, cell, number)
    sheet.freeze_panes(1, 0)
    sheet.repeat_rows(0)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)

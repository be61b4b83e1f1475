"""A workbook: the games and players to read back, and a crosstable to look at."""

import io
from typing import Any

from mcdesk.formats.export.games_table import detail, games_table, known_details
from mcdesk.formats.table import Cell, Table
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.rules import Scoring
from mcdesk.tournament.tournament import Tournament

LARGEST_MATRIX = 40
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
    """By opponent for a small round-robin, else by round. None where neither would be legible."""
    table, count = standings(tournament), len(tournament.players)
    scoring = tournament.rules.scoring
    number = {player: at for at, player in enumerate(table.order, start=1)}
    by_opponent = tournament.system.has_cycles and count <= LARGEST_MATRIX
    columns = count if by_opponent else tournament.paired_rounds
    if tournament.system.has_bracket or not tournament.system.has_standings:
        return None
    if not by_opponent and (columns > MOST_ROUNDS or not all(g.round for g in tournament.games)):
        return None
    cells: list[list[list[str]]] = [[[] for _ in range(columns)] for _ in range(count)]
    stages = tournament.rules.stages if tournament.system.has_stages else ()
    for game, stage in zip(tournament.games, tournament.stage_numbers, strict=True):
        own = stages[stage].scoring if stages else scoring
        for player, colour in ((game.white, "w"), (game.black, "b")):
            outcome, opponent = game.outcome(player), number[game.opponent(player)]
            if by_opponent:
                cells[player][opponent - 1].append(_sign(own, outcome))
            elif game.round:
                pairing = f"{opponent}{colour if game.colours_known else ''}"
                cells[player][game.round - 1].append(f"{pairing} {_sign(own, outcome)}")
    elsewhere = [0] * count  # units from byes that have no cell
    for bye in tournament.byes:
        if bye.round and bye.round <= columns and not by_opponent:
            cells[bye.player][bye.round - 1].append(f"bye {_sign(scoring, bye.award)}")
        elif not (tournament.system.pairs_by_round and bye.round):  # not of a round to come
            elsewhere[bye.player] += scoring.units(bye.award)
    rows: list[list[Cell]] = []
    for player in table.order:
        if by_opponent:
            cells[player][number[player] - 1] = ["×"]
        person = tournament.players[player]
        scores = [" ".join(cell) for cell in cells[player]]
        byes = [scoring.points(elsewhere[player])] * any(elsewhere)
        start = [tournament.players[player].start_points] * any(tournament.start_units)
        tail = [*byes, *start, table.points[player], table.ranks[player]]
        rows.append([number[player], person.name, person.rating, *scores, *tail])
    titles = [f"{'' if by_opponent else 'R'}{at}" for at in range(1, columns + 1)]
    titles += ["Byes"] * any(elsewhere) + ["Start"] * any(tournament.start_units)
    return Table(["No.", "Name", "Rating", *titles, "Points", "Rank"], rows)


def _sign(scoring: Scoring, outcome: Outcome | None) -> str:
    """Under other scoring than 1, ½ and 0, the points themselves, so that a row adds up."""
    if outcome is None:
        return "·"
    return outcome.value if scoring == Scoring() else f"{scoring.points(scoring.units(outcome)):g}"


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

"""Games typed as lines, as in a club's mail, among titles and remarks."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Header
from mcdesk.formats.tables.headings import after_round, announces_games, round_heading, round_in
from mcdesk.formats.tables.looks import holds_result, is_standing, rank_of
from mcdesk.formats.tables.table import GUESSED, Block, ProposedTable, Shape
from mcdesk.formats.tables.typed_line import bye_in, games_in
from mcdesk.formats.tables.typed_titles import without_titles
from mcdesk.formats.words.columns import Column
from mcdesk.wording import say

LONGEST_LINE = 1000
MOST_LINES_ABOVE = 200
MOST_HYPHENS = 4

_HYPHEN = re.compile(r"(?<=[^\W\d½])-(?=[^\W\d½])")
_RATING_LAST = re.compile(r"(.*[^\d ,]),? (\d{3,4})")


def tables(block: Block) -> Iterator[ProposedTable]:
    if block.header.kind:
        return
    rows = [row._replace(cells=[row.text]) for row in block.titles] + _rows(block)
    rows = _parted_at_known_names(rows)
    _part_names_from_remarks([row.cells for row in rows if _is_game(row)])
    rows, doubts = without_titles(rows)
    rows = _with_byes(rows)
    games = [row.cells for row in rows if _is_game(row)]
    if not games:
        return
    start = next(at for at, row in enumerate(rows) if _is_game(row))
    titles, rows = rows[:start], rows[start:]
    end = len(rows) if block.is_alone else max(at for at, r in enumerate(rows) if _is_game(r))
    has_results = any(holds_result(game[2]) for game in games)
    is_announced = any(announces_games(row.cells[0]) for row in titles)
    remarks = sum(bool(rank_of(row)) for row in titles if is_standing(row))
    remarks += sum(not (_is_game(row) or round_in(row.cells[0])) for row in rows[:end])
    is_mostly_games = len(games) > max(remarks, (start - len(block.titles)) // 3)
    if (is_mostly_games and (block.is_alone or is_announced or has_results)) or (
        has_results and len(games) > 1
    ):
        _bracket_ratings(games)
        header = Header.of(Column.WHITE, Column.BLACK, Column.RESULT, Column.RESULT)
        if not any(game[3:] for game in games):
            header = Header(header.titles[:3])
        note = say("Each line is read as a game, with White named first.")
        sheet = block.sheet._replace(delimiter="")
        typed = replace(
            block, sheet=sheet, header=header, rows=rows, titles=titles, notes=(note, *doubts)
        )
        yield ProposedTable(typed, Shape.GAMES, GUESSED)


def _is_game(row: Row) -> bool:
    return len(row.cells) > 1


def _rows(block: Block) -> list[Row]:
    """A row for each game, and one of a single cell for any other line."""
    rows, has_games = [], False
    for row in block.rows:
        has_several = len(row.filled) > 1 and all(map(holds_result, row.filled))
        text = ("; ".join(row.filled) if has_several else block.sheet.line(row))[:LONGEST_LINE]
        if round_heading(text):
            rest = after_round(text)
            games = games_in(rest.lstrip(".,:) ")) if holds_result(rest) else []
            rows += [row._replace(cells=[text.removesuffix(rest)])] if games else []
        else:
            games = games_in(text) if holds_result(text) or not round_in(text) else []
        rows += [row._replace(cells=cells) for cells in games or [[text]]]
        has_games |= bool(games)
        if not has_games and len(rows) > MOST_LINES_ABOVE:
            return []
    return rows


def _parted_at_known_names(rows: list[Row]) -> list[Row]:
    """In 'Jean-Luc-Ada 1-0', only Ada's other games show which hyphen parts the names."""
    names = {name for row in rows if _is_game(row) for name in row.cells[:2]}

    def parted(row: Row) -> Row:
        text = row.cells[0]
        hyphens = [*_HYPHEN.finditer(text)]
        if len(hyphens) > MOST_HYPHENS or not (hyphens and holds_result(text)):
            return row
        lines = (f"{text[: each.start()]} - {text[each.end() :]}" for each in hyphens)
        games = [game for line in lines for game in games_in(line) if names.intersection(game[:2])]
        return row._replace(cells=games[0]) if len(games) == 1 else row

    return [row if _is_game(row) else parted(row) for row in rows]


def _with_byes(rows: list[Row]) -> list[Row]:
    names = {name.casefold() for row in rows if _is_game(row) for name in row.cells[:2]}
    found: list[Row] = []
    for row in rows:
        if _is_game(row) or not (bye := bye_in(row.cells[0])):
            found.append(row)
            continue
        several = re.split(r", | (?:and|en|und|&) ", bye[0])
        follows_games = found and _is_game(found[-1]) and not row.after_gap
        if bye[0].casefold() not in names and all(name.casefold() in names for name in several):
            found += [row._replace(cells=[name, *bye[1:]]) for name in several]
        elif bye[0].casefold() in names or (follows_games and bye[0].count(" ") < 4):
            found.append(row._replace(cells=bye))
        else:
            found.append(row)
    return found


def _bracket_ratings(games: list[list[str]]) -> None:
    """'Ada 1900' is Ada, unless only the number tells her from another."""
    names = {name for game in games for name in game[:2]}
    rated = {name: match for name in names if (match := _RATING_LAST.fullmatch(name))}
    if 2 * len(rated) >= len(names) and len({m[1] for m in rated.values()}) == len(rated):
        for game in games:
            game[:2] = (f"{m[1]} ({m[2]})" if (m := rated.get(name)) else name for name in game[:2])


def _part_names_from_remarks(games: list[list[str]]) -> None:
    """In 'Ada - Bram next week', where Bram plays elsewhere, the rest stands for the result."""
    uses = Counter(name for game in games for name in game[:2])
    for game in (game for game in games if not game[2] and uses[game[1]] == 1):
        for space in reversed([*re.finditer(" ", game[1])]):
            name, rest = game[1][: space.start()], game[1][space.end() :]
            if name in uses and rest == rest.lower() and not re.fullmatch(r"\(\d+\)", rest):
                game[1:] = name, rest
                break

"""Which columns of a list of games hold each side's name, rating and score."""

import re

from mcdesk.formats.listing.spelling import parse_points, plain
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Header
from mcdesk.formats.tables.shapes.details import detail_columns
from mcdesk.formats.tables.table import Block
from mcdesk.formats.words.columns import Column

_SURELY_A_SCORE = re.compile(r"[(\[](?:\d{0,2}½|\d{1,2}[.,]5|0(?:[.,]0)?)[)\]]$")


class Columns:
    def __init__(self, block: Block) -> None:
        header, rows = block.header, block.rows
        self.header, self.guidance = header, block.guidance
        names = header.all(Column.WHITE)[:1] + header.all(Column.BLACK)[:1]
        self.named_by_colour = len(names) == 2
        if not self.named_by_colour:
            names = header.name_columns() + header.all(Column.OPPONENT)
        self.names = names[:2] or header.all(Column.PAIRING)[:1]
        ratings = header.all(Column.RATING)
        if len(ratings) == 2 and self.names != sorted(self.names):
            ratings = ratings[::-1]
        half = len(ratings) // 2
        self.ratings = (
            header.all(Column.WHITE_RATING) or ratings[:half],
            header.all(Column.BLACK_RATING) or ratings[half : 2 * half],
        )
        self.details = [
            detail_columns(header, column, side) if len(self.names) == 2 else {}
            for side, column in enumerate((self.names * 2)[:2])
        ]
        points = header.all(Column.POINTS)
        self.result = header.first(Column.RESULT, Column.WHITE_SCORE, Column.WINNER)
        if self.result is None and len(points) == 1:
            self.result = points[0]
        self.black_score = None
        if self.result in header.all(Column.WHITE_SCORE):
            self.black_score = header.first(Column.BLACK_SCORE)
        elif scores := _score_each(header, rows):
            self.result, self.black_score = sorted(scores, reverse=self.names != sorted(self.names))
        self.round = header.first(Column.ROUND)
        # With only (1) and (2) after them, names may be those of namesakes.
        cells = {row.cell(column) for row in rows for column in self.names}
        self.running_scores = any(map(_SURELY_A_SCORE.search, cells))


def _score_each(header: Header, rows: list[Row]) -> list[int]:
    """Two columns with a player's own score each, and not with their totals so far."""
    results = header.all(Column.RESULT)
    columns = results or header.all(Column.POINTS)
    if len(columns) != 2 or header.all(Column.WINNER):
        return []
    pairs = {(plain(row.cell(columns[0])), plain(row.cell(columns[1]))) for row in rows}
    if results:
        fits = all(re.fullmatch(r"[10][fkr]?|[½=+-]?", text) for pair in pairs for text in pair)
    else:
        totals = {sum(parse_points(text) or 0 for text in pair) for pair in pairs}
        fits = totals - {0} == {1}
    return columns if fits else []

"""A table on paper. One that is too wide wraps its names, and then goes on in a second block."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.formats.paper.strips import BODY, LINE, NOTE, TITLE, Strip, paragraph
from mcdesk.formats.passages import Bar, ColumnKind, Passage, ReportColumn, ReportTable
from mcdesk.formats.pictures.colours import MUTED, RULE, TEXT, TRACK
from mcdesk.formats.pictures.shapes import Anchor, Area, Box, Label, Shape, Stroke
from mcdesk.formats.pictures.typeface import text_width, wrapped

HEADING_SIZE, WIDEST_HEADING = 7.5, 52
PADDING, GAME_PADDING, ROW_SPACE = 5, 2.5, 3.4
NARROWEST_WORDS, USUAL_WORDS, NARROWEST_GAME = 80, 135, 13
SHORTEST_BAR, BAR_HEIGHT = 45, 7
ANCHORS = {ColumnKind.WORDS: Anchor.START, ColumnKind.GAME: Anchor.MIDDLE}


class _Column(NamedTuple):
    about: ReportColumn
    cells: list[str]
    width: float
    bar_length: float = 0  # of that width

    @property
    def is_words(self) -> bool:
        return self.about.kind is ColumnKind.WORDS

    @property
    def is_game(self) -> bool:
        return self.about.kind is ColumnKind.GAME

    @property
    def room(self) -> float:
        return self.width - self.bar_length - 2 * _padding(self.about)

    def at_most(self, width_of_words: float) -> float:
        return min(self.width, width_of_words) if self.is_words else self.width


def passage(told: Passage, width: float) -> Iterator[Strip]:
    yield from paragraph(told.title, width, TITLE)
    for part in told.parts:
        yield from paragraph(part, width) if isinstance(part, str) else table(part, width)


def usual_width(content: ReportTable) -> float:
    """As one block, with only an unusually long name wrapped."""
    return sum(column.at_most(USUAL_WORDS) for column in _measured(content))


def table(content: ReportTable, width: float) -> Iterator[Strip]:
    for block in _blocks(_measured(content), width):
        columns = _fitted(block, width)
        heading = _row(columns, [column.about.title for column in columns], is_heading=True)
        yield Strip(3, keeps_next=True)
        yield heading._replace(keeps_next=True)
        for at in range(count := len(content.rows)):
            bar = content.bars[at] if content.bars else None
            checkpoint()
            row = _row(columns, [column.cells[at] for column in columns], bar)
            yield row._replace(
                heading=heading, keeps_next=at < count - 1 and at in (0, 1, count - 2)
            )
    yield from paragraph(content.note, width, NOTE)


def _measured(content: ReportTable) -> list[_Column]:
    columns = []
    for at, about in enumerate(content.columns):
        checkpoint()
        cells = ["" if row[at] is None else str(row[at]) for row in content.rows]
        widest = max(
            *(text_width(word, HEADING_SIZE, bold=True) for word in about.title.split()),
            min(text_width(about.title, HEADING_SIZE, bold=True), WIDEST_HEADING),
            *(text_width(cell, BODY.size, _is_bold(about)) for cell in {"", *cells}),
        )
        bar = SHORTEST_BAR if content.bars and about.kind is ColumnKind.MAIN_CHANCE else 0
        width = max(widest + 2 * _padding(about) + bar, NARROWEST_GAME)
        columns.append(_Column(about, cells, width, bar))
    game = max((each.width for each in columns if each.is_game), default=0)
    return [column._replace(width=game) if column.is_game else column for column in columns]


def _blocks(columns: Sequence[_Column], width: float) -> list[list[_Column]]:
    """Each repeats the columns up to the names."""
    repeated = next((at + 1 for at, column in enumerate(columns) if column.is_words), 0)
    is_one_block = sum(column.at_most(NARROWEST_WORDS) for column in columns) <= width
    blocks = [list(columns[:repeated])]
    for column in columns[repeated:]:
        needed = sum(each.at_most(USUAL_WORDS) for each in (*blocks[-1], column))
        if needed > width and len(blocks[-1]) > repeated and not is_one_block:
            blocks.append(list(columns[:repeated]))
        blocks[-1].append(column)
    return blocks


def _fitted(columns: Sequence[_Column], width: float) -> list[_Column]:
    """Spare room goes to the bars, or else to all. Only words can do with less."""
    spare = width - sum(column.width for column in columns)
    if spare < 0:
        shares = [column.width - column.at_most(NARROWEST_WORDS) for column in columns]
    elif any(column.bar_length for column in columns):
        shares = [column.bar_length for column in columns]
    else:
        shares = [column.width * (column.about.key != "rank") for column in columns]
    extras = (spare * share / (sum(shares) or 1) for share in shares)
    return [
        column._replace(
            width=column.width + extra, bar_length=column.bar_length and column.bar_length + extra
        )
        for column, extra in zip(columns, extras, strict=True)
    ]


def _row(
    columns: Sequence[_Column],
    texts: list[str],
    bar: Bar | None = None,
    *,
    is_heading: bool = False,
) -> Strip:
    size, colour = (HEADING_SIZE, MUTED) if is_heading else (BODY.size, TEXT)
    cells = [
        wrapped(text, column.room, size, is_heading) if column.is_words or is_heading else [text]
        for column, text in zip(columns, texts, strict=True)
    ]
    line, edges = LINE * size, [0, *accumulate(column.width for column in columns)]
    height = line * max(map(len, cells)) + ROW_SPACE
    shapes: list[Shape] = []
    for column, lines, left in zip(columns, cells, edges, strict=False):
        right = left + column.width - column.bar_length
        anchor = ANCHORS.get(column.about.kind, Anchor.END)
        x = left + _padding(column.about) + anchor.value * column.room
        is_bold = is_heading or _is_bold(column.about)
        for number, text in enumerate(filter(None, lines)):
            y = height / 2 + (number - (len(lines) - 1) / 2) * line
            shapes.append(Label(x, y, text, size, colour, anchor, is_bold))
        if bar and column.bar_length:
            shapes += _bar(right, height / 2, column.bar_length - PADDING, bar)
    games = [] if is_heading else [at for at, column in enumerate(columns) if column.is_game]
    for edge in sorted({edges[at + side] for at in games for side in (0, 1)}):
        shapes.append(Stroke([(edge, 0), (edge, height)], RULE, 0.4))
    below = (TEXT, 0.7) if is_heading else (RULE, 0.4)
    return Strip(height, [*shapes, Stroke([(0, height), (edges[-1], height)], *below)])


def _bar(left: float, y: float, full_length: float, bar: Bar) -> list[Box]:
    return [
        Box(Area(left, y - BAR_HEIGHT / 2, left + length, y + BAR_HEIGHT / 2), colour)
        for length, colour in ((full_length, TRACK), (bar.chance * full_length, bar.colour))
        if length >= 0.1  # a viewer would draw a thinner bar a whole pixel wide
    ]


def _padding(column: ReportColumn) -> float:
    return GAME_PADDING if column.kind is ColumnKind.GAME else PADDING


def _is_bold(column: ReportColumn) -> bool:
    return column.kind is ColumnKind.MAIN_CHANCE or column.key == "points"

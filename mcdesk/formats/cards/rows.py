"""Rows of players on a card: a rank, a name, figures and a bar."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from mcdesk.formats.cards.canvas import CardCanvas
from mcdesk.formats.pictures.shapes import Anchor, Area, Label
from mcdesk.formats.pictures.typeface import text_width
from mcdesk.tournament.tournament import Tournament

HEADING = 1.5  # its height, in sizes of the small print
TALLEST_ROW, LEAST_BAR, GAP = 3.4, 2.2, 0.55  # in sizes of the text
MOST_FOR_NAMES = 0.56  # of the width that they share with the bars


class CardColumn(NamedTuple):
    title: str
    cells: dict[int, tuple[str, str]]  # for each player, a text and its colour
    is_minor: bool = False  # in smaller print


class RowsOfPlayers(NamedTuple):
    rank: CardColumn | None
    figures: list[CardColumn]  # left of the bars
    bar_title: str
    bars: dict[int, float]  # as shares of the longest
    bar_texts: dict[int, tuple[str, str]]
    change: CardColumn | None


def draw_rows(
    canvas: CardCanvas,
    area: Area,
    tournament: Tournament,
    table: RowsOfPlayers,
    shown: list[int],
    rows: int,
) -> None:
    top, pitch = canvas.rows_in(area, HEADING * canvas.small, rows, TALLEST_ROW)
    size, inks = min(canvas.size, pitch / 1.3), canvas.inks
    middles = {player: top + (row + 0.5) * pitch for row, player in enumerate(shown)}
    heading, gap = top - 0.9 * canvas.small, GAP * size

    def size_in(column: CardColumn) -> float:
        return (size + canvas.small) / 2 if column.is_minor else size

    def width_of(column: CardColumn) -> float:
        cells = (text_width(t, size_in(column)) for t, _ in column.cells.values())
        return max(text_width(column.title, canvas.small), *cells)

    def write(column: CardColumn, right: float) -> None:
        canvas.heading(right, heading, column.title, Anchor.END)
        for player, y in middles.items():
            text, ink = column.cells[player]
            canvas.write(Label(right, y, text, size_in(column), ink, Anchor.END))

    for row in range(len(shown) + 1):
        canvas.rule(area.left, area.right, top + row * pitch)
    left, right = area.left, area.right
    if table.rank:
        write(table.rank, left + width_of(table.rank))
        left += width_of(table.rank) + gap
    if table.change:
        write(table.change, right)
        right -= width_of(table.change) + gap
    texts = [text for text, _ in table.bar_texts.values()]
    beside_bar = max((text_width(text, size, bold=True) + gap / 2 for text in texts), default=0)
    free = right - left - sum(width_of(column) + gap for column in table.figures) - gap
    most = free - max(beside_bar + LEAST_BAR * size, text_width(table.bar_title, canvas.small))
    names, wanted = _names(
        tournament, table.bars or shown, size, min(most, (free - beside_bar) / 2)
    )
    room = min(wanted, most, MOST_FOR_NAMES * free) if table.bars else free
    for player, y in middles.items():
        ink = inks.muted if tournament.players[player].withdrawn else inks.text
        canvas.write(Label(left, y, names[player], size, ink), room)
    left += room
    for column in table.figures:
        left += gap + width_of(column)
        write(column, left)
    if table.bars:
        left, half_bar = left + gap, min(0.3 * pitch, 0.7 * size)
        canvas.heading(left, heading, table.bar_title)
        for player, y in middles.items():
            track = Area(left, y - half_bar, right - beside_bar, y + half_bar)
            canvas.bar(track, share := table.bars[player], player)
            text, ink = table.bar_texts[player]
            x = left + max(share, 0) * track.width + gap / 2
            canvas.write(Label(x, y, text, size, ink, bold=ink == inks.text))


def _names(
    tournament: Tournament, shown: Collection[int], size: float, room: float
) -> tuple[Sequence[str], float]:
    """In full if they fit, and else the short ones. With the width of the longest."""
    for names in ([player.name for player in tournament.players], tournament.short_names):
        if (width := max(text_width(names[player], size) for player in shown)) <= room:
            break
    return names, width

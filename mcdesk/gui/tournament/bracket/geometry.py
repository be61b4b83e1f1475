"""Where a bracket's matches stand.

The first column on show is packed tight, and only those after it spread out. So the later rounds of
a large bracket, which would be thousands of pixels apart, close up as the view moves right.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from propcache import cached_property
from PySide6.QtCore import QPoint

from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.bracket.tree import MatchTree, Spot
from mcdesk.gui.tournament.cell_painter import Rect

COLUMN_LINES, NAME_LINES = 21, 8  # the least widths of a column and a name, in lines of text
LEAST_GAMES_SHOWN = 6
LAST_ROUNDS = 3  # from the quarter-finals on, the whole bracket is in view


@dataclass(frozen=True)
class BracketGeometry:
    tree: MatchTree
    line: int  # the font's height
    width: int
    first_column: int = 0
    scrolled: int = 0
    room: int = 0  # the height on show, over which a few matches spread

    @cached_property
    def row_height(self) -> int:
        return self.line + GAP // 2

    @cached_property
    def pitch(self) -> int:
        tight, matches = 2 * self.row_height + GAP, len(self.tree.columns[self.first_column])
        return min(max(tight, (self.room - self.heading_height - GAP) // matches), 2 * tight)

    @cached_property
    def heading_height(self) -> int:
        return self.line + GAP

    @cached_property
    def columns_shown(self) -> int:
        return min(len(self.tree.columns) - self.first_column, self._columns_fitting)

    @cached_property
    def furthest_first_column(self) -> int:
        return max(0, len(self.tree.columns) - min(self._columns_fitting, LAST_ROUNDS))

    @cached_property
    def _columns_fitting(self) -> int:
        return max(1, self.width // (COLUMN_LINES * self.line))

    @cached_property
    def column_width(self) -> int:
        return min(self.width // self.columns_shown, 2 * COLUMN_LINES * self.line)

    @cached_property
    def height(self) -> int:
        last = len(self.tree.columns) - 1
        ends = (
            (c, len(self.tree.columns[c]) - 1) for c in {self.first_column, last} & {*self.shown}
        )
        return max(self.box(*end).bottom for end in ends) + self.scrolled + GAP

    @cached_property
    def shown(self) -> range:
        return range(len(self.tree.columns))[self.first_column :][: self.columns_shown]

    def box(self, column: int, match: int) -> Rect:
        span = 2 ** (column - self.first_column)
        top = (match * span + (span - 1) / 2) * self.pitch
        if self.tree.columns[column][match].for_third_place:  # under the final, with its own title
            top = ((span - 1) / 2 + 1) * self.pitch + self.line
        left = (column - self.first_column) * self.column_width + GAP
        top += self.heading_height + GAP // 2 - self.scrolled
        return Rect(left, int(top), self.column_width - 2 * GAP - 2, 2 * self.row_height)

    def boxes(self) -> Iterator[tuple[int, int, Rect]]:
        """Those in view, and those whose lines may reach into it."""
        for column in self.shown:
            reach = 2 ** (column - self.first_column) * self.pitch
            near = slice(
                max(self.scrolled // reach - 3, 0), (self.scrolled + self.room) // reach + 3
            )
            for match in range(len(self.tree.columns[column]))[near]:
                if -reach < (box := self.box(column, match)).top < self.room + reach:
                    yield column, match, box

    def cells(self, column: int, match: int, cursor: Spot) -> dict[int, Rect]:
        """Both players' cell for each game on show: the last few, or those around the cursor."""
        count, box = len(self.tree.columns[column][match].games), self.box(column, match)
        wide, room = self.line + 2, box.width - self.figures_width - NAME_LINES * self.line
        most = max(LEAST_GAMES_SHOWN, room // wide)
        first = max(0, count - most)
        first = min(first, cursor.game) if cursor[:2] == (column, match) else first
        games = range(first, count)[:most]
        left = box.right - self.figures_width - len(games) * wide
        return {g: Rect(left + n * wide, box.top, wide, box.height) for n, g in enumerate(games)}

    @cached_property
    def figures_width(self) -> int:
        """Of the score and the chance."""
        return 6 * self.line

    def spot_at(self, point: QPoint, cursor: Spot) -> Spot | None:
        x, y = point.x(), point.y()
        for column, match, box in self.boxes():
            if box.contains(x, y) and y > self.heading_height:
                side, cells = int(y >= box.middle), self.cells(column, match, cursor)
                open_games = (g for g in cells if not self._result(Spot(column, match, side, g)))
                usual = next(open_games, max(cells, default=0))
                game = next((g for g, cell in cells.items() if cell.contains(x, y)), usual)
                return Spot(column, match, side, game)
        return None

    def _result(self, spot: Spot) -> bool:
        return bool(self.tree.tournament.games[self.tree.match(spot).games[spot.game]].result)

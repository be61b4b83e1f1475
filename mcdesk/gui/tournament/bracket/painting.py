"""How a bracket looks."""

from PySide6.QtGui import QFont, QPainter

from mcdesk.gui.shared.theme import GAP, theme
from mcdesk.gui.tournament.bracket.geometry import BracketGeometry
from mcdesk.gui.tournament.bracket.tree import Spot
from mcdesk.gui.tournament.cell_painter import (
    BOLD,
    DASHED,
    ITALIC,
    LEFT,
    MIDDLE,
    PLAIN,
    RIGHT,
    CellPainter,
    Rect,
)
from mcdesk.tournament.matches import match_points, round_title
from mcdesk.tournament.result import Outcome
from mcdesk.wording import say, score


class BracketPainter(CellPainter):
    def __init__(
        self, painter: QPainter, font: QFont, geometry: BracketGeometry, cursor: Spot
    ) -> None:
        super().__init__(painter, font)
        self._geometry, self._tree, self._cursor = geometry, geometry.tree, cursor
        self._colours = theme()

    def paint(self) -> None:
        for column, at, box in self._geometry.boxes():
            self._paint_match(column, at, box)
        self._paint_headings()

    def _paint_headings(self) -> None:
        geometry, tree, colours = self._geometry, self._tree, self._colours
        band = Rect(0, 0, geometry.width, geometry.heading_height)
        self.fill(band, colours.window)
        for column in geometry.shown:
            box = geometry.box(column, 0)
            area = band.between(box.left, box.right).inset(GAP // 2)
            self.write(area, round_title(tree.tournament, column + 1), colours.text, LEFT, BOLD)
            if any(m.winner is None and m.players != (None, None) for m in tree.columns[column]):
                self.write(area, say("wins the match"), colours.muted, RIGHT)

    def _paint_match(self, column: int, at: int, box: Rect) -> None:
        geometry, colours = self._geometry, self._colours
        if column + 1 in geometry.shown:
            self._join(box, geometry.box(column + 1, at // 2))
        if box.bottom < 0 or box.top > geometry.room + geometry.line:
            return
        self.fill(box, colours.stripe)
        self.outline(Rect(box.left, box.top, box.width + 1, box.height + 1), colours.line)
        if self._tree.columns[column][at].for_third_place:
            title = box._replace(top=box.top - geometry.line, height=geometry.line)
            self.write(title, say("For third place"), colours.muted)
        height = geometry.row_height
        for side in (0, 1):
            row = Rect(box.left, box.top + side * height, box.width, height)
            self._paint_side(Spot(column, at, side), row)

    def _join(self, box: Rect, target: Rect) -> None:
        painter, bend = self.painter, box.right + GAP
        painter.setPen(self._colours.line)
        painter.drawLine(box.right, box.middle, bend, box.middle)
        painter.drawLine(bend, box.middle, bend, target.middle)
        painter.drawLine(bend, target.middle, target.left, target.middle)

    def _paint_side(self, spot: Spot, row: Rect) -> None:
        geometry, tree, colours = self._geometry, self._tree, self._colours
        match, player, forecast = tree.match(spot), tree.player(spot), tree.snapshot.forecast
        if self._cursor[:3] == spot[:3]:
            self.fill(row, colours.accent, 0.15)
        inside, names = row.inset(GAP // 2), tree.tournament.short_names
        if player is None:
            text = "" if match.entrants[spot.side] else say("bye")
            if forecast and (likely := tree.likeliest(match, spot.side)):
                chance = forecast.chance_text(likely[1])
                text = say("likeliest: {name} ({chance})", name=names[likely[0]], chance=chance)
            self.write(inside, text, colours.muted, LEFT, ITALIC)
            return
        cells, line = geometry.cells(spot.column, spot.match, self._cursor), geometry.line
        figures = row.right - geometry.figures_width
        end = min((cell.left for cell in cells.values()), default=figures)
        if min(cells, default=0):  # the score counts the earlier games too
            end -= line
            self.write(row.between(end, end + line), "…", colours.muted)
        ink = colours.muted if player == match.loser else colours.text
        has_won = player == match.winner
        name = row.between(inside.left, end - GAP // 2)
        self.write(name, names[player], ink, LEFT, BOLD if has_won else PLAIN)
        for game, cell in cells.items():
            self._paint_game(spot._replace(game=game), player, row.between(cell.left, cell.right))
        if any(tree.tournament.games[index].result for index in match.games):
            points = score(match_points(tree.tournament, match)[spot.side])
            self.write(row.between(figures, figures + 2 * line), points, ink, RIGHT, BOLD)
        if forecast and (chance_to_win := tree.chance_to_win(match, player)) is not None:
            ink = colours.muted if tree.snapshot.stale else colours.accent
            self.write(inside, forecast.chance_text(chance_to_win), ink, RIGHT)
        elif has_won and not match.is_bye:
            self.write(inside, "✓", colours.good, RIGHT)

    def _paint_game(self, spot: Spot, player: int, cell: Rect) -> None:
        tree, colours = self._tree, self._colours
        match, frame = tree.match(spot), cell.inset(1, 1)
        index = match.games[spot.game]
        is_supposed = index in tree.snapshot.scene.supposed
        self.fill(frame, colours.surface if spot.game < match.length else colours.window)
        if spot == self._cursor:
            self.outline(frame, colours.accent, width=2)
        elif is_supposed:
            self.outline(frame, colours.contrast, DASHED)
        else:
            self.outline(frame, colours.line)
        if outcome := tree.tournament.games[index].outcome(player):
            inks = {Outcome.WIN: colours.good, Outcome.LOSS: colours.bad}
            ink = colours.contrast if is_supposed else inks.get(outcome, colours.text)
            self.write(cell, outcome.value, ink, MIDDLE, ITALIC if is_supposed else PLAIN)

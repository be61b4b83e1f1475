"""How a bracket looks."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QApplication

from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.gui.tournament.bracket.geometry import BracketGeometry
from mcdesk.gui.tournament.bracket.tree import MatchTree, Spot
from mcdesk.gui.tournament.cell_text import LEFT, MIDDLE, RIGHT, typeface
from mcdesk.tournament.matches import match_points, round_title
from mcdesk.tournament.result import Outcome
from mcdesk.wording import say, score


def paint_bracket(painter: QPainter, geometry: BracketGeometry, cursor: Spot, height: int) -> None:
    tree, colours = geometry.tree, theme()
    for column, at, box in geometry.boxes(height):
        match = tree.columns[column][at]
        painter.setPen(QColor(colours.line))
        if column + 1 in geometry.shown:
            target = geometry.box(column + 1, at // 2)
            bend, y, end = box.right() + GAP + 1, box.center().y(), target.center().y()
            path = [(box.right(), y), (bend, y), (bend, end), (target.left(), end)]
            painter.drawPolyline([QPoint(*point) for point in path])
        painter.fillRect(box, QColor(colours.stripe))
        painter.drawRect(box)
        if match.for_third_place:
            title = QRect(box.left(), box.top() - geometry.line, box.width(), geometry.line)
            _write(painter, title, say("For third place"), colours.muted)
        for side in (0, 1):
            _paint_side(painter, geometry, Spot(column, at, side), cursor)
    painter.fillRect(QRect(0, 0, geometry.width, geometry.heading_height), QColor(colours.window))
    for column in geometry.shown:
        box = geometry.box(column, 0)
        area = QRect(box.left(), 0, box.width(), geometry.heading_height).adjusted(4, 0, -4, 0)
        _write(painter, area, round_title(tree.tournament, column + 1), colours.text, bold=True)
        if any(m.winner is None and m.players != (None, None) for m in tree.columns[column]):
            _write(painter, area, say("wins the match"), colours.muted, RIGHT)


def _paint_side(painter: QPainter, geometry: BracketGeometry, spot: Spot, cursor: Spot) -> None:
    tree, colours, line = geometry.tree, theme(), geometry.line
    match, player, forecast = tree.match(spot), tree.player(spot), tree.snapshot.forecast
    row = geometry.box(spot.column, spot.match)
    row = QRect(
        row.left(), row.top() + spot.side * geometry.row_height, row.width(), geometry.row_height
    )
    if cursor[:3] == spot[:3]:
        painter.fillRect(row, faded(colours.accent, 0.15))
    inside, names = row.adjusted(GAP // 2, 0, -GAP // 2, 0), tree.tournament.short_names
    if player is None:
        text = "" if match.entrants[spot.side] else say("bye")
        if forecast and (likely := tree.likeliest(match, spot.side)):
            chance = forecast.chance_text(likely[1])
            text = say("likeliest: {name} ({chance})", name=names[likely[0]], chance=chance)
        _write(painter, inside, text, colours.muted, italic=True)
        return
    cells = geometry.cells(spot.column, spot.match, cursor)
    end = min(
        (cell.left() for cell in cells.values()), default=row.right() - geometry.figures_width
    )
    if min(cells, default=0):  # the score counts the earlier games too
        end -= line
        _write(painter, QRect(end, row.top(), line, row.height()), "…", colours.muted)
    ink, has_won = colours.muted if player == match.loser else colours.text, player == match.winner
    _write(painter, inside.adjusted(0, 0, end - row.right(), 0), names[player], ink, bold=has_won)
    for game, cell in cells.items():
        _paint_game(painter, tree, spot._replace(game=game), cell & row, cursor)
    if any(tree.tournament.games[index].result for index in match.games):
        points = score(match_points(tree.tournament, match)[spot.side])
        area = QRect(row.right() - geometry.figures_width, row.top(), 2 * line, row.height())
        _write(painter, area, points, ink, RIGHT, bold=True)
    if forecast and (chance_to_win := tree.chance_to_win(match, player)) is not None:
        ink = colours.muted if tree.snapshot.stale else colours.accent
        _write(painter, inside, forecast.chance_text(chance_to_win), ink, RIGHT)
    elif has_won and not match.is_bye:
        _write(painter, inside, "✓", colours.good, RIGHT)


def _paint_game(painter: QPainter, tree: MatchTree, spot: Spot, cell: QRect, cursor: Spot) -> None:
    match, player, colours = tree.match(spot), tree.player(spot), theme()
    assert player is not None
    index = match.games[spot.game]
    outcome, is_supposed = (
        tree.tournament.games[index].outcome(player),
        index in tree.snapshot.scene.supposed,
    )
    inks = {Outcome.WIN: colours.good, Outcome.LOSS: colours.bad}
    ink = colours.contrast if is_supposed else inks.get(outcome or Outcome.DRAW, colours.text)
    frame, pen = cell.adjusted(1, 1, -2, -1), QPen(QColor(colours.line))
    painter.fillRect(frame, QColor(colours.surface if spot.game < match.length else colours.window))
    if spot == cursor:
        pen = QPen(QColor(colours.accent), 2)
    elif is_supposed:
        pen = QPen(QColor(colours.contrast), 1, Qt.PenStyle.DashLine)
    painter.setPen(pen)
    painter.drawRect(frame)
    text = outcome.value if outcome else ""
    _write(painter, cell, text, ink, MIDDLE, italic=is_supposed)


def _write(
    painter: QPainter,
    area: QRect,
    text: str,
    ink: str,
    side: float = LEFT,
    *,
    bold: bool = False,
    italic: bool = False,
) -> None:
    if text:
        painter.setPen(ink)
        typeface(QApplication.font(), bold=bold, italic=italic).write(painter, area, text, side)

"""Paints a round in one pass: each game's names, result buttons and win, draw and loss bar."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QCursor, QPainter
from PySide6.QtWidgets import QTableView

from mcdesk.gui.shared.theme import GAP, theme
from mcdesk.gui.tournament.cell_painter import (
    DASHED,
    LEFT,
    MIDDLE,
    RIGHT,
    SOLID,
    CellPainter,
    Lettering,
    Rect,
    pen,
    tint,
)
from mcdesk.gui.tournament.instalments import Instalments
from mcdesk.gui.tournament.panels.round_model import RoundModel, button_label
from mcdesk.tournament.game import Odds
from mcdesk.tournament.result import Result
from mcdesk.wording import number

# Fill and ink for White, a draw and Black: the pieces' own colours, in either theme.
SIDES = (("#fafafa", "#1b1f24"), ("#aab2bd", "#1b1f24"), ("#30353d", "#fafafa"))
FAINT = 0.6
PAST_BAR_HEIGHT = 5
SMALL = Lettering(scale=0.85)


def paint_round(view: QTableView, model: RoundModel, area: QRect, instalments: Instalments) -> None:
    viewport, colours, line = view.viewport(), theme(), view.fontMetrics().height()
    current, pointed = view.currentIndex(), view.indexAt(viewport.mapFromGlobal(QCursor.pos()))
    cursor = (current.row(), current.column()) if view.hasFocus() else None
    hovered = (pointed.row(), pointed.column()) if viewport.underMouse() else None
    with QPainter(viewport) as painter:
        games = _RoundPainter(painter, view, model)
        for rows, columns in instalments.bands(painter, [area]):
            for row, top, height in rows:
                if row % 2:
                    games.fill(Rect(0, top, viewport.width(), height), colours.stripe)
                inset = max(GAP // 4, (height - line) // 2 - GAP)
                for column, left, width in columns:
                    cell = Rect(left, top + inset, width, height - 2 * inset)
                    games.paint_cell(model.games[row], column, cell, (row, column) == hovered)
                    if (row, column) == cursor:
                        games.fill(Rect(left + 2, cell.bottom, width - 4, 2), colours.accent)


class _RoundPainter(CellPainter):
    def __init__(self, painter: QPainter, view: QTableView, model: RoundModel) -> None:
        super().__init__(painter, view.font())
        self._model, self._scene, self._colours = model, model.snapshot.scene, theme()
        self._frame = QRectF()

    def paint_cell(self, game: int, column: int, cell: Rect, is_hovered: bool) -> None:
        model, inside, ink = self._model, cell.inset(GAP // 2), self._colours.text
        if choice := model.choice(column):
            self._paint_button(cell, game, choice, is_hovered)
        elif column != model.odds_column:
            self.write(inside, model.text(game, column), ink, LEFT if column else RIGHT)
        elif remark := model.remark(game):
            self.write(inside, remark, ink)
        elif odds := model.odds(game):
            is_past = bool(self._scene.shown.games[game].result)
            self.painter.setOpacity(FAINT if model.snapshot.stale and not is_past else 1)
            self._paint_odds(inside.inset(0, 4), odds, is_past=is_past)
            self.painter.setOpacity(1)

    def _paint_button(self, cell: Rect, game: int, choice: Result, is_hovered: bool) -> None:
        colours, painter = self._colours, self.painter
        is_chosen = choice is self._scene.shown.games[game].result
        is_supposed = is_chosen and game in self._scene.supposed
        rim, fill, ink = colours.line, tint(colours.accent, 0.15 * is_hovered), colours.text
        if is_supposed:
            rim, fill, ink = colours.contrast, tint(colours.contrast, 0.15), colours.contrast
        elif is_chosen:
            rim, fill, ink = colours.accent, tint(colours.accent, 1), colours.surface
        self._frame.setRect(cell.left + 1.5, cell.top + 0.5, cell.width - 3, cell.height - 1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(rim, DASHED if is_supposed else SOLID))
        painter.setBrush(fill)
        painter.drawRoundedRect(self._frame, 3, 3)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self.write(cell, button_label(choice), ink, MIDDLE, Lettering(is_chosen, is_supposed))

    def _paint_odds(self, bar: Rect, odds: Odds, *, is_past: bool) -> None:
        """Of a played game, the bar shrinks to a strip. Faded, Black's part would look drawn."""
        figures = bar
        if is_past:
            figures = bar._replace(top=bar.top - PAST_BAR_HEIGHT // 2)
            bar = bar._replace(top=bar.bottom - PAST_BAR_HEIGHT + 2, height=PAST_BAR_HEIGHT)
        edges = [bar.left + round(bar.width * share) for share in accumulate(odds, initial=0)]
        for chance, ends, (fill, ink) in zip(odds, pairwise(edges), SIDES, strict=True):
            self.fill(bar.between(*ends), fill)
            part = figures.between(*ends)
            for label in (number(chance, ".0%"), number(100 * chance, ".0f")):
                if self.width(label, SMALL) + 2 < part.width:
                    self.write(part, label, self._colours.muted if is_past else ink, MIDDLE, SMALL)
                    break
        self.outline(bar, self._colours.muted)

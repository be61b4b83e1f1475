"""Paints the crosstable in one pass, from a picture of each cell that is made once and kept.

Qt's own loop calls into Python three times a cell, and each call queues behind the workers.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QHeaderView, QTableView

from mcdesk.gui.shared.theme import GAP, Theme, faded, theme
from mcdesk.gui.tournament.cell_text import LEFT, MIDDLE, RIGHT, typeface
from mcdesk.gui.tournament.crosstable.cells import CellContent, CellKind, Tone
from mcdesk.gui.tournament.crosstable.layout import GameOrBye
from mcdesk.gui.tournament.crosstable.model import CrosstableModel

ASIDE_SCALE = 0.9
FAINT = 0.4


@dataclass(frozen=True, eq=False)
class TileStyle:
    """Compared by identity, which is quick. `_shared_style` gives equal ones the same."""

    colours: Theme
    font: QFont
    pixel_ratio: float


_shared_style = lru_cache(maxsize=4)(TileStyle)


class Highlights(NamedTuple):
    striped: bool
    selected: bool
    cursor: float  # its opacity; 0 for none
    mirror: bool


def paint_cells(view: QTableView, model: CrosstableModel, area: QRect) -> None:
    style = _shared_style(theme(), QFont(view.font()), view.devicePixelRatioF())
    current = view.currentIndex()
    cursors = {(current.row(), current.column()): 1 if view.hasFocus() else FAINT}
    mirrored = _cells_of(model, model.entry(current))
    selection = view.selectionModel().selection()
    selected = [
        (range(block.top(), block.bottom() + 1), range(block.left(), block.right() + 1))
        for block in map(selection.at, range(selection.count()))
    ]
    columns = _sections(view.horizontalHeader(), area.left(), area.right())
    with QPainter(view.viewport()) as painter:
        for row, top, height in _sections(view.verticalHeader(), area.top(), area.bottom()):
            chosen = {column for rows, across in selected if row in rows for column in across}
            for column, left, width in columns:
                cell = row, column
                highlights = Highlights(
                    row % 2 == 1, column in chosen, cursors.get(cell, 0), cell in mirrored
                )
                tile = _tile(model.content_at(row, column), highlights, width, height, style)
                painter.drawPixmap(left, top, tile)


def _cells_of(model: CrosstableModel, entry: GameOrBye | None) -> list[tuple[int, int]]:
    if not isinstance(entry, int):
        return []
    game = model.snapshot.scene.shown.games[entry]
    return [model.layout.cell_of(player, entry) for player in (game.white, game.black)]


def _sections(header: QHeaderView, start: int, end: int) -> list[tuple[int, int, int]]:
    """The number, position and size of each one that shows between these pixels."""
    found = []
    while start <= end and (number := header.logicalIndexAt(start)) >= 0:
        position, size = header.sectionViewportPosition(number), header.sectionSize(number)
        found.append((number, position, size))
        start = position + size
    return found


@lru_cache(maxsize=2500)
def _tile(
    content: CellContent, highlights: Highlights, width: int, height: int, style: TileStyle
) -> QPixmap:
    picture = QPixmap(QSize(width, height) * style.pixel_ratio)
    picture.setDevicePixelRatio(style.pixel_ratio)
    picture.fill(QColor(style.colours.stripe if highlights.striped else style.colours.surface))
    with QPainter(picture) as painter:
        _TilePainter(painter, content, style).paint(QRect(0, 0, width, height), highlights)
    return picture


@lru_cache(maxsize=64)
def _width(font: QFont, text: str) -> int:
    return QFontMetrics(font).horizontalAdvance(text)


class _TilePainter:
    def __init__(self, painter: QPainter, content: CellContent, style: TileStyle) -> None:
        self._painter, self._content = painter, content
        self._colours, self._font = style.colours, style.font
        colours = style.colours
        inks = {Tone.MUTED: colours.muted, Tone.GOOD: colours.good, Tone.BAD: colours.bad}
        self._ink = colours.contrast if content.supposed else inks.get(content.tone, colours.text)

    def paint(self, rect: QRect, highlights: Highlights) -> None:
        content = self._content
        self._paint_background(rect, highlights)
        self._painter.setOpacity(FAINT if content.faint else 1)
        inside = rect.adjusted(GAP // 2, 0, -GAP // 2, 0)
        if content.bar is not None:
            self._paint_chance(inside, content.bar)
        elif content.aside and content.kind is CellKind.POINTS:
            games = _width(self._font, content.aside) + GAP // 2
            self._write(rect.adjusted(0, 0, -games, 0), RIGHT)
            self._write_aside(rect.adjusted(rect.width() - games, 0, 0, 0))
        elif content.aside:
            margin = max(0, inside.width() - _width(self._font, "88w ½+")) // 2
            inside.adjust(margin, 0, -margin, 0)
            self._write_aside(inside)
            self._write(inside, RIGHT)
        elif content.kind is CellKind.NAME:
            self._write(inside, LEFT)
        else:
            self._write(rect, MIDDLE)

    def _paint_background(self, rect: QRect, highlights: Highlights) -> None:
        painter, content, colours = self._painter, self._content, self._colours
        if content.kind is CellKind.NO_GAME:
            painter.fillRect(rect, faded(colours.line, 0.5))
        elif content.supposed:
            painter.fillRect(rect, faded(colours.contrast, 0.15))
        elif content.kind is CellKind.GAME and content.tone is not Tone.PLAIN and not content.faint:
            painter.fillRect(rect, faded(self._ink, 0.1))
        grid, right, bottom = faded(colours.line, 0.8), rect.right(), rect.bottom()
        painter.fillRect(0, bottom, right, 1, grid)
        painter.fillRect(right, 0, 1, bottom + 1, grid)
        if highlights.selected:
            painter.fillRect(rect, faded(colours.accent, 0.2))
        if highlights.cursor:
            self._outline(rect, faded(colours.accent, highlights.cursor), 2, Qt.PenStyle.SolidLine)
        elif content.supposed:
            self._outline(rect, QColor(colours.contrast), 1, Qt.PenStyle.DashLine)
        elif highlights.mirror:
            self._outline(rect, QColor(colours.accent), 1, Qt.PenStyle.DotLine)

    def _outline(self, rect: QRect, colour: QColor, width: int, line: Qt.PenStyle) -> None:
        self._painter.setPen(QPen(colour, width, line, j=Qt.PenJoinStyle.MiterJoin))
        self._painter.drawRect(QRectF(rect).adjusted(1, 1, -2, -2))

    def _write(self, rect: QRect, side: float) -> None:
        content = self._content
        if not content.text:
            return
        is_bold = content.tone is Tone.STRONG or content.supposed
        face = typeface(self._font, bold=is_bold, italic=content.supposed, struck=content.struck)
        self._painter.setPen(self._ink)
        face.write(self._painter, rect, content.text, side)

    def _write_aside(self, rect: QRect) -> None:
        self._painter.setPen(self._colours.muted)
        typeface(self._font, scale=ASIDE_SCALE).write(self._painter, rect, self._content.aside)

    def _paint_chance(self, rect: QRect, chance: float) -> None:
        """Filled if simulated, outlined if exact."""
        painter, colours, exact = self._painter, self._colours, self._content.exact
        self._write(rect, RIGHT)
        if self._content.aside or self._content.tone is Tone.MUTED:
            self._write_aside(rect)  # it says more than a full or an empty bar
            return
        inset = rect.height() / 4
        track = QRectF(rect).adjusted(0, inset, -_width(self._font, ">99.9%00"), -inset)
        painter.fillRect(track, faded(colours.line, 0.35))
        track.setWidth(track.width() * chance)
        painter.fillRect(track, faded(colours.accent, 0.3 if exact else 1))
        if exact and track.width() >= 1:
            painter.setPen(colours.accent)
            painter.drawRect(track)

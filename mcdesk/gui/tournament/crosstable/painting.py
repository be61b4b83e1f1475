"""Paints the crosstable in one pass. Qt's own loop would call into Python three times a cell."""

from itertools import product

from PySide6.QtCore import QModelIndex, QRect
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QTableView

from mcdesk.gui.shared.theme import GAP, theme
from mcdesk.gui.tournament.cell_painter import (
    BOLD,
    DASHED,
    DOTTED,
    LEFT,
    MIDDLE,
    PLAIN,
    RIGHT,
    CellPainter,
    Lettering,
    Rect,
    Section,
)
from mcdesk.gui.tournament.crosstable.cells import CellContent, CellKind, Tone
from mcdesk.gui.tournament.crosstable.model import CrosstableModel
from mcdesk.gui.tournament.instalments import Instalments

ASIDE = Lettering(scale=0.9)
FAINT = 0.4
MOST_AREAS = 6


def paint_cells(
    view: QTableView, model: CrosstableModel, region: QRegion, instalments: Instalments
) -> None:
    current, contents = view.currentIndex(), model.contents
    same_game = model.cells_of_game(current)
    if model.entry(current) in model.snapshot.scene.supposed:  # which are outlined already
        same_game = []
    with QPainter(view.viewport()) as painter:
        table = _TablePainter(painter, view)
        for rows, columns in instalments.bands(painter, _areas(region)):
            table.paint_grid(rows, columns)
            table.paint_selection(rows, columns)
            for (row, top, height), (column, left, width) in product(rows, columns):
                table.paint_cell(contents.content_at(row, column), Rect(left, top, width, height))
            table.paint_cursor(current, same_game)


def _areas(region: QRegion) -> list[QRect]:
    """A few cells that lie far apart, or else all that lies between."""
    is_few = region.rectCount() <= MOST_AREAS
    return list(region) if is_few else [region.boundingRect()]  # type: ignore[call-overload]


def _around(rows: list[Section], columns: list[Section]) -> Rect:
    left, top = columns[0].start, rows[0].start
    return Rect(left, top, sum(each.size for each in columns), sum(each.size for each in rows))


class _TablePainter(CellPainter):
    def __init__(self, painter: QPainter, view: QTableView) -> None:
        super().__init__(painter, view.font())
        self._view, self._colours = view, theme()
        colours = self._colours
        self._inks = {Tone.MUTED: colours.muted, Tone.GOOD: colours.good, Tone.BAD: colours.bad}
        self._game_width, self._chance_width = self.width("88w ½+"), self.width(">99.9%00")

    def paint_grid(self, rows: list[Section], columns: list[Section]) -> None:
        colours, whole = self._colours, _around(rows, columns)
        for row, top, height in rows:
            if row % 2:
                self.fill(Rect(whole.left, top, whole.width, height), colours.stripe)
            self.fill(Rect(whole.left, top + height - 1, whole.width, 1), colours.line, 0.8)
        for _, left, width in columns:
            self.fill(whole.between(left + width - 1, left + width), colours.line, 0.8)

    def paint_selection(self, rows: list[Section], columns: list[Section]) -> None:
        selection = self._view.selectionModel().selection()
        for block in map(selection.at, range(selection.count())):
            down = [row for row in rows if block.top() <= row.number <= block.bottom()]
            across = [each for each in columns if block.left() <= each.number <= block.right()]
            if down and across:
                self.fill(_around(down, across), self._colours.accent, 0.2)

    def paint_cursor(self, cursor: QModelIndex, same_game: list[QModelIndex]) -> None:
        accent, opacity = self._colours.accent, 1 if self._view.hasFocus() else FAINT
        for cell in same_game or [cursor]:
            rect = self._view.visualRect(cell)
            frame = Rect(rect.x() + 1, rect.y() + 1, rect.width() - 2, rect.height() - 2)
            if not rect.isEmpty() and cell == cursor:
                self.outline(frame, accent, width=2, opacity=opacity)
            elif not rect.isEmpty():
                self.outline(frame, accent, DOTTED)

    def paint_cell(self, content: CellContent, box: Rect) -> None:
        colours = self._colours
        ink = colours.contrast if content.supposed else self._inks.get(content.tone, colours.text)
        if content.kind is CellKind.NO_GAME:
            self.fill(box, colours.line, 0.5)
        elif content.supposed:
            self.fill(box, colours.contrast, 0.15)
            self.outline(box.inset(1, 1), colours.contrast, DASHED)
        elif content.kind is CellKind.GAME and content.tone is not Tone.PLAIN and not content.faint:
            self.fill(box, ink, 0.1)
        if content.faint:
            self.painter.setOpacity(FAINT)
        self._write_cell(content, box, ink)
        if content.faint:
            self.painter.setOpacity(1)

    def _write_cell(self, content: CellContent, box: Rect, ink: str) -> None:
        aside = box
        if content.bar is not None:
            box = aside = box.inset(GAP // 2)
            if not content.aside and content.tone is not Tone.MUTED:  # a status says more
                self._paint_bar(box, content.bar, exact=content.exact)
        elif content.aside and content.kind is CellKind.POINTS:
            edge = box.right - self.width(content.aside) - GAP // 2
            box, aside = box.between(box.left, edge), box.between(edge, box.right)
        elif content.aside:
            box = aside = box.inset(max(GAP, box.width - self._game_width) // 2)
        elif content.kind is CellKind.NAME:
            box = box.inset(GAP // 2)
        side = LEFT if content.kind is CellKind.NAME else MIDDLE
        side = RIGHT if content.aside or content.bar is not None else side
        self.write(aside, content.aside, self._colours.muted, LEFT, ASIDE)
        self.write(box, content.text, ink, side, _lettering(content))

    def _paint_bar(self, box: Rect, chance: float, *, exact: bool) -> None:
        """Filled if simulated, outlined if exact."""
        track = box.inset(0, box.height // 4).between(box.left, box.right - self._chance_width)
        bar = track._replace(width=round(track.width * chance))
        self.fill(track, self._colours.line, 0.35)
        self.fill(bar, self._colours.accent, 0.3 if exact else 1)
        if exact and bar.width:
            self.outline(bar, self._colours.accent)


def _lettering(content: CellContent) -> Lettering:
    if content.supposed or content.struck:
        return Lettering(content.supposed, content.supposed, content.struck)
    return BOLD if content.tone is Tone.STRONG else PLAIN

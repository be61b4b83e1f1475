"""The album's page of stickers, and the chance that it is full."""

import math
from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.drawing import Drawing
from mcdesk.gui.shared.charts.key import DASHES
from mcdesk.gui.shared.theme import GAP, LIGHT, faded, theme
from mcdesk.gui.shuffle.axes import percent_ticks, whole_ticks
from mcdesk.gui.shuffle.chart import ThemedChart, thinned
from mcdesk.gui.shuffle.deck.tints import tint_colours
from mcdesk.gui.shuffle.painting import BoxedText, fill_box, fit_text, fit_texts
from mcdesk.wording import say

MOST_NUMBERED = 130


class Album(Drawing):
    def __init__(self) -> None:
        super().__init__(say("The sticker album"), self._table)
        self._stickers = 1
        self._bought: Sequence[int] = ()

    def show_stickers(self, stickers: int, bought: Sequence[int]) -> None:
        self._stickers, self._bought, missing = stickers, bought, stickers - len(set(bought))
        self.setAccessibleDescription(
            say(
                "{bought:,} bought, {missing} missing: new with chance {missing}/{stickers}",
                bought=len(bought),
                missing=missing,
                stickers=stickers,
            )
            if missing
            else say("Full after {bought:,} stickers", bought=len(bought))
        )
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        colours, line = theme(), painter.fontMetrics().height()
        area = self.area.adjusted(GAP, GAP, -GAP, -line - GAP)
        footer = QRectF(area.left() + 2 * GAP, area.bottom(), area.width() - 4 * GAP, line)
        fit_text(painter, footer, self.accessibleDescription(), colours.text, bold=True)
        rows = max(1, round(math.sqrt(0.8 * self._stickers * area.height() / area.width())))
        columns, copies = math.ceil(self._stickers / rows), Counter(self._bought)
        width = area.width() / columns
        height = min(area.height() / rows, 1.3 * width)
        tints, empty = tint_colours(self._stickers), QColor(colours.window)
        numbers, doubles = list[BoxedText](), list[BoxedText]()
        for sticker in range(self._stickers):
            y, x = divmod(sticker, columns)
            box = QRectF(
                area.left() + x * width, area.top() + y * height, 0.9 * width, 0.9 * height
            )
            painter.fillRect(box.toRect(), tints[sticker] if copies[sticker] else empty)
            if self._bought and sticker == self._bought[-1]:
                fill_box(painter, box, faded(colours.text, 0), QPen(QColor(colours.text), 4))
            ink = LIGHT.text if copies[sticker] else colours.muted
            numbers.append((box.adjusted(2, 0, -2, -0.35 * height), str(sticker + 1), ink))
            if copies[sticker] > 1:
                doubles.append((box.adjusted(2, 0.55 * height, -2, 0), f"×{copies[sticker]}", ink))
        if self._stickers <= MOST_NUMBERED:
            fit_texts(painter, numbers, scale=1.3, bold=True)
            fit_texts(painter, doubles, scale=0.9)

    def _table(self) -> Table:
        copies = Counter(self._bought)
        return Table(
            ["Sticker", "Copies"], [[each + 1, copies[each]] for each in range(self._stickers)]
        )


class FullAlbumChart(ThemedChart):
    def __init__(self) -> None:
        super().__init__(
            say("The chance of a full album"), say("Stickers bought"), say("Album full")
        )
        self._law = self.line("contrast", exact=True)
        self.now = self.rule("accent", 90)
        self.show_key((DASHES, "contrast", say("Exact chance")))
        percent_ticks(self, 1.2)

    def show_law(self, chances: list[float]) -> None:
        self.numbers = Table(["Stickers bought", "Album full (exact)"], list(enumerate(chances)))
        self._law.setData(*thinned(list(range(len(chances))), chances))
        self.show_range((0, len(chances)), (-0.02, 1.08))
        whole_ticks(self, "bottom", len(chances), most=4)

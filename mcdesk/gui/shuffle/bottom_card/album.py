"""The sticker collector has the same waits in reverse order: an album that fills."""

import math
from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPen
from PySide6.QtWidgets import QSlider

from mcdesk.formats.table import Table
from mcdesk.gui.shared.drawing import Drawing
from mcdesk.gui.shared.plot_key import DASHES
from mcdesk.gui.shared.settings import Setting
from mcdesk.gui.shared.theme import GAP, LIGHT, faded, theme
from mcdesk.gui.shuffle.chart import ThemedChart, percent_ticks, thinned, whole_ticks
from mcdesk.gui.shuffle.controls import button, described, row
from mcdesk.gui.shuffle.deck.tints import tint_colours
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.painting import BoxedText, fill_box, fit_text, fit_texts
from mcdesk.gui.shuffle.step_picture import StepPicture
from mcdesk.shuffle.bottom_card import album_purchases, finished_by, mean_time
from mcdesk.shuffle.sentences import moves_text
from mcdesk.wording import phrase, say

FILLING_MS = 14_000
SLOWEST_MS, FASTEST_MS = 500, 40
MOST_NUMBERED = 130


class StickerAlbum(StepPicture):
    question = phrase("Stickers come at random, doubles too. How many must you buy to fill it?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self._purchases: list[int] = []
        self._at_a_time = 1
        self._clock, self._dealer = QTimer(self), self.dealer(self._begin)
        self.album, self.chart = Album(), FullAlbumChart()
        self.slider = described(QSlider(Qt.Orientation.Horizontal), say("Stickers bought"))
        self.play_button = button(say("Play"), say("Keep buying, or pause"), self._play_or_pause)
        self.buy_button = button(say("Buy one"), say("Buy one sticker"), self._buy_one)
        self.again_button = inputs.again_button(say("Another album"))
        both = row()
        both.addWidget(self.album, 5)
        both.addWidget(self.chart, 3)
        self.add(both, 1)
        self.space_presses(self.buy_button)
        self.add(row(self.play_button, self.buy_button, self.slider, self.again_button))
        self._clock.timeout.connect(self._buy_more)
        self.slider.valueChanged.connect(self._show_album)

    def refresh(self) -> None:
        if self.is_new(self.setup.cards, self.inputs.seed):
            self._set_playing(False)
            cards, seed = self.setup.cards, self.inputs.seed
            self._dealer.call(lambda: (album_purchases(cards, seed), finished_by(cards).tolist()))

    def headline(self) -> str:
        return say(
            "An album of {stickers} is full after {mean} stickers on average",
            stickers=self.setup.cards,
            mean=moves_text(mean_time(self.setup.cards)),
        )

    def words(self) -> str:
        return say(
            "With i stickers missing, the next is new with chance i/{stickers}. These are the "
            "bottom card's waits in reverse, so the total is the same.",
            stickers=self.setup.cards,
        )

    def status(self) -> str:
        return say("One random album; the curve is exact")

    def export_settings(self) -> Sequence[Setting]:
        stickers, bought = self.setup.cards, self.slider.value()
        return [
            Setting("stickers", stickers, say("An album of {stickers}", stickers=stickers)),
            Setting("bought", bought, say("{bought:,} bought", bought=bought)),
        ]

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_playing(False)

    def _begin(self, dealt: tuple[list[int], list[float]]) -> None:
        self._purchases, chances = dealt
        self.chart.show_law(chances)
        self.slider.setValue(0)
        self.slider.setMaximum(len(self._purchases))
        self._show_album()

    def _play_or_pause(self) -> None:
        if not self._clock.isActive() and self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._set_playing(not self._clock.isActive())

    def _set_playing(self, playing: bool) -> None:
        self.play_button.setText(say("Pause") if playing else say("Play"))
        each = min(FILLING_MS / mean_time(self.setup.cards), SLOWEST_MS)
        self._at_a_time = math.ceil(FASTEST_MS / each)
        self._clock.start(round(each * self._at_a_time)) if playing else self._clock.stop()

    def _buy_one(self) -> None:
        self._set_playing(False)
        self.slider.setValue(self.slider.value() + 1)

    def _buy_more(self) -> None:
        self.slider.setValue(self.slider.value() + self._at_a_time)

    def _show_album(self) -> None:
        bought = self.slider.value()
        self.album.show_stickers(
            len(set(self._purchases)) or self.setup.cards, self._purchases[:bought]
        )
        self.chart.now.setValue(bought)
        self.buy_button.setEnabled(bought < len(self._purchases))
        if bought == len(self._purchases):
            self._set_playing(False)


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

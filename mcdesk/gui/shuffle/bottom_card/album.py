"""The sticker collector has the same waits in reverse order: an album that fills."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSlider

from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shuffle.bottom_card.album_pictures import Album, FullAlbumChart
from mcdesk.gui.shuffle.controls import button, described, row
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.step_picture import StepPicture
from mcdesk.shuffle.arrivals import album_purchases
from mcdesk.shuffle.bottom_card import finished_by, mean_time
from mcdesk.shuffle.sentences import moves_text
from mcdesk.wording import phrase, say

FILLING_MS = 14_000
SLOWEST_MS, FASTEST_MS = 500, 40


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

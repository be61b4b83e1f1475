"""Where each card ends up, and the chance of every order of a tiny deck."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSlider

from mcdesk.engine.intervals import wilson
from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.runner import Work
from mcdesk.gui.shuffle.controls import described, row
from mcdesk.gui.shuffle.pages.landing_charts import DARKEST, OrderChart, PlaceMap
from mcdesk.gui.shuffle.pages.page import Page
from mcdesk.gui.shuffle.setup_bar import Setup
from mcdesk.shuffle.decks import SHUFFLES
from mcdesk.shuffle.landing import TINY_CARDS, Landings, landings
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.run import ShuffleRun
from mcdesk.shuffle.sentences import NO_CHANCE
from mcdesk.wording import counted, percent


class LandingPage(Page):
    title = "Where cards land"
    kinds = None

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.shuffles_box = whole_field(SHUFFLES, 1)
        self.slider = described(QSlider(Qt.Orientation.Horizontal), SHUFFLES.subject)
        self.slider.setMinimum(SHUFFLES.low)
        self.tiny_cards_box = whole_field(TINY_CARDS, TINY_CARDS.high, " cards")
        self.tiny_shuffles_box = whole_field(SHUFFLES, 2)
        self.tiny_shuffles_box.setAccessibleName("The number of shuffles of the tiny deck")
        self.places, self.orders = PlaceMap(), OrderChart()
        self._places_note, self._orders_note = (Text(muted=True, wrap=True) for _ in range(2))
        tiny = row("Every order of", self.tiny_cards_box, "Shuffles", self.tiny_shuffles_box)
        tiny.addStretch()
        grid = QGridLayout()
        grid.addLayout(row("Shuffles", self.shuffles_box, self.slider), 0, 0)
        grid.addLayout(tiny, 0, 1)
        for column, (chart, note) in enumerate(
            [(self.places, self._places_note), (self.orders, self._orders_note)]
        ):
            grid.addWidget(chart, 1, column)
            grid.addWidget(note, 2, column, Qt.AlignmentFlag.AlignTop)
            grid.setColumnStretch(column, 1)
        grid.setRowStretch(1, 1)
        self.column.addLayout(grid)

        self.slider.valueChanged.connect(self.shuffles_box.setValue)
        self.shuffles_box.valueChanged.connect(self._move_slider)
        for field in (self.shuffles_box, self.tiny_cards_box, self.tiny_shuffles_box):
            field.valueChanged.connect(self.outdated)
        self._horizon = 0

    def deal(self) -> None:
        horizon = self.setup.methods[0].horizon(self.setup.cards)
        if horizon != self._horizon:
            self._horizon = horizon
            self.blockSignals(True)  # the tab is about to start a run anyway
            self.shuffles_box.setValue(horizon // 6)
            self._move_slider()
            self.blockSignals(False)

    def work(self) -> Work:
        (method,), cards, seed, trials = self.setup
        tiny_cards, tiny_shuffles = self.tiny_cards_box.value(), self.tiny_shuffles_box.value()
        return partial(
            landings,
            ShuffleRun(method, cards, [self.shuffles_box.value()], trials, seed),
            ShuffleRun(method, tiny_cards, [tiny_shuffles], trials, seed),
        )

    def show_result(self, result: Landings) -> None:
        run, places = result.run, result.places
        self.places.show_counts(places)
        self.orders.show_counts(result.tiny_run.cards, result.orders, result.exact_orders)
        self._places_note.setText(
            f"A random deck would be one even shade: {percent(1 / run.cards)} everywhere. "
            f"Full colour is {percent(min(DARKEST / run.cards, 1), certain=True)} or more, "
            "and speckle is sampling noise."
        )
        self._orders_note.setText(
            "A deck is random when every order has the same chance. "
            "With 52 cards there are 8 × 10⁶⁷ orders, too many to count."
        )
        after = f"After {run.method.amount(run.stops[-1])}"
        if places is None:
            self.report(f"{after}…", (result.done, result.total, "Shuffling the first decks"))
            return
        stays, certain = places.chances[0, 0], isinstance(run.method, Faro)
        low, high = map(percent, wilson(stays, places.decks))
        status = f"Estimated from {counted(places.decks, 'deck')}; top card {low} to {high} (95%)"
        self.report(
            f"{after}, the top card is on top in {percent(stays, certain=certain)} of decks; "
            f"at random it would be {percent(1 / run.cards)}",
            (result.done, result.total, NO_CHANCE if certain else status),
        )

    def _move_slider(self) -> None:
        self.slider.blockSignals(True)
        self.slider.setMaximum(max(self._horizon, self.shuffles_box.value()))
        self.slider.setValue(self.shuffles_box.value())
        self.slider.blockSignals(False)

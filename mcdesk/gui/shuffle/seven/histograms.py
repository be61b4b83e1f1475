"""The histograms of rising sequences, riffled and random: far apart, and then sliding together."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from mcdesk.engine.experiment import Progress
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shuffle.controls import CountSlider, button, row
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.seven.sequence_chart import SequenceChart
from mcdesk.gui.shuffle.step_picture import StepPicture, shuffles_setting
from mcdesk.shuffle.guessing import RIFFLES
from mcdesk.shuffle.landing import DeckCounts
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.rising import SequenceLaws, sequence_histograms, sequence_laws
from mcdesk.shuffle.sentences import chance_text, decks_text, distance_text, sequences_text
from mcdesk.wording import decimal, phrase, say


class HistogramStep(StepPicture):
    """Override `riffles`, and place `chart`."""

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.chart = SequenceChart()
        self._decks = 0

    @property
    def riffles(self) -> int:
        raise NotImplementedError

    @property
    def laws(self) -> SequenceLaws:
        return sequence_laws(self.setup.cards)

    def refresh(self) -> None:
        self.chart.show_laws(self.laws, self.riffles)

    def work(self) -> "partial[Any]":
        return partial(sequence_histograms, self.setup.cards, self.inputs.trials, self.inputs.seed)

    def show_result(self, result: Progress[DeckCounts]) -> None:
        self._decks = result.done
        self.chart.show_counts(result.tally)

    def status(self) -> str:
        return say(
            "Outlines are exact; bars are from {decks}",
            decks=decks_text(self._decks),
        )

    def settings(self) -> Sequence[Setting]:
        return [shuffles_setting(Riffle(), self.riffles)]


class TooFewRiffles(HistogramStep):
    question = phrase("How many rising sequences does a random deck have, roughly?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.chart.shows_gap = False
        self.add(self.chart, 1)

    @property
    def riffles(self) -> int:
        return self.laws.ruled_out

    def refresh(self) -> None:
        super().refresh()
        most = 2**self.riffles
        self.chart.mark(most + 0.5, say("at most {most}", most=most))

    def headline(self) -> str:
        return say("So {riffles} cannot be enough", riffles=Riffle().amount(self.riffles))

    def words(self) -> str:
        return say(
            "After {riffles} there can be no more than {sequences}. A random deck has {mean} on "
            "average, and so few with a chance of {chance}.",
            riffles=Riffle().amount(self.riffles),
            sequences=sequences_text(2**self.riffles),
            mean=decimal((self.setup.cards + 1) / 2),
            chance=chance_text(self.laws.at_most(2**self.riffles)),
        )


class HistogramsMeet(HistogramStep):
    question = phrase("After how many riffles will the two histograms overlap for the most part?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.slider = inputs.bind("histogram_riffles", CountSlider(say("Riffles"), RIFFLES))
        self.riffle_button = button(
            say("One more riffle"), say("Riffle every deck once more"), self.slider.field.stepUp
        )
        self.add(self.chart, 1)
        self.space_presses(self.riffle_button)
        self.add(row(self.riffle_button, self.slider))

    @property
    def riffles(self) -> int:
        return self.setup.histogram_riffles

    def headline(self) -> str:
        return say(
            "After {riffles} the distance from random is {distance}",
            riffles=Riffle().amount(self.riffles),
            distance=distance_text(self.laws.distances[self.riffles]),
        )

    def words(self) -> str:
        return say(
            "Orders with equally many sequences are equally likely, so this count is the only "
            "clue. The striped part, which sticks out, is the distance."
        )

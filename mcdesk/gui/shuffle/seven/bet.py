"""Shuffled or random? A bet whose best chance is (1 + distance) / 2."""

from collections.abc import Sequence
from functools import partial

from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shuffle.controls import button, row
from mcdesk.gui.shuffle.deck.view import DeckView
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.seven.histograms import HistogramStep
from mcdesk.shuffle.guessing import RIFFLES
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.rising import MysteryDeck, count_sequences
from mcdesk.shuffle.sentences import sequences_text
from mcdesk.wording import number, percent, phrase, say


class ShuffledOrRandom(HistogramStep):
    question = phrase(
        "A coin decided whether this deck was riffled or is truly random. "
        "Bet on it, several times. How often can you win?"
    )

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self._round = 0
        self._results: list[tuple[bool, bool]] = []  # whether the pupil and the best bet won
        self.view, self.score = DeckView(), Text()
        self.riffles_box = inputs.bind("bet_riffles", whole_field(RIFFLES, RIFFLES.low))
        self.riffled_button = button(
            say("Riffled"), say("Bet that this deck was riffled"), partial(self._bet, riffled=True)
        )
        self.random_button = button(
            say("Random"), say("Bet that this deck is random"), partial(self._bet, riffled=False)
        )
        self.next_button = button(say("Next deck"), say("Toss the coin again"), self._go_on)
        buttons = (self.riffled_button, self.random_button, self.next_button)
        controls = row(say("Riffles"), self.riffles_box, *buttons)
        controls.addWidget(self.score, 1)
        self.score.setMinimumWidth(1)
        self.view.card_share = 0.8  # nothing is shuffled here
        self.add(self.view, 2)
        self.add(self.chart, 3)
        self.add(controls)

    @property
    def riffles(self) -> int:
        return self.setup.bet_riffles

    @property
    def deck(self) -> MysteryDeck:
        deal = self._round * RIFFLES.high + self.riffles
        return MysteryDeck.dealt(self.setup.cards, self.riffles, self.inputs.seed, deal)

    @property
    def _series(self) -> str:
        """The lesson counts its bets, so that no deck comes back once the class knows it."""
        return f"bets/{self.setup.cards}/{self.riffles}/{self.inputs.seed}"

    @property
    def _bets_made(self) -> int:
        return self.inputs.lesson.places.get(self._series, 0)

    def refresh(self) -> None:
        super().refresh()
        if self.is_new(self.setup.cards, self.riffles, self.inputs.seed):
            self._round, self._results = self._bets_made, []
        self._show_round()

    def headline(self) -> str:
        return say(
            "After {riffles} the best bet wins {chance} of the time",
            riffles=Riffle().amount(self.riffles),
            chance=percent(self.laws.best_chance(self.riffles)),
        )

    def words(self) -> str:
        return say(
            "A coin chose: riffled or random? Bet on the taller bar. You then win all that "
            "sticks out, and half of the overlap: (1 + {distance}) / 2.",
            distance=number(self.laws.distances[self.riffles], ".3f"),
        )

    def settings(self) -> Sequence[Setting]:
        bet = self._round + 1
        return [*super().settings(), Setting("bet", bet, say("Bet {number}", number=bet))]

    def _bet(self, *, riffled: bool) -> None:
        deck = self.deck
        best = count_sequences(deck.order) <= self.laws.best_limit(self.riffles)
        self._results.append((riffled == deck.riffled, best == deck.riffled))
        self.inputs.lesson.places[self._series] = self._round + 1
        self._show_round()
        self.next_button.setFocus()

    def _go_on(self) -> None:
        self._round += 1
        self._show_round()
        self.riffled_button.setFocus()

    def _show_round(self) -> None:
        deck, is_open = self.deck, self._bets_made == self._round
        sequences = count_sequences(deck.order)
        self.view.show_order(deck.order)
        self.chart.mark(sequences, say("This deck"))
        if is_open:
            verdict = say("Riffled or random?")
        elif self._results[-1][0]:
            verdict = say("Right: it was riffled") if deck.riffled else say("Right: it is random")
        else:
            verdict = say("Wrong: it was riffled") if deck.riffled else say("Wrong: it is random")
        self.view.show_footer(f"{sequences_text(sequences)}  ·  {verdict}")
        self.riffled_button.setEnabled(is_open)
        self.random_button.setEnabled(is_open)
        self.next_button.setEnabled(not is_open)
        yours, best = (sum(result[side] for result in self._results) for side in (0, 1))
        self.score.setText(
            say(
                "You won {yours} of {bets}. The taller bar won {best}",
                yours=yours,
                bets=len(self._results),
                best=best,
            )
            if self._results
            else ""
        )

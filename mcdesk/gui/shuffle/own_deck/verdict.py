"""The deck's rising sequences, and where it falls among random decks."""

import numpy as np

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.key import DASHES
from mcdesk.gui.shuffle.axes import percent_ticks, whole_ticks
from mcdesk.gui.shuffle.chart import ThemedChart, outline
from mcdesk.gui.shuffle.deck.view import DeckView
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.own_deck.step import OwnDeckStep
from mcdesk.shuffle.decks import DEFAULT_CARDS
from mcdesk.shuffle.real.verdict import DeckVerdict
from mcdesk.shuffle.rising import SequenceLaws, count_sequences, sequence_laws
from mcdesk.shuffle.sentences import sequences_text
from mcdesk.wording import phrase, say

MOST_SIGNPOSTS = 9
SIGNPOSTS_APART = 0.035  # of the axis


class YourSequences(OwnDeckStep):
    question = phrase(
        "Each thread joins cards that are still in their old order. "
        "What does their number say about your riffles?"
    )

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.view = DeckView(shows_sequences=True)
        self.add(self.view, 1)

    def refresh(self) -> None:
        order, problem = self.order()
        if order is None:
            self.view.show_message(problem)
        else:
            self.view.show_order(order, self.pack())
            self.view.show_footer(sequences_text(count_sequences(order)))

    def headline(self) -> str:
        if (order := self.order()[0]) is None:
            return ""
        return say("Your deck has {sequences}", sequences=sequences_text(count_sequences(order)))

    def words(self) -> str:
        return say(
            "Each thread joins cards that are still in their old order. "
            "One riffle leaves at most 2, two at most 4, three at most 8."
        )


class YourVerdict(OwnDeckStep):
    question = phrase("From its rising sequences: how often was this deck riffled?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.chart = AmongRandomDecks()
        self.add(self.chart, 1)

    @property
    def verdict(self) -> DeckVerdict | None:
        order = self.order()[0]
        return None if order is None else DeckVerdict(len(order), count_sequences(order))

    def refresh(self) -> None:
        verdict, laws = self.verdict, sequence_laws(len(self.pack()) or DEFAULT_CARDS)
        self.chart.show_deck(laws, verdict.sequences if verdict else 0)

    def headline(self) -> str:
        return verdict.headline if (verdict := self.verdict) else ""

    def words(self) -> str:
        if verdict := self.verdict:
            return " ".join(verdict.reasons)
        return say("There is no verdict until the whole deck is entered: go back two steps.")

    def status(self) -> str:
        """Under an export, which has no headline."""
        verdict = None if self.predicting else self.verdict
        return f"{verdict.headline}. {self.words()}" if verdict else super().status()


class AmongRandomDecks(ThemedChart):
    def __init__(self) -> None:
        name = say("Your deck among random decks")
        super().__init__(name, say("Rising sequences"), say("Random decks"))
        self._all, self._so_few = self.bars("muted", 0.2), self.bars("contrast", 0.6)
        self._law = self.line("text", exact=True, width=1.5)
        self._rule, self._note = self.line("contrast", width=4), self.note("contrast", (0, 0))
        self._signposts = self.dots("accent", "t", 12, exact=True)
        self._riffles = [self.note("accent", anchor=(0.5, 1.1)) for _ in range(MOST_SIGNPOSTS)]
        self.show_key(
            ("▽", "accent", say("Average after so many riffles")),
            (DASHES, "text", say("Random decks (exact)")),
        )

    def show_deck(self, laws: SequenceLaws, sequences: int) -> None:
        """With 0 sequences, there is no deck yet."""
        last = max(laws.most_seen, sequences)
        x, random, peak = np.arange(1, last + 1), laws.random[:last], laws.random.max()
        rows = [[r, float(random[r - 1]), int(r == sequences)] for r in x.tolist()]
        self.numbers = Table(["Rising sequences", "Random (exact)", "Your deck"], rows)
        self._all.setOpts(x=x, height=random, width=1)
        self._so_few.setOpts(x=x, height=random * (x <= sequences), width=1)
        self._law.setData(*outline(random))
        self._rule.setData(*(([sequences] * 2, [0, 1.12 * peak]) if sequences else ([], [])))
        self._note.setText(say("Your deck: {count}", count=sequences) if sequences else "")
        # Towards the empty side, clear of the random decks.
        is_left = sequences > 0.25 * last and (sequences < x @ random or sequences > 0.9 * last)
        self._note.setAnchor((is_left, 0))
        self._note.setPos(sequences, 1.12 * peak)
        self._show_signposts(laws, last, 1.2 * peak)
        self.show_range((0, last + 1), (0, 1.45 * peak))
        whole_ticks(self, "bottom", last, most=10)
        percent_ticks(self, 1.1 * peak)

    def _show_signposts(self, laws: SequenceLaws, last: int, height: float) -> None:
        means, shown = laws.riffled @ np.arange(1, laws.cards + 1), list[int]()
        for riffles in range(1, laws.enough + 2):
            if not shown or means[riffles] - means[shown[-1]] > SIGNPOSTS_APART * last:
                shown.append(riffles)
        del shown[MOST_SIGNPOSTS:]
        self._signposts.setData(means[shown], [height] * len(shown))
        for note in self._riffles:
            note.setText("")
        for note, riffles in zip(self._riffles, shown, strict=False):
            note.setText(str(riffles))
            note.setPos(means[riffles], height)

"""The spread of the total time, with its true average and the one that is often quoted."""

import math

import numpy as np

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.key import BLOCK, DASHES
from mcdesk.gui.shuffle.axes import percent_ticks, whole_ticks
from mcdesk.gui.shuffle.bottom_card.waits import TimesStep
from mcdesk.gui.shuffle.chart import ThemedChart
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.shuffle.bottom_card import FinishingTimes, mean_time, quoted_time
from mcdesk.shuffle.sentences import decks_text, moves_text
from mcdesk.wording import percent, phrase, say

MOST_BARS = 60


class TotalTime(TimesStep):
    question = phrase("Does every deck take about the average, or do they differ a lot?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.chart = TotalChart()
        self.add(self.chart, 1)

    def show_result(self, result: FinishingTimes) -> None:
        super().show_result(result)
        self.chart.show_times(result)

    def headline(self) -> str:
        if self.times is None:
            return ""
        quoted = round(quoted_time(self.times.cards))
        share = percent(self.times.finished_by[quoted], certain=True)
        return say("Only {share} of decks are done by move {quoted:,}", share=share, quoted=quoted)

    def words(self) -> str:
        return say(
            "Books often give n ln n, here {quoted}. But ln n is only a rough form of Hₙ, and "
            "always too small: the true average is {mean}.",
            quoted=moves_text(quoted_time(self.setup.cards)),
            mean=moves_text(mean_time(self.setup.cards)),
        )

    def status(self) -> str:
        if self.times is None or self.predicting:
            return super().status()
        return say(
            "Exact {exact:,.2f}; simulated {simulated:,.2f} on average, in {decks}",
            exact=mean_time(self.times.cards),
            simulated=self.times.tally.mean,
            decks=decks_text(self.times.done),
        )


class TotalChart(ThemedChart):
    def __init__(self) -> None:
        super().__init__(say("The moves until the deck is random"))
        self.show_key((BLOCK, "accent", say("Simulated")), (DASHES, "contrast", say("Exact")))
        self._bars = self.bars("accent")
        self._law = self.line("contrast", exact=True)
        self._quoted, self._mean = (self.rule(c, 90, exact=True) for c in ("muted", "text"))
        self._quoted_note, self.mean_note = self.note("muted", (1, 0)), self.note("text", (0, 0))

    def show_times(self, times: FinishingTimes) -> None:
        cards, longest = times.cards, len(times.finished_by) - 1
        width = math.ceil(longest / MOST_BARS)
        edges = np.arange(0, longest + 1, width)
        both = np.array([times.tally.times.cumsum()[edges] / times.done, times.finished_by[edges]])
        (simulated, exact), x = np.diff(both), edges[1:] - (width - 1) / 2
        columns = (column.tolist() for column in (edges[:-1] + 1, edges[1:], simulated, exact))
        self.numbers = Table(["From", "To", "Simulated", "Exact"], list(zip(*columns, strict=True)))
        self._bars.setOpts(x=x, height=simulated, width=0.85 * width)
        self._law.setData(x, exact)
        top = 1.3 * exact.max()
        self.show_range((-0.04 * longest, longest), (0, top))
        whole_ticks(self, "bottom", longest)
        percent_ticks(self, top)
        quoted, mean = quoted_time(cards), mean_time(cards)
        self._quoted_note.setText(say("n ln n = {moves}", moves=moves_text(quoted)))
        self.mean_note.setText(say("Average n Hₙ = {moves}", moves=moves_text(mean)))
        for rule, note, moves in (
            (self._quoted, self._quoted_note, quoted),
            (self._mean, self.mean_note, mean),
        ):
            rule.setValue(moves)
            note.setPos(moves, top)
        grouped = say("Moves in all (each bar adds up {width} values)", width=width)
        self.set_titles(grouped if width > 1 else say("Moves in all"), say("Decks"))

"""How unusual a short set of tosses is, such as seven heads in ten."""

import math
from functools import partial

import numpy as np
from numpy.typing import NDArray
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mcdesk.basics import coin
from mcdesk.engine.batches import last, simulate
from mcdesk.engine.experiment import DEFAULT_SEED, Job
from mcdesk.formats.table import Table
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.share_bars import Bars, ShareBars
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import percent

Outcome = tuple[coin.SetOdds, NDArray[np.float64]]  # with the simulated share of each count


class CoinSets(QWidget):
    """The fields and the words. Its owner places `plot`."""

    def __init__(self, banner: Banner) -> None:
        super().__init__()
        self._banner, self._seed = banner, DEFAULT_SEED
        self._rows: list[tuple[int, float, float]] = []
        self._runner = Runner(self)
        self.heads_box = whole_field(coin.HEADS, coin.DEFAULT_HEADS)
        self.size_box = whole_field(coin.SET_SIZE, coin.DEFAULT_SET_SIZE)
        self.summary = Text(wrap=True)
        self.plot = ShareBars(
            "Heads in a set of tosses",
            lambda: Table(("heads", "share", "exact"), self._rows),
            ("Heads in a set", "Sets"),
            ("nearer to half", "at least as uneven"),
        )
        self.plot.caption = f"Estimated from {coin.SETS:,} simulated sets; dashes are exact."
        question = QHBoxLayout()
        question.addWidget(self.heads_box, 1)
        question.addWidget(Text("heads in"))
        question.addWidget(self.size_box, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, GAP, 0, 0)
        column.addWidget(Heading("Is that unusual?"))
        column.addLayout(question)
        column.addWidget(self.summary)
        for box in (self.heads_box, self.size_box):
            box.valueChanged.connect(lambda: self.start(self._seed))
        self._runner.result.connect(self._show)
        self._runner.failed.connect(banner.show_problem)
        self._runner.failed.connect(self.summary.clear)

    def start(self, seed: int) -> None:
        self._seed = seed
        self._banner.clear()
        self._runner.start(partial(_toss, self.heads_box.value(), self.size_box.value(), seed))

    def _show(self, outcome: Outcome) -> None:
        odds, shares = outcome
        self.summary.setText(
            f"{coin.set_summary(odds)}\n\nOf {coin.SETS:,} simulated sets, "
            f"{percent(shares[odds.heads])} had exactly {odds.heads:,}."
        )
        heads = np.arange(odds.size + 1)
        self._rows = list(zip(heads.tolist(), shares.tolist(), odds.by_heads.tolist(), strict=True))
        reach = max(2.5 * math.sqrt(odds.size), abs(odds.heads - odds.size / 2))
        near = np.abs(heads - odds.size / 2) <= reach
        parts = (near & ~odds.lopsided, near & odds.lopsided)
        self.plot.show_bars([Bars(heads[at], shares[at], odds.by_heads[at]) for at in parts], 0.8)
        self.plot.label_places({n: str(n) for n in heads.tolist()} if odds.size <= 20 else None)


def _toss(heads: int, size: int, seed: int) -> list[Outcome]:
    odds = coin.set_odds(heads, size)
    return [(odds, last(simulate(Job(coin.Sets(size), coin.SETS, seed))).tally / coin.SETS)]

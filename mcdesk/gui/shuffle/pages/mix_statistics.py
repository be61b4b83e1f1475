"""Each statistic for the deck on the stage, for many decks, and for a truly random deck."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.shuffle.decks import Orders
from mcdesk.shuffle.mixing import MixingCurve
from mcdesk.shuffle.sentences import statistic_text
from mcdesk.shuffle.statistics import CORRELATION, STATISTICS, measure, random_means

RIGHT = Qt.AlignmentFlag.AlignRight


class MixStatistics(QWidget):
    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(GAP, 0, GAP, 0)
        self._many = Heading()
        for column, title in enumerate([Heading("This deck"), self._many, Heading("Random deck")]):
            grid.addWidget(title, 0, column + 1, RIGHT)
        self._many.setToolTip("The mean of the simulated decks, at the nearest count measured")
        self.cells = [[Text() for _ in range(3)] for _ in STATISTICS]
        for line, (statistic, cells) in enumerate(zip(STATISTICS, self.cells, strict=True), 1):
            name = Text(statistic.title)
            name.setToolTip(statistic.meaning)
            grid.addWidget(name, line, 0)
            for column, cell in enumerate(cells, 1):
                grid.addWidget(cell, line, column, RIGHT)
        self._verdict = Text(muted=True, wrap=True)
        grid.addWidget(self._verdict, len(STATISTICS) + 1, 0, 1, 4)

    def show_values(self, order: Orders, shuffles: int, curve: MixingCurve | None) -> None:
        point = curve.point_from(shuffles) if curve else None
        self._many.setText(f"Mean at {point.shuffles if point else shuffles:,}")
        values, random = measure(order[:, None])[:, 0], random_means(len(order))
        for index, (this_deck, many, random_deck) in enumerate(self.cells):
            value = values[index]
            this_deck.setText(statistic_text(value) if index == CORRELATION else f"{value:.0f}")
            many.setText(statistic_text(point.means[index]) if point else "…")
            random_deck.setText(statistic_text(random[index]))
        verdict = "A random deck's means are exact."
        if point and point.bound.statistic is not None:
            verdict += (
                f" The best sign of order here: {STATISTICS[point.bound.statistic].title.lower()}."
                if point.bound.at_least
                else " None of these shows order here, which does not prove that none is left."
            )
        self._verdict.setText(verdict)

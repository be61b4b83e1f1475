"""All methods at one threshold, beside the figures that people quote."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mcdesk.gui.shared.fields import decimal_field
from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.runner import Work
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.shuffle.controls import row, scrolling
from mcdesk.gui.shuffle.pages.compare_chart import MOST_CURVES, CompareChart
from mcdesk.gui.shuffle.pages.page import Page
from mcdesk.gui.shuffle.setup_bar import Setup
from mcdesk.shuffle import sentences
from mcdesk.shuffle.comparison import QUOTED_CARDS, MethodComparison, compare, quote
from mcdesk.shuffle.methods.overhand import Overhand
from mcdesk.shuffle.methods.smoosh import Smoosh
from mcdesk.shuffle.mixing import HALF_WAY, THRESHOLD

MS_BETWEEN_DRAWINGS = 200  # five smooth curves take time from the simulation


class ComparePage(Page):
    title = "Compare methods"
    kinds = (Overhand, Smoosh)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._comparison: MethodComparison | None = None
        self._rest = QTimer(self, singleShot=True, interval=MS_BETWEEN_DRAWINGS)
        self.threshold_box = decimal_field(THRESHOLD, HALF_WAY, 0.05, decimals=4)
        self.chart = CompareChart()
        self.answers = [
            (Heading(wrap=True), Text(muted=True, wrap=True)) for _ in range(MOST_CURVES)
        ]
        self._footnote = Text(muted=True, wrap=True)
        side = QWidget()
        column = QVBoxLayout(side)
        column.setContentsMargins(GAP, 0, 0, 0)
        column.setSpacing(GAP // 4)
        threshold = row("Mixed means a distance under", self.threshold_box)
        threshold.addStretch()
        column.addLayout(threshold)
        for answer, reason in self.answers:
            column.addSpacing(GAP)
            column.addWidget(answer)
            column.addWidget(reason)
        column.addSpacing(GAP)
        column.addWidget(self._footnote)
        column.addStretch()
        both = row()
        both.addWidget(self.chart, 3)
        both.addWidget(scrolling(side), 2)
        self.column.addLayout(both)
        self.threshold_box.valueChanged.connect(self._show)
        self.chart.threshold_dragged.connect(self.threshold_box.setValue)

    def work(self) -> Work:
        (overhand, smoosh), cards, seed, trials = self.setup
        assert isinstance(overhand, Overhand)
        assert isinstance(smoosh, Smoosh)
        return partial(compare, cards, overhand, smoosh, trials, seed)

    def show_result(self, result: MethodComparison) -> None:
        self._comparison = result
        if result.done == result.total or not self._rest.isActive():
            self._rest.start()
            self._show()

    def _show(self) -> None:
        if (comparison := self._comparison) is None:
            return
        threshold, curves = self.threshold_box.value(), comparison.curves
        self.chart.show_curves(curves, threshold)
        for index, (answer, reason) in enumerate(self.answers):
            answer.setVisible(index < len(curves))
            reason.setVisible(index < len(curves))
        for curve, (answer, reason) in zip(curves, self.answers, strict=False):
            method, quoted = curve.run.method, quote(curve)
            answer.setText(
                f"{sentences.method_title(method)}: {'at least ' * (not curve.exact)}"
                f"{curve.needed(threshold)}"
            )
            answer.setToolTip(sentences.curve_status(curve) if not curve.exact else "")
            reason.setText(f"Often quoted: {quoted.text}. {quoted.why}" if quoted else "")
        footnote = "A lower bound shows that fewer are not enough, never that this many are. "
        footnote += "Perfect riffles never mix."
        if curves[0].run.cards != QUOTED_CARDS:
            footnote += f" The often quoted figures are for {QUOTED_CARDS} cards."
        self._footnote.setText(footnote)
        status = sentences.comparison_status(comparison)
        self.report(
            sentences.comparison_sentence(comparison, threshold),
            (comparison.done, comparison.total, status),
        )

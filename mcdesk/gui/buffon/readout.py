"""The figures under the formula."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from mcdesk.buffon import theory
from mcdesk.buffon.series import Series
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP

NOTHING = "–"


class Readout(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, GAP)
        self._grid.setVerticalSpacing(GAP // 2)
        self._grid.setColumnStretch(1, 1)
        _, self.interval = self._add_row("95% interval", "Such intervals hold π 95% of the time")
        self._rate_title, self.observed = self._add_row("", "Counted in the throws so far")
        _, self.expected = self._add_row("In theory", "The exact rate that the throws approach")
        self.next_digit = Text(muted=True, wrap=True)
        self.next_digit.setToolTip("Each further digit takes 100 times the throws")
        self._grid.addWidget(self.next_digit, self._grid.rowCount(), 0, 1, 2)

    def show_series(self, series: Series) -> None:
        setup, throws, found = series.setup, series.throws, series.estimate
        decimals = found.decimals if found else 4
        self.interval.setText(found.interval_text if found else NOTHING)
        self._rate_title.setText(f"{setup.score_name.capitalize()}s a throw")
        self.observed.setText(f"{series.score / throws:.{decimals}f}" if throws else NOTHING)
        self.expected.setText(f"{theory.mean_score(setup):.{decimals}f}")
        place = theory.next_decimal(setup, throws)
        self.next_digit.setText(
            f"The next digit (π to ±{0.5 * 10**-place:.{place + 1}f}) takes\n"
            f"about {theory.throws_for_decimals(setup, place):,} throws in all."
        )

    def _add_row(self, title: str, tip: str) -> tuple[Text, Text]:
        name, value, row = Text(title, muted=True), Text(), self._grid.rowCount()
        value.setAlignment(Qt.AlignmentFlag.AlignRight)
        value.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for column, label in enumerate((name, value)):
            label.setToolTip(tip)
            self._grid.addWidget(label, row, column)
        return name, value

"""How the chosen model would have done in the bundled Candidates."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from mcdesk.engine.experiment import DEFAULT_SEED
from mcdesk.engine.intervals import wilson
from mcdesk.formats.report.backtest import summary, winners_table
from mcdesk.formats.saved.examples import real_examples
from mcdesk.formats.table import Table
from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.plot import Plot, exact_pen
from mcdesk.gui.shared.plot_key import DASHES, DOT, PlotKey
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import theme
from mcdesk.gui.tournament.dialogs.dialog import Button, Dialog
from mcdesk.gui.tournament.widgets import TextTable
from mcdesk.tournament.backtest import DEFAULT_TRIALS, Backtest, Bin, backtests, calibration
from mcdesk.tournament.models.settings import ModelKind, ModelSettings

NOTE = (
    "Each game is forecast from earlier rounds only, and each winner from "
    f"{DEFAULT_TRIALS:,} trials. These events were among those that the calibrated model was "
    "fitted on; the manual has cross-validated figures."
)


class BacktestDialog(Dialog):
    def __init__(self, chosen: ModelSettings, parent: QWidget) -> None:
        super().__init__("How Good Is the Model?", parent, Button.Close)
        self._choices = {f"The {kind.value} model": ModelSettings(kind) for kind in ModelKind}
        if chosen not in self._choices.values():
            self._choices["Your settings"] = chosen
        self._runner = Runner(self)
        self.model_box = QComboBox()
        self.model_box.setAccessibleName("Model")
        self.model_box.addItems(list(self._choices))
        self.model_box.setCurrentIndex(list(self._choices.values()).index(chosen))
        self.summary = Heading(wrap=True)
        self.winners = TextTable("Forecasts of the winner")
        self.chart = CalibrationChart()
        side = QVBoxLayout()
        for widget in (self.model_box, self.winners, Text(NOTE, muted=True, wrap=True)):
            side.addWidget(widget)
        row = QHBoxLayout()
        row.addWidget(self.chart, 1)
        row.addLayout(side, 1)
        self.lay_out(self.summary, row)
        self.size_in_lines(66, 32)
        self._runner.result.connect(self._show)
        self._runner.failed.connect(self.banner.show_problem)
        self.model_box.currentIndexChanged.connect(self._replay)
        self._replay()

    def _replay(self) -> None:
        model = self._choices[self.model_box.currentText()]
        self.summary.setText("Replaying…")
        self._runner.start(
            lambda: backtests(
                [replace(e, model=model) for e in real_examples()], DEFAULT_TRIALS, DEFAULT_SEED
            )
        )

    def _show(self, backtest: Backtest) -> None:
        self.summary.setText(summary(backtest))
        self.winners.show_table(winners_table(backtest))
        self.chart.show_bins(calibration(backtest.games))


class CalibrationChart(Plot):
    def __init__(self) -> None:
        super().__init__(
            "Calibration of game results", self._table, "Chance given (%)", "Came true (%)"
        )
        self._bins: list[Bin] = []
        self._key = PlotKey(self)
        self.plotItem.setRange(xRange=(0, 100), yRange=(0, 100), padding=0.02)
        self.restyled.connect(self._draw)

    def show_bins(self, bins: list[Bin]) -> None:
        self._bins = bins
        self._draw()

    def _draw(self) -> None:
        colours = theme()
        self.plotItem.clear()
        self.plotItem.plot([0, 100], [0, 100], pen=exact_pen(colours.muted), antialias=True)
        for predicted, observed, cases in self._bins:
            reach = [100 * end for end in wilson(observed, cases)]
            self.plotItem.plot([100 * predicted] * 2, reach, pen=colours.accent)
            self.plotItem.plot(
                [100 * predicted],
                [100 * observed],
                symbol="o",
                symbolSize=8,
                symbolPen=None,
                symbolBrush=colours.accent,
            )
        self._key.show_entries(
            (DOT, colours.accent, "observed, with 95% interval"), (DASHES, colours.muted, "perfect")
        )

    def _table(self) -> Table:
        return Table(Bin._fields, self._bins)

"""Column widths, and a scroll bar that moves the results while names and chances stay."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QHeaderView, QScrollBar, QTableView

from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.crosstable.columns import Column, Fact
from mcdesk.gui.tournament.crosstable.model import CrosstableModel
from mcdesk.tournament.result import ARMAGEDDON_RESULTS
from mcdesk.tournament.rules import TieBreak

# Each is as wide as this text.
SAMPLES: dict[Column, str] = {
    Fact.RATING: "8888",
    Fact.POINTS: "888½",
    Fact.RANK: "Rank",
    Fact.CHANCE: "a fair bar >99.9% ±0.00",
    Fact.CHANGE: "Change",
    TieBreak.SONNEBORN_BERGER: "88.75",
}
LEAST_RESULTS_SHOWN = 4


class Panning(QObject):
    """It hides the result columns that do not fit. One view then keeps one selection."""

    def __init__(self, view: QTableView, model: CrosstableModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model
        self._shown = range(0)
        self.bar = QScrollBar(Qt.Orientation.Horizontal)
        self.bar.setAccessibleName("Results shown")
        self.bar.valueChanged.connect(self._slide)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        view.horizontalHeader().setMinimumSectionSize(GAP)

    def reveal(self, column: int) -> None:
        results = self._model.result_columns
        if column in results:
            first = column - results.start
            self.bar.setValue(min(first, max(self.bar.value(), first - self.bar.pageStep() + 1)))

    def fit(self) -> None:
        view, model = self._view, self._model
        results, widths, result_width = (
            model.result_columns,
            self._side_widths(),
            self._result_width(),
        )
        room = view.viewport().width() - sum(widths.values())
        wanted = min(len(results), LEAST_RESULTS_SHOWN) * result_width
        if room < wanted:  # a narrow window or large text: the tie-breaks give way
            room += sum(map(widths.pop, model.viewpoint.shown.rules.tiebreaks))
        count = min(len(results), max(1, room // result_width))
        # Spare room goes to the bars first, then to the results, then to bars and names.
        for_results = (room - widths[Fact.CHANCE] // 3) // max(count, 1)
        result_width = min(max(result_width, for_results), result_width * 3 // 2)
        spare = room - count * result_width
        widths[Fact.NAME] += min(spare, spare // 5)
        widths[Fact.CHANCE] += max(0, spare - spare // 5)

        for number, column in enumerate(model.columns):
            view.setColumnHidden(number, column not in widths)
            view.setColumnWidth(number, widths.get(column, result_width))
        self._shown = range(0)
        self.bar.setPageStep(count)
        self.bar.setMaximum(len(results) - count)
        self.bar.setVisible(count < len(results))
        self._slide()
        view.verticalHeader().setMinimumSectionSize(GAP)
        view.verticalHeader().setDefaultSectionSize(view.fontMetrics().height() + 2 * GAP - 2)

    def _slide(self) -> None:
        shown = self._model.result_columns[self.bar.value() :][: self.bar.pageStep()]
        for number in set(shown) ^ set(self._shown):
            self._view.setColumnHidden(number, number not in shown)
        self._shown = shown

    def _width_of(self, text: str) -> int:
        return self._view.fontMetrics().horizontalAdvance(text) + GAP + 2

    def _side_widths(self) -> dict[Column, int]:
        model = self._model
        longest = max((player.name for player in model.viewpoint.shown.players), key=self._width_of)
        samples = SAMPLES | {Fact.NUMBER: str(max(10, len(model.order))), Fact.NAME: longest}
        if max(model.viewpoint.standings.tiebreaks.get(TieBreak.SONNEBORN_BERGER, [0])) >= 100:
            samples[TieBreak.SONNEBORN_BERGER] = "8888.75"
        widths: dict[Column, int] = {
            column: self._width_of(samples.get(column, "WON"))
            for column in model.columns
            if isinstance(column, Fact | TieBreak)
        }
        shortest, widest = self._width_of("Player name"), self._view.viewport().width() // 6
        return {**widths, Fact.NAME: max(shortest, min(widths[Fact.NAME], widest))}

    def _result_width(self) -> int:
        model = self._model
        tournament = model.viewpoint.shown
        armageddon = any(game.result in ARMAGEDDON_RESULTS for game in tournament.games)
        outcome = "½+" if armageddon or tournament.rules.scoring.armageddon else "½"
        opponent = "bye" if model.viewpoint.document.tournament.byes else f"{len(model.order)}w"
        if not model.grid.by_round:
            return max(self._width_of(outcome), self._width_of(str(max(10, len(model.order)))))
        return max(self._width_of(opponent + outcome), self._width_of(f"R{len(model.grid.slots)}"))

"""Column widths, and a scroll bar that moves the results while names and chances stay."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QHeaderView, QScrollBar, QTableView

from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.crosstable.layout import Column, PlayerColumn
from mcdesk.gui.tournament.crosstable.model import CrosstableModel
from mcdesk.gui.tournament.widgets import longest
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.wording import say

# Each is as wide as this text, or as its heading.
SAMPLES: dict[Column, str] = {
    PlayerColumn.RATING: "8888",
    PlayerColumn.CHANCE: "withdrawn >99.9%",
}
SHORTEST_NAME = "Player name"
LEAST_RESULTS_SHOWN = 4
MOST_ROOMY_ROWS = 10


class Panning(QObject):
    """It hides the result columns that do not fit. One view then keeps one selection."""

    def __init__(self, view: QTableView, model: CrosstableModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model
        self._shown = range(0)
        self._fitted: object = None
        self._wanted = 0  # the column that was last brought into view
        self.bar = QScrollBar(Qt.Orientation.Horizontal)
        self.bar.setAccessibleName(say("Results shown"))
        self.bar.valueChanged.connect(self._slide)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        view.horizontalHeader().setMinimumSectionSize(GAP)

    def reveal(self, column: int) -> None:
        results = self._model.layout.result_columns
        if column in results:
            self._wanted = column
            first = column - results.start
            self.bar.setValue(min(first, max(self.bar.value(), first - self.bar.pageStep() + 1)))

    def frame(self, column: int) -> None:
        """With the next one beside it, and as many earlier ones as there is room for."""
        if column in self._model.layout.result_columns:
            self.bar.setValue(0)
            self.reveal(column + 1)
            self.reveal(column)

    def refit(self) -> None:
        self.fit()
        self.frame(self._wanted)

    def fit(self) -> None:
        view, layout = self._view, self._model.layout
        results, widths = layout.result_columns, self._side_widths()
        result_width = self._result_width()
        room = view.viewport().width() - sum(widths.values())
        if self._fitted == (fitted := (layout, dict(widths), result_width, room, view.font())):
            return
        self._fitted = fitted
        tiebreaks = [column for column in widths if isinstance(column, TieBreak)]
        wanted = len(results) * result_width
        if room + sum(widths[tiebreak] for tiebreak in tiebreaks) < wanted:  # it scrolls anyway
            wanted = min(len(results), LEAST_RESULTS_SHOWN) * result_width
        for tiebreak in reversed(tiebreaks):
            if room < wanted:  # they give way to the results, the last one first
                room += widths.pop(tiebreak)
        count = min(len(results), max(1, room // result_width))
        # Spare room goes to the bars first, then to the results, then to bars and names.
        for_results = (room - widths[PlayerColumn.CHANCE] // 3) // max(count, 1)
        result_width = min(max(result_width, for_results), result_width * 3 // 2)
        spare = room - count * result_width
        overflows = spare < 0 and bool(self._model.snapshot.scene.goals)  # then all of it scrolls
        widths[PlayerColumn.NAME] += 0 if overflows else min(spare, spare // 5)
        widths[PlayerColumn.CHANCE] += max(0, spare - spare // 5)

        for number, column in enumerate(layout.columns):
            view.setColumnHidden(number, column not in widths)
            view.setColumnWidth(number, widths.get(column, result_width))
        self._shown = range(0)
        self.bar.setPageStep(count)
        self.bar.setMaximum(len(results) - count)
        self.bar.setVisible(count < len(results))
        self._slide()
        padding = GAP if len(layout.order) > MOST_ROOMY_ROWS else 2 * GAP - 2
        view.verticalHeader().setMinimumSectionSize(GAP)
        view.verticalHeader().setDefaultSectionSize(view.fontMetrics().height() + padding)
        policy = Qt.ScrollBarPolicy  # last: it may resize the view, which then fits again
        view.setHorizontalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if overflows else policy.ScrollBarAlwaysOff
        )

    def _slide(self) -> None:
        shown = self._model.layout.result_columns[self.bar.value() :][: self.bar.pageStep()]
        for number in set(shown) ^ set(self._shown):
            self._view.setColumnHidden(number, number not in shown)
        self._shown = shown

    def _width_of(self, *texts: str) -> int:
        return max(map(self._view.fontMetrics().horizontalAdvance, texts)) + GAP + 2

    def _side_widths(self) -> dict[Column, int]:
        model, scene = self._model, self._model.snapshot.scene
        players = str(max(10, len(model.layout.order)))
        samples = SAMPLES | {PlayerColumn.NUMBER: players, PlayerColumn.RANK: players + "="}
        samples[PlayerColumn.POINTS] = (
            "88½/88" if scene.shown.rules.scoring.win == 1 else "88½ (88)"
        )
        samples[PlayerColumn.CHANGE] = say("Since start")  # so that its heading moves nothing
        samples |= {goal: goal.sample for goal in scene.goals}
        ranked = model.snapshot.ranked
        for tiebreak in ranked.telling_tiebreaks:
            values = set(ranked.standings.tiebreaks[tiebreak])
            has_fractions = tiebreak is TieBreak.SONNEBORN_BERGER or any(v % 1 for v in values)
            samples[tiebreak] = "8" * len(str(int(max(10, *values)))) + ".75" * has_fractions
        widths: dict[Column, int] = {
            column: self._width_of(
                samples.get(column, ""), model.headerData(number, Qt.Orientation.Horizontal)
            )
            for number, column in enumerate(model.layout.columns)
            if column in samples or isinstance(column, PlayerColumn)
        }
        names = longest([player.name for player in scene.present.players])
        name = min(self._width_of(*names), self._view.viewport().width() // 6)
        return {**widths, PlayerColumn.NAME: max(name, self._width_of(SHORTEST_NAME))}

    def _result_width(self) -> int:
        layout, tournament = self._model.layout, self._model.snapshot.scene.shown
        outcome = "½+" if tournament.rules.scoring.armageddon else "½"
        players = str(max(10, len(layout.order)))
        if not layout.by_round:
            return self._width_of(outcome, players)
        opponents = [say("{row}w", row=len(layout.order)), *[say("bye")] * bool(tournament.byes)]
        heading = say("R{round}", round=len(layout.result_columns))
        return self._width_of(heading, *(opponent + outcome for opponent in opponents))

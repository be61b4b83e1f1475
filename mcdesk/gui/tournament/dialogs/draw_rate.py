"""Measures the draw rate in the bundled Candidates."""

from collections import Counter

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from mcdesk.errors import InputError
from mcdesk.formats.saved.examples import candidates
from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.ticks import TickDelegate
from mcdesk.gui.tournament.dialogs.dialog import Button, Dialog
from mcdesk.gui.tournament.widgets import TextTable
from mcdesk.tournament.result import Result
from mcdesk.wording import number, say


class DrawRateDialog(Dialog):
    measured = Signal(float)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(say("Draws in Past Candidates"), parent)
        events = candidates()
        self._counts = [Counter(game.result for game in event.games) for event in events]
        self.table = TextTable(say("Results by event"))
        self.table.setItemDelegate(TickDelegate(self.table))
        rows: list[list[Cell]] = [
            [event.name, *_figures(counts)]
            for event, counts in zip(events, self._counts, strict=True)
        ]
        self.table.show_table(
            Table(
                [
                    say("Event"),
                    say("Draws"),
                    say("White wins"),
                    say("Black wins"),
                    say("Draw rate"),
                ],
                rows,
            )
        )
        self._boxes = [item for row in range(len(rows)) if (item := self.table.item(row, 0))]
        for event, box in zip(events, self._boxes, strict=True):
            # The open events before the first example: what was known when it began.
            past = "Women" not in event.name and "2026" not in event.name
            box.setCheckState(Qt.CheckState.Checked if past else Qt.CheckState.Unchecked)
        self.total = Heading()
        self.buttons.button(Button.Ok).setText(say("Use This Rate"))
        self.lay_out(
            Text(say("Tick the events to count."), muted=True),
            self.table,
            self.total,
            banner_over=self.table,
        )
        self.size_in_lines(44, 32)
        self.table.itemChanged.connect(self._show_total)
        self._show_total()

    def apply(self) -> None:
        if not (counts := self._ticked()):
            raise InputError(say("Tick at least one event."))
        self.measured.emit(counts[Result.DRAW] / counts.total())

    def _ticked(self) -> Counter[Result | None]:
        pairs = zip(self._counts, self._boxes, strict=True)
        return sum((c for c, box in pairs if box.checkState() is Qt.CheckState.Checked), Counter())

    def _show_total(self) -> None:
        counts = self._ticked()
        draws, games = counts[Result.DRAW], counts.total()
        self.total.setText(
            say(
                "{draws:,} of {games:,} games were drawn: {share:.1%}",
                draws=draws,
                games=games,
                share=draws / games,
            )
            if games
            else ""
        )


def _figures(counts: Counter[Result | None]) -> list[Cell]:
    draws = counts[Result.DRAW]
    return [
        draws,
        counts[Result.WHITE_WINS],
        counts[Result.BLACK_WINS],
        number(draws / counts.total(), ".0%"),
    ]

"""Shows a table without a known header, so that the user can point out its columns."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem, QVBoxLayout, QWidget

from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.place import column_letters
from mcdesk.formats.tables.grid import Sheet
from mcdesk.formats.tables.guidance import Role, UnknownSpellingError
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.dialogs.choices import ChoiceBox
from mcdesk.gui.tournament.files.finding import Finding
from mcdesk.wording import say

MOST_ROWS, MOST_COLUMNS = 50, 100
LONGEST_CELL = 30


class ColumnsPage(QWidget):
    changed = Signal()

    def __init__(self, grid: Sheet) -> None:
        super().__init__()
        rows = grid.rows[:MOST_ROWS]
        width = min(max((len(row.cells) for row in rows), default=0), MOST_COLUMNS)
        self.advice = Text(wrap=True)
        self.advice.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        table = QTableWidget(len(rows) + 1, width)
        table.setTabKeyNavigation(False)
        table.setWordWrap(False)
        table.setAccessibleName(say("The file's cells"))
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        table.setHorizontalHeaderLabels([*map(column_letters, range(width))])
        table.setVerticalHeaderLabels(["", *(str(row.place.line) for row in rows)])
        for down, row in enumerate(rows, start=1):
            for across, cell in enumerate(row.cells[:width]):
                table.setItem(down, across, QTableWidgetItem(tidy(cell[:LONGEST_CELL])))
        self.boxes = [self._box(column) for column in range(width)]
        for column, box in enumerate(self.boxes):
            table.setCellWidget(0, column, box)
        table.resizeColumnsToContents()
        table.resizeRowToContents(0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, GAP, 0, 0)
        layout.addWidget(self.advice)
        layout.addWidget(table)

    @property
    def columns(self) -> tuple[Role | None, ...]:
        """Empty until one is pointed out, which leaves the guess to the reader."""
        roles = tuple(box.chosen for box in self.boxes)
        return roles if any(roles) else ()

    def show_finding(self, finding: Finding) -> None:
        if finding.reading and self.columns:
            advice = say("That can be read. Check it under Players and Games.")
        elif finding.reading:
            advice = say("The columns are a guess. If it is wrong, say what each column holds.")
        elif isinstance(finding.problem, UnknownSpellingError):
            advice = say("{problem} Correct the columns, or see Question.", problem=finding.problem)
        elif self.columns or finding.source:
            advice = str(finding.problem)
        else:
            advice = say("mcdesk does not know this table. Say what each column holds.")
        self.advice.setText(advice)

    def _box(self, column: int) -> ChoiceBox[Role | None]:
        name = say("Column {letter}", letter=column_letters(column))
        tip = say("For a crosstable, point out its first and its last column.")
        box = ChoiceBox(name, {None: "–", **{role: say(role.value) for role in Role}}, tip)
        box.activated.connect(partial(self._choose, column))
        return box

    def _choose(self, column: int, _: int) -> None:
        ends = [at for at, box in enumerate(self.boxes) if box.chosen is Role.CROSSTABLE]
        for box in self.boxes[ends[0] : ends[-1]] if column in ends else ():
            box.choose(box.chosen or Role.CROSSTABLE)
        self.changed.emit()

"""Shows what was read and assumed, before anything changes."""

from functools import partial
from typing import NamedTuple, Never

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QVBoxLayout, QWidget

from mcdesk.formats.assembly.choices import Choices
from mcdesk.formats.assembly.reading import Reading
from mcdesk.formats.opening.source import Source
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.labels import Heading, Headline, Text
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.side_column import SideColumn
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.files.choices_form import ChoicesForm
from mcdesk.gui.tournament.files.contents import PreviewTables
from mcdesk.tournament.ranking.standings import Standings, standings
from mcdesk.wording import say, say_count


class RankedReading(NamedTuple):
    reading: Reading
    table: Standings


def read_and_rank(source: Source, event: int, choices: Choices) -> RankedReading:
    """On a worker."""
    reading = source.read(event, choices)
    return RankedReading(reading, standings(reading.tournament))


class Preview(QDialog):
    def __init__(self, parent: QWidget, source: Source, first: RankedReading | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(say("Preview: {file}", file=source.name))
        self._runner, self._source = Runner[Never, RankedReading](self), source
        self.reading: Reading | None = None
        self.headline, self.summary, self.banner = Headline(), Text(muted=True, wrap=True), Banner()
        self.form, self.contents = ChoicesForm(source.events), PreviewTables()
        self._notes_title = Heading(say("Assumptions and remarks"))
        self._notes = QFormLayout()
        self._notes.setSpacing(GAP)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.open_button = buttons.addButton(QDialogButtonBox.StandardButton.Open)

        column = SideColumn(self.form, self._notes_title, self._notes, characters=60)
        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        for widget in (self.headline, self.summary):
            layout.addWidget(widget)
        layout.addLayout(column.beside(self.contents), 1)
        layout.addWidget(buttons)
        self.banner.float_over(self.contents)
        self.open_button.setDefault(True)
        line = self.fontMetrics().height()
        room = self.screen().availableSize() * 0.92
        self.resize(min(70 * line, room.width()), min(38 * line, room.height()))

        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.finished.connect(lambda: self._runner.retire(parent))
        self.form.changed.connect(self._read_again)
        self._runner.succeeded.connect(self._show)
        self._runner.failed.connect(self._show_problem)
        self._show(first) if first else self._read_again()
        (self.form.event_box if len(source.events) > 1 else self.open_button).setFocus()

    @property
    def notes(self) -> list[str]:
        return list(self.reading.notes) if self.reading else []

    def _read_again(self) -> None:
        self.reading = None
        self.open_button.setEnabled(False)
        event = max(0, self.form.event_box.currentIndex())
        if self._source.events:
            self.headline.setText(self._source.events[event].name)
        self._runner.call(partial(read_and_rank, self._source, event, self.form.choices))

    def _show(self, shown: RankedReading) -> None:
        self.reading = reading = shown.reading
        tournament, events = reading.tournament, len(self._source.events)
        played = sum(game.result is not None for game in tournament.games)
        parts = [
            say_count("{count:,} player", "{count:,} players", len(tournament.players)),
            say_count("{count:,} game played", "{count:,} games played", played),
            say("{count:,} to play", count=len(tournament.games) - played),
            *[say_count("{count:,} bye", "{count:,} byes", len(tournament.byes))]
            * bool(tournament.byes),
            *[say("one of {count:,} events in the file", count=events)] * (events > 1),
        ]
        self.headline.setText(tournament.name)
        self.summary.setText(" · ".join(parts))
        self.banner.clear()
        self.form.show_reading(reading)
        self.contents.show_reading(*shown)
        notes = self.notes
        is_noted = tournament.system.pairs_by_round  # its reader says which
        if not (reading.rules_are_stated or self.form.choices.rules or is_noted):
            notes.append(say("The file states no tie-breaks, so the usual ones are assumed."))
        self._show_notes(notes or [say("None: everything is as the file states it.")])
        self.open_button.setEnabled(True)

    def _show_problem(self, problem: str) -> None:
        self.banner.show_problem(problem)
        self.summary.setText(say("Not read"))
        self.contents.show_nothing()
        self._show_notes([])

    def _show_notes(self, notes: list[str]) -> None:
        while self._notes.rowCount():
            self._notes.removeRow(0)
        for note in notes:
            label = Text(note, wrap=True)
            label.setMinimumWidth(1)  # a long name wraps or clips, and does not widen the column
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            bullet = Text("•")
            bullet.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._notes.addRow(bullet, label)
        self._notes_title.setVisible(bool(notes))

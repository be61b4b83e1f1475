"""Shows what was read and assumed, before anything changes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QVBoxLayout, QWidget

from mcdesk.formats.assembly.reading import Choices, Reading
from mcdesk.formats.source import Source
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.labels import Heading, Headline, Text
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.side_column import SideColumn
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.importing.choices_form import ChoicesForm
from mcdesk.gui.tournament.importing.contents import Contents
from mcdesk.tournament.ranking.standings import Standings, standings
from mcdesk.tournament.rules import Rules
from mcdesk.wording import counted


class Shown(NamedTuple):
    reading: Reading
    table: Standings


def read(
    source: Source, event: int, choices: Choices, rules: Rules | None = None
) -> Iterator[Shown]:
    """On a worker."""
    reading = source.read(event, choices)
    if rules:
        reading = replace(reading, tournament=replace(reading.tournament, rules=rules))
    yield Shown(reading, standings(reading.tournament))


class Preview(QDialog):
    """`runner` is the caller's, so that it can outlive the dialog."""

    def __init__(
        self, parent: QWidget, runner: Runner, source: Source, first: Shown | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Preview: {source.name}")
        self._runner, self._source = runner, source
        self.reading: Reading | None = None
        self.headline, self.summary, self.banner = Headline(), Text(muted=True, wrap=True), Banner()
        self.form, self.contents = ChoicesForm(source.events), Contents()
        self._notes_title = Heading("Assumptions and remarks")
        self._notes = QFormLayout()
        self._notes.setSpacing(GAP)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.open_button = buttons.addButton(QDialogButtonBox.StandardButton.Open)

        column = SideColumn(self.form, self._notes_title, self._notes, characters=60)
        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        for widget in (self.headline, self.summary, self.banner):
            layout.addWidget(widget)
        layout.addLayout(column.beside(self.contents), 1)
        layout.addWidget(buttons)
        self.open_button.setDefault(True)
        line = self.fontMetrics().height()
        room = self.screen().availableSize() * 0.92
        self.resize(min(70 * line, room.width()), min(38 * line, room.height()))

        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.finished.connect(runner.cancel)
        self.form.changed.connect(self._read_again)
        runner.result.connect(self._show)
        runner.failed.connect(self._show_problem)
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
        self._runner.start(partial(read, self._source, event, self.form.choices, self.form.rules))

    def _show(self, shown: Shown) -> None:
        self.reading = reading = shown.reading
        tournament, events = reading.tournament, len(self._source.events)
        played = sum(game.result is not None for game in tournament.games)
        parts = [
            counted(len(tournament.players), "player"),
            f"{counted(played, 'game')} played",
            f"{len(tournament.games) - played:,} to play",
            *[counted(len(tournament.byes), "bye")] * bool(tournament.byes),
            *[f"one of {events:,} events in the file"] * (events > 1),
        ]
        self.headline.setText(tournament.name)
        self.summary.setText(" · ".join(parts))
        self.banner.clear()
        self.form.show_reading(reading)
        self.contents.show_reading(*shown)
        assumed = tournament.rules == Rules() and not self.form.rules
        notes = [*self.notes, *["The club rules for points and ties are assumed."] * assumed]
        self._show_notes(notes or ["None: everything is as the file states it."])
        self.open_button.setEnabled(True)

    def _show_problem(self, problem: str) -> None:
        self.banner.show_problem(problem)
        self.summary.setText("Not read")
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

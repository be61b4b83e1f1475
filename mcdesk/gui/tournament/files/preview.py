"""Shows what was read and assumed, and asks what could not be read, before anything changes."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from mcdesk.formats.assembly.reading import Reading
from mcdesk.formats.listing.spelling import quoted
from mcdesk.formats.opening.source import Opening, Origin
from mcdesk.formats.tables.guidance import NO_GUIDANCE, Guidance, UnknownSpellingError
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.labels import Headline, Text
from mcdesk.gui.shared.paced import Paced
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.side_column import SideColumn
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.files.choices_form import ChoicesForm
from mcdesk.gui.tournament.files.columns_page import ColumnsPage
from mcdesk.gui.tournament.files.contents import PreviewTables
from mcdesk.gui.tournament.files.finding import Finding, find
from mcdesk.gui.tournament.files.notes_list import NotesList
from mcdesk.gui.tournament.files.spelling_question import SpellingQuestion
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.wording import say, say_count

Role = QDialogButtonBox.ButtonRole


class Preview(Paced, QDialog):
    def __init__(self, parent: QWidget, origin: Origin, name: str, first: Finding) -> None:
        super().__init__(parent)
        self.setWindowTitle(say("Preview: {file}", file=name))
        self._origin, self._name, self._finding = origin, name, first
        self._runner = Runner[Opening, Finding](self)
        self._answers: list[str] = []  # as notes
        self.guidance, self.wants_new_window = NO_GUIDANCE, False
        self.headline, self.summary, self.banner = Headline(), Text(muted=True, wrap=True), Banner()
        self.form, self.contents, self.notes = ChoicesForm(), PreviewTables(), NotesList()
        self.question = SpellingQuestion()
        self.columns_page: ColumnsPage | None = None
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.open_button = buttons.addButton(say("&Open"), Role.AcceptRole)
        self._go_on_button = buttons.addButton(say("Go O&n"), Role.ApplyRole)
        self._window_button = buttons.addButton(say("Open in a New &Window"), Role.ResetRole)
        self._forget_button = buttons.addButton(say("Change My &Answers"), Role.ResetRole)
        self._lay_out(buttons)

        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._window_button.clicked.connect(self._accept_for_new_window)
        self._forget_button.clicked.connect(self._forget_answers)
        self._go_on_button.clicked.connect(self._answer)
        self.question.chosen.connect(self._enable_buttons)
        self.finished.connect(lambda: self._runner.retire(parent))
        self.form.changed.connect(self._read_again)
        self._runner.succeeded.connect(self._show)
        self._runner.failed.connect(self.banner.show_problem)
        self._opening = QTimer(self, singleShot=True, interval=1)
        self._opening.timeout.connect(self._take_step)
        self._steps = [self._show_first, self.open]
        self.finished.connect(self._opening.stop)

    def open_soon(self) -> None:
        """Building, filling and showing each take a while, so waiting keys go in between."""
        self._opening.start()

    def _take_step(self) -> None:
        self._steps.pop(0)()
        if self._steps:
            self._opening.start()

    def _show_first(self) -> None:
        self._show(self._finding)
        if self.form.has_several_events and not self._asked:
            self.form.event_box.setFocus()

    @property
    def reading(self) -> Reading | None:
        return self._finding.reading

    @property
    def scene(self) -> TournamentScene | None:
        return self._finding.scene

    @property
    def _asked(self) -> UnknownSpellingError | None:
        problem = self._finding.problem
        return problem if isinstance(problem, UnknownSpellingError) else None

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        self._side = SideColumn(self.form, self.notes, characters=68, widest=62 * GAP)
        self.contents.addTab(self.question, say("Question"))
        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        layout.addWidget(self.headline)
        layout.addWidget(self.summary)
        layout.addLayout(self._side.beside(self.contents), 1)
        layout.addWidget(buttons)
        self.banner.float_over(self.contents)
        line = self.fontMetrics().height()
        room = self.screen().availableSize() * 0.92
        self.resize(min(70 * line, room.width()), min(38 * line, room.height()))
        self.contents.currentChanged.connect(self._show_side)

    def _answer(self) -> None:
        if (asked := self._asked) and (meaning := self.question.meaning):
            note = say(
                "You said what {text} means: {meaning}.",
                text=quoted(asked.text),
                meaning=say(meaning.label),
            )
            self._answers.append(note)
            self._guide(self.guidance.answering(asked, meaning))

    def _forget_answers(self) -> None:
        self._answers.clear()
        self._guide(replace(self.guidance, answers={}))

    def _point_out_columns(self) -> None:
        if self.columns_page:
            self._guide(replace(self.guidance, columns=self.columns_page.columns))

    def _guide(self, guidance: Guidance) -> None:
        self.guidance, self._finding = guidance, Finding(None)  # so the origin is opened again
        self._read_again()

    def _read_again(self) -> None:
        source = self._finding.source
        self._finding = Finding(source)
        self._enable_buttons()
        event = max(0, self.form.event_box.currentIndex())
        origin = source or self._origin
        self._runner.start(partial(find, origin, self.guidance, event, self.form.choices))

    def _accept_for_new_window(self) -> None:
        self.wants_new_window = True
        self.accept()

    def _show(self, finding: Finding) -> None:
        self._finding, reading = finding, finding.reading
        is_new_here = not self.isVisible() or self.contents.currentWidget() is self.question
        if finding.source:
            self.form.offer_events(finding.source.events)
        self.banner.clear()
        is_pointing = self.contents.currentWidget() is self.columns_page
        self._show_columns(finding)
        if reading and finding.scene:
            self.headline.setText(reading.tournament.name)
            self.summary.setText(_summary(reading, self.form.event_box.count()))
            self.form.show_reading(reading, finding.known)
            self.contents.show_reading(reading, finding.scene.standings)
            self.notes.show_notes([*self._answers, *self._notes(reading)])
        else:
            self.headline.setText(self.form.event_name or self._name)
            self.summary.setText(say("Not read yet"))
            self.contents.show_nothing()
            self.notes.hide()
            if not (self._asked or self.columns_page):
                self.banner.show_problem(str(finding.problem))
        self._show_question()
        self._show_page(stays=is_pointing)
        self._show_side()
        self._enable_buttons()
        if is_new_here and reading:
            self.open_button.setFocus()

    def _show_question(self) -> None:
        asked = self._asked
        self._go_on_button.setVisible(bool(asked))
        self.open_button.setVisible(not asked)
        self._window_button.setVisible(not asked)
        self._forget_button.setVisible(bool(self._answers))
        (self._go_on_button if asked else self.open_button).setDefault(True)
        if asked:
            self.headline.setText(say("What does {text} mean?", text=quoted(asked.text)))
            self.summary.setText(self.form.event_name or self._name)
            self.question.ask(asked)

    def _show_page(self, *, stays: bool) -> None:
        """A question may come of a column that is pointed out wrongly, so both stay in reach."""
        tabs, was_asking = self.contents, self.contents.currentWidget() is self.question
        tabs.setTabVisible(tabs.indexOf(self.question), bool(self._asked))
        tabs.tabBar().setVisible(bool(self.columns_page or not self._asked))
        if stays:
            return
        if self._asked:
            tabs.setCurrentWidget(self.question)
            self.question.setFocus()
        elif self.columns_page and not self.reading:
            tabs.setCurrentWidget(self.columns_page)
        elif was_asking:
            tabs.setCurrentIndex(0)

    def _show_columns(self, finding: Finding) -> None:
        if finding.grid and not self.columns_page:
            self.columns_page = ColumnsPage(finding.grid)
            self.columns_page.changed.connect(self._point_out_columns)
            self.contents.addTab(self.columns_page, say("Columns"))
        if self.columns_page:
            self.columns_page.show_finding(finding)

    def _show_side(self) -> None:
        """The file's cells need the whole width, and a question needs no choices beside it."""
        is_wide = self._asked or self.contents.currentWidget() is self.columns_page
        self._side.setVisible(self.form.has_several_events or not is_wide)

    def _enable_buttons(self) -> None:
        for button in (self.open_button, self._window_button):
            button.setEnabled(self.reading is not None)
        self._go_on_button.setEnabled(self.question.meaning is not None)

    def _notes(self, reading: Reading) -> list[str]:
        if known := self._finding.known:
            return [say(known.note), *reading.notes]
        is_noted = reading.tournament.system.pairs_by_round  # its reader says which
        if reading.rules_are_stated or self.form.choices.rules or is_noted:
            return list(reading.notes)
        return [
            *reading.notes,
            say("The file states no tie-breaks, so the usual ones are assumed."),
        ]


def _summary(reading: Reading, events: int) -> str:
    games, byes = reading.tournament.games, len(reading.tournament.byes)
    played = sum(game.result is not None for game in games)
    parts = [
        say_count("{count:,} player", "{count:,} players", len(reading.tournament.players)),
        say_count("{count:,} game played", "{count:,} games played", played),
        *[say("{count:,} to play", count=len(games) - played)] * (played < len(games)),
        *[say_count("{count:,} bye", "{count:,} byes", byes)] * bool(byes),
        *[say("one of {count:,} events in the file", count=events)] * (events > 1),
    ]
    return " · ".join(parts)

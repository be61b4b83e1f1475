"""The frame of the dialogs that publish: a preview, beside the choices and the ways out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QHBoxLayout, QPushButton, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.pictures.shapes import Picture
from mcdesk.formats.publications import Publication
from mcdesk.formats.report.phrases import stage_in_words
from mcdesk.gui.shared.dialogs import ask_where_to_save
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.dialogs.choices import ChoiceBox
from mcdesk.gui.tournament.dialogs.dialog import Button, Dialog
from mcdesk.gui.tournament.publishing.press import Press
from mcdesk.gui.tournament.publishing.preview import PagesPreview
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.wording import say, say_count

FORMAT_NAMES = {".png": "PNG", ".svg": "SVG", ".pdf": "PDF", ".html": "HTML", ".md": "Markdown"}
FORM_WIDTH = 17  # in lines of text
TYPING_DELAY_MS = 60


class Subject(NamedTuple):
    """What was on screen when the dialog opened."""

    scene: TournamentScene
    press: Press


class PublishDialog(Dialog):
    """A subclass fills `form`, says what `publication` that stands for, and then calls `begin`."""

    save_asked = Signal(object, object)  # the publication, and its path
    keep_asked = Signal(object, object)

    def __init__(self, title: str, subject: Subject, parent: QWidget, *, is_paper: bool) -> None:
        super().__init__(title, parent, Button.Close)
        self.subject, self.preview = subject, PagesPreview(is_paper=is_paper)
        self.form = QFormLayout()
        self.form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        self.format = ChoiceBox[str](say("Format"), {})
        self._drawn: Publication | None = None  # what the runner is at, or was last
        self._needing_pages: list[QPushButton] = []
        self._drawing = Runner[Briefing | None, list[Picture]](self)
        self._drawing.progressed.connect(self._show_progress)
        self._drawing.succeeded.connect(self._show_pages)
        self._drawing.failed.connect(self.preview.show_message)

    @property
    def publication(self) -> Publication:
        raise NotImplementedError

    def name_of_file(self) -> str:
        """What follows the event's name."""
        return ""

    def add_way_out(self, title: str, tip: str, go: Callable[[], None]) -> QPushButton:
        button = self.buttons.addButton(title, QDialogButtonBox.ButtonRole.ActionRole)
        button.setToolTip(tip)
        button.clicked.connect(go)
        return button

    def begin(self, *needing_pages: QPushButton) -> None:
        self._needing_pages = list(needing_pages)
        self.format.offer({suffix: FORMAT_NAMES[suffix] for suffix in self.publication.suffixes})
        self.form.addRow(say("Save &as"), self.format)
        tip = say("Save it, and again after every real result, for a stream or a web page")
        self.add_way_out(say("&Keep Up to Date…"), tip, self._keep)
        save = self.add_way_out(say("&Save…"), "", self._save)
        side, row = QWidget(), QHBoxLayout()
        side.setLayout(self.form)
        side.setFixedWidth(FORM_WIDTH * self.fontMetrics().height())
        self.form.setContentsMargins(0, 0, GAP, 0)
        row.addWidget(side)
        row.addWidget(self.preview, 1)
        self.lay_out(row, banner_over=self.preview)
        save.setDefault(True)
        self.size_in_lines(70, 44)
        self.preview.show_message(say("Making the preview…"))
        self.redraw()

    def redraw(self) -> None:
        """A forecast that is under way goes on, if the new choice needs the same."""
        wanted, old, press = self.publication, self._drawn, self.subject.press
        is_same_question = old and old.question(press.request) == wanted.question(press.request)
        for button in self._needing_pages:
            button.setEnabled(False)
        if not (self._drawing.busy and is_same_question):
            self._drawn = wanted
            self._drawing.start(partial(press.pages, wanted), TYPING_DELAY_MS)

    def _show_progress(self, briefing: Briefing | None) -> None:
        if briefing and (not self.preview.pages or briefing.done < briefing.total):
            self.preview.show_message(progress_in_words(briefing))

    def _show_pages(self, pages: list[Picture]) -> None:
        self.preview.show_pages(pages)
        if self._drawn != self.publication:
            self.redraw()
            return
        for button in self._needing_pages:
            button.setEnabled(True)

    def _save(self) -> None:
        scene = self.subject.scene
        marks = [mark.words for mark in scene.marks]  # first, since a long name is cut
        if path := self._ask_where(*marks, scene.real.name, stage_in_words(scene.real)):
            self.save_asked.emit(self.publication, path)
            self.accept()

    def _keep(self) -> None:
        if path := self._ask_where(self.subject.scene.real.name):
            self.keep_asked.emit(self.publication, path)
            self.accept()

    def _ask_where(self, *words: str) -> Path | None:
        suffix, name = self.format.chosen, " ".join([*words, self.name_of_file()])
        if path := ask_where_to_save(self, name, FORMAT_NAMES[suffix], suffix):
            try:
                self.publication.suffix_of(path)
            except InputError as error:
                self.banner.show_problem(str(error))
                return None
        return path


def progress_in_words(briefing: Briefing) -> str:
    if briefing.done < briefing.total or not briefing.timeline:
        return say("{share:.0%} of the forecast is done…", share=briefing.done / briefing.total)
    return say_count(
        "{count:,} round of the chart is done…",
        "{count:,} rounds of the chart are done…",
        len(briefing.timeline),
    )

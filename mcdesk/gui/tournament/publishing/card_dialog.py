"""Chooses a card, and saves or copies it."""

from enum import Enum
from functools import partial
from typing import Never, TypeVar

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from mcdesk.formats.cards.design import (
    LONGEST_CAPTION,
    TITLES,
    CardDesign,
    CardShape,
    CardTheme,
    kinds_for,
)
from mcdesk.formats.publications import ShareCard
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.choices import ChoiceBox
from mcdesk.gui.tournament.publishing.dialog import PublishDialog, Subject
from mcdesk.gui.tournament.publishing.painting import image_of
from mcdesk.wording import say

ChoiceT = TypeVar("ChoiceT", bound=Enum)


class CardDialog(PublishDialog):
    def __init__(self, subject: Subject, design: CardDesign, parent: QWidget) -> None:
        super().__init__(say("Card"), subject, parent, is_paper=False)
        self.kind = self._choice(say("Sho&w"), kinds_for(subject.scene.shown), design.kind)
        self.shape = self._choice(say("S&hape"), [*CardShape], design.shape)
        self.theme = self._choice(say("&Background"), [*CardTheme], design.theme)
        self.title = self._caption(say("Title of &the card"), design.title, say("Automatic"))
        self.credit = self._caption(say("C&redit"), design.credit, say("Your name or channel"))
        self._copying = Runner[Never, QImage](self)
        self._copying.succeeded.connect(self._put_on_clipboard)
        self._copying.failed.connect(self.banner.show_problem)
        self.begin(self.add_way_out(say("C&opy"), say("Copy the picture"), self._copy))

    @property
    def publication(self) -> ShareCard:
        looks = self.kind.chosen, self.shape.chosen, self.theme.chosen
        return ShareCard(CardDesign(*looks, self.title.text().strip(), self.credit.text().strip()))

    def name_of_file(self) -> str:
        return say(TITLES[self.kind.chosen])

    def _choice(self, label: str, values: list[ChoiceT], chosen: ChoiceT) -> ChoiceBox[ChoiceT]:
        box = ChoiceBox(label.replace("&", ""), {value: say(TITLES[value]) for value in values})
        box.choose(chosen if chosen in values else values[0])
        box.activated.connect(self.redraw)
        self.form.addRow(label, box)
        return box

    def _caption(self, label: str, text: str, hint: str) -> QLineEdit:
        field = QLineEdit(text, placeholderText=hint, maxLength=LONGEST_CAPTION)
        field.textEdited.connect(self.redraw)
        self.form.addRow(label, field)
        return field

    def _copy(self) -> None:
        self._copying.call(partial(image_of, self.preview.pages[0]))

    def _put_on_clipboard(self, image: QImage) -> None:
        QApplication.clipboard().setImage(image)
        self.banner.show_note(say("Copied the card. Paste it into your post."))

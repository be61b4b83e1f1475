"""What a page's pictures are made from, and the controls that change it."""

from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QSignalBlocker, Qt
from PySide6.QtWidgets import QFormLayout, QFrame, QPushButton, QWidget

from mcdesk.gui.shared.fields import DecimalField, WholeField, decimal_field
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shuffle.controls import CountSlider, OptionBox, row
from mcdesk.shuffle.methods.catalogue import METHODS
from mcdesk.shuffle.methods.method import ShuffleMethod
from mcdesk.shuffle.methods.overhand import CUT_CHANCE
from mcdesk.shuffle.methods.smoosh import PALM_RADIUS, PUSH
from mcdesk.shuffle.setup import ShuffleSetup
from mcdesk.wording import say

FieldT = TypeVar("FieldT", bound=WholeField | DecimalField | OptionBox | CountSlider)


class PageInputs(QObject):
    """A control writes to the lesson's set-up, and the open page then reads all of it again."""

    def __init__(self, page: QWidget, lesson: Lesson, run_bar: RunBar | None) -> None:
        super().__init__(page)
        self.lesson, self._run_bar = lesson, run_bar
        self._fields: list[tuple[str, Any]] = []

    @property
    def setup(self) -> ShuffleSetup:
        return self.lesson.part(ShuffleSetup)

    @property
    def seed(self) -> int:
        return self._run_bar.seed if self._run_bar else self.lesson.seed

    @property
    def trials(self) -> int:
        return self._run_bar.trials if self._run_bar else self.setup.decks

    def change(self, name: str, value: Any) -> None:
        self.lesson.keep(replace(self.setup, **{name: value}))

    def bind(self, name: str, field: FieldT) -> FieldT:
        """Ties a control to the set-up's field of this name, both ways."""
        self._fields.append((name, field))
        self.update_fields()
        field.valueChanged.connect(partial(self.change, name))
        return field

    def update_fields(self) -> None:
        for name, field in self._fields:
            with QSignalBlocker(field):
                field.setValue(getattr(self.setup, name))

    def again_button(self, title: str = "") -> QPushButton:
        """Other luck is the next seed, so that an export's seed always repeats what it shows."""
        assert self._run_bar
        return self._run_bar.again_button(title or say("Another deck"))


class MethodSettings(QPushButton):
    """Opens the settings of the overhand and the smoosh, for which a row has no room."""

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(say("Settings…"))
        self.setToolTip(say("How the overhand cuts, and how the smoosh pushes"))
        self.popup = QFrame(self, Qt.WindowType.Popup, frameShape=QFrame.Shape.StyledPanel)
        self.fields: dict[str, DecimalField] = {}
        self._form = QFormLayout(self.popup)
        for name, limit, title in (
            ("cut_chance", CUT_CHANCE, say("Overhand: chance of a cut at each gap")),
            ("palm_radius", PALM_RADIUS, say("Smoosh: radius of the palm")),
            ("push", PUSH, say("Smoosh: length of a push")),
        ):
            self.fields[name] = inputs.bind(name, decimal_field(limit, limit.low, 0.05))
            self._form.addRow(title, self.fields[name])
        self.clicked.connect(self._open)

    def offer_only(self, method: ShuffleMethod) -> None:
        offered = self.fields.keys() & vars(method).keys()
        for name, field in self.fields.items():
            self._form.setRowVisible(field, name in offered)
        self.setHidden(not offered)

    def _open(self) -> None:
        self.popup.adjustSize()
        above = self.rect().topLeft() - self.popup.rect().bottomLeft()
        self.popup.move(self.mapToGlobal(above))
        self.popup.show()
        next(field for field in self.fields.values() if field.isVisible()).setFocus()


class MethodChoice(QWidget):
    def __init__(self, inputs: PageInputs) -> None:
        super().__init__()
        titles = {name: method.title for name, method in METHODS.items()}
        self.box = inputs.bind("method", OptionBox(say("The way to shuffle"), titles))
        self.settings_button = MethodSettings(inputs)
        self.setLayout(row(self.box, self.settings_button))
        self._inputs = inputs
        inputs.lesson.kept.connect(self._offer_settings)
        self._offer_settings()

    def _offer_settings(self) -> None:
        self.settings_button.offer_only(self._inputs.setup.chosen_method)

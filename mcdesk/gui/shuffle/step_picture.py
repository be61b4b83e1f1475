"""One step of a page: a picture, its controls and its words."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QLayout, QPushButton, QVBoxLayout, QWidget

from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.shuffle.methods.catalogue import method_name
from mcdesk.shuffle.methods.method import ShuffleMethod
from mcdesk.shuffle.sentences import decks_text, method_with_settings
from mcdesk.shuffle.setup import ShuffleSetup
from mcdesk.wording import Phrase, say

DealT = TypeVar("DealT")


class StepPicture(QWidget):
    """Its page calls `refresh` while it is the open step, runs its `work`, and shows its words."""

    question: ClassVar[Phrase]  # stands in for the words while the class predicts
    changed = Signal()  # by the user's hand, so that the words or the headline may differ

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__()
        self.inputs = inputs
        self._made_from: tuple[object, ...] | None = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(GAP)

    @property
    def setup(self) -> ShuffleSetup:
        return self.inputs.setup

    @property
    def predicting(self) -> bool:
        return self.inputs.lesson.predicting

    @property
    def was_opened(self) -> bool:
        return self._made_from is not None

    def add(self, part: QWidget | QLayout, share: int = 0) -> None:
        """Under the parts before it, with this share of the height."""
        if isinstance(part, QLayout):
            self._column.addLayout(part, share)
        else:
            self._column.addWidget(part, share)

    def space_presses(self, button: QPushButton) -> None:
        """In the pictures added so far, so that one that fills the window can still be worked."""
        for plot in self.findChildren(Plot):
            shortcut = QShortcut(Qt.Key.Key_Space, plot, button.click)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)

    def dealer(self, take: Callable[[DealT], object]) -> Runner[None, DealT]:
        """For one deck's luck, which with 520 cards takes too long for the window's thread."""
        runner = Runner[None, DealT](self)
        runner.succeeded.connect(take)
        return runner

    def is_new(self, *made_from: object) -> bool:
        """Whether these differ from last time, so that a game in progress must start again."""
        before, self._made_from = self._made_from, made_from
        return before != made_from

    def refresh(self) -> None:
        """Brings the picture up to date with the inputs, apart from what `work` finds."""

    def work(self) -> "partial[Any] | None":
        """A simulation. It is run again only when its arguments change."""
        return None

    def show_result(self, result: Any) -> None:
        """Each result of `work`, and the last one again after every `refresh`."""

    def headline(self) -> str:
        raise NotImplementedError

    def words(self) -> str:
        """From the inputs alone, since the page makes room for them before any result."""
        raise NotImplementedError

    def status(self) -> str:
        """Whether the figures are exact, estimated or a bound."""
        return say("One deck, shuffled at random")

    def settings(self) -> Sequence[Setting]:
        """What exports state beside the cards, the trials and the seed."""
        return ()

    def export_settings(self) -> Sequence[Setting]:
        trials = self.inputs.trials
        return [
            *self.settings(),
            cards_setting(self.setup.cards),
            *([Setting("trials", trials, decks_text(trials))] if self.work() else []),
        ]


def cards_setting(cards: int) -> Setting:
    return Setting("cards", cards, say("{cards} cards", cards=cards))


def method_setting(method: ShuffleMethod) -> Setting:
    numbers = [f"{name}={value}" for name, value in vars(method).items() if name != "inward"]
    return Setting(
        "method", " ".join([method_name(method), *numbers]), method_with_settings(method)
    )


def shuffles_setting(method: ShuffleMethod, shuffles: int) -> Setting:
    return Setting("after_shuffles", shuffles, method.amount(shuffles))

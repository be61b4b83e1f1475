"""The method, the size of the deck, and the method's own settings."""

from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from mcdesk.errors import InputError
from mcdesk.gui.shared.fields import decimal_field
from mcdesk.gui.shuffle.controls import described, labelled, row
from mcdesk.shuffle.decks import CARDS, DEFAULT_CARDS
from mcdesk.shuffle.methods.catalogue import METHODS
from mcdesk.shuffle.methods.method import ShuffleMethod
from mcdesk.shuffle.methods.overhand import CUT_CHANCE, Overhand
from mcdesk.shuffle.methods.smoosh import PALM_RADIUS, PUSH, Smoosh

PRESETS = {32: "piquet", 52: "one pack", 104: "two packs", 312: "six packs"}


class Setup(NamedTuple):
    methods: tuple[ShuffleMethod, ...]  # those that the page asks for
    cards: int
    seed: int
    trials: int

    @property
    def deck(self) -> tuple[object, ...]:
        """All that one deck depends on."""
        return self.methods, self.cards, self.seed


class SetupBar(QWidget):
    changed = Signal()
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.cards = DEFAULT_CARDS
        self.method_box = described(QComboBox(), "The way to shuffle")
        for name, method in METHODS.items():
            self.method_box.addItem(method.title, name)
        self.cards_box = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        described(
            self.cards_box, f"{CARDS.subject}: choose one, or type {CARDS.low} to {CARDS.high}"
        )
        for index, (cards, meaning) in enumerate(PRESETS.items()):
            self.cards_box.addItem(str(cards))
            self.cards_box.setItemData(index, meaning.capitalize(), Qt.ItemDataRole.ToolTipRole)
        self.cards_box.setCompleter(None)  # type: ignore[arg-type]  # else 3 turns into 32
        self.cards_box.setCurrentIndex(list(PRESETS).index(self.cards))
        self.cut_chance_box = decimal_field(CUT_CHANCE, Overhand.cut_chance, 0.05)
        self.palm_box = decimal_field(PALM_RADIUS, Smoosh.palm_radius, 0.05)
        self.push_box = decimal_field(PUSH, Smoosh.push, 0.05)

        self._method = labelled("Method", self.method_box)
        self._settings = [
            (Overhand, labelled("Overhand cut chance", self.cut_chance_box)),
            (Smoosh, labelled("Smoosh palm", self.palm_box)),
            (Smoosh, labelled("Smoosh push", self.push_box)),
        ]
        layout = row("Cards", self.cards_box, self._method, *(part for _, part in self._settings))
        self.setLayout(layout)

        self.method_box.currentIndexChanged.connect(self.changed)
        self.cards_box.currentIndexChanged.connect(self._read_cards)
        self.cards_box.activated.connect(self._read_cards)
        if editor := self.cards_box.lineEdit():
            editor.editingFinished.connect(self._read_cards)
        for field in (self.cut_chance_box, self.palm_box, self.push_box):
            field.valueChanged.connect(self.changed)

    def offer(self, kinds: Collection[type] | None) -> tuple[ShuffleMethod, ...]:
        """Shows the settings of these kinds of method, or with None a choice, and returns them."""
        methods: dict[str, ShuffleMethod] = {
            **METHODS,
            "overhand": Overhand(self.cut_chance_box.value()),
            "smoosh": Smoosh(self.palm_box.value(), self.push_box.value()),
        }
        if kinds is None:
            offered = [methods[self.method_box.currentData()]]
        else:
            offered = [method for method in methods.values() if type(method) in kinds]
        self._method.setVisible(kinds is None)
        for kind, setting in self._settings:
            setting.setVisible(kind in map(type, offered))
        return tuple(offered)

    def _read_cards(self) -> None:
        text = self.cards_box.currentText()
        try:
            cards = CARDS.check(int(text.lower().replace(",", "").strip().removesuffix("cards")))
        except InputError as error:
            self.refused.emit(str(error))
        except ValueError:
            self.refused.emit(
                f"{CARDS.subject} must be a whole number from {CARDS.low} to {CARDS.high}, "
                f"not '{text}'."
            )
        else:
            if cards != self.cards:
                self.cards = cards
                self.changed.emit()
        self.cards_box.setEditText(str(self.cards))

"""The order before shuffling, on which the whole verdict depends."""

from PySide6.QtWidgets import QLineEdit

from mcdesk.gui.shuffle.controls import OptionBox, button, described, row
from mcdesk.gui.shuffle.deck.view import DeckView
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.own_deck.step import OwnDeckStep
from mcdesk.shuffle.cards import USUAL_STARTS
from mcdesk.shuffle.decks import positions
from mcdesk.shuffle.real.order import spelt
from mcdesk.wording import phrase, say

OWN_ORDER = "own"


class ChooseStart(OwnDeckStep):
    question = phrase(
        "Sort a real deck into this order, from the top. Then riffle it: "
        "will the computer be able to tell how often?"
    )

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.view = DeckView()
        titles = {key: say(start.title) for key, start in USUAL_STARTS.items()}
        self.usual_box = OptionBox(
            say("The order before shuffling"), titles | {OWN_ORDER: say("The order typed below")}
        )
        self.reuse_button = button(
            say("Go on from the shuffled deck"),
            say("Take the order that you entered as the new start, without sorting the cards"),
            self._reuse,
        )
        self.text_box = described(QLineEdit(), say("The starting order: type here to change it"))
        self.add(self.view, 1)
        self.add(row(say("Starting order"), self.usual_box, self.reuse_button, None))
        self.add(self.text_box)
        self.usual_box.activated.connect(self._choose)
        self.text_box.textEdited.connect(self._type)

    def refresh(self) -> None:
        typed, pack = self.typed.start, self.pack()
        usual = USUAL_STARTS.get(typed)
        self.usual_box.setValue(typed if usual else OWN_ORDER)
        if typed != self.text_box.text():
            self.text_box.setText(spelt(usual.cards) if usual else typed)
            self.text_box.setCursorPosition(0)
        if pack:
            self.view.show_order(positions(len(pack))[:, 0], pack)
            self.view.show_footer(say("{cards} cards", cards=len(pack)))
        else:
            self.view.show_message(self.start()[1])
        self.reuse_button.setEnabled(self.order()[0] is not None)

    def headline(self) -> str:
        return say("The verdict depends on the order that you start from")

    def words(self) -> str:
        return say(
            "Sort a real deck into this order, from the top, or choose the order that it is in. "
            "Then riffle it a few times, and press Next."
        )

    def _choose(self) -> None:
        if (key := self.usual_box.currentData()) == OWN_ORDER:
            self.keep(start=self.text_box.text())
            self.text_box.setFocus()
            self.text_box.selectAll()
        else:
            self.keep(start=key)

    def _type(self, text: str) -> None:
        self.keep(start=text)

    def _reuse(self) -> None:
        start, order = self.start()[0], self.order()[0]
        if order is not None:
            self.keep(start=spelt([start[position] for position in order.tolist()]), order="")

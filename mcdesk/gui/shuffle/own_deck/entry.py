"""Entering the shuffled order, by clicking or typing. The text is the one record of it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QVBoxLayout

from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shuffle.controls import OptionBox, button, described, row, scrolling
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.own_deck.card_grid import CardGrid
from mcdesk.gui.shuffle.own_deck.step import OwnDeckStep
from mcdesk.shuffle.real.order import mistakes, read_so_far, spelt, with_card, without_last_card
from mcdesk.wording import phrase, say

NAMED_WHEN_MISSING = 4  # any more are simply still to come


class EnterOrder(OwnDeckStep):
    question = phrase("Click your cards from the top of the deck down, or type them.")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.grid, self.message = CardGrid(), Text(wrap=True)
        self.text_box = described(QPlainTextEdit(), say("The shuffled deck, from the top"))
        self.text_box.setTabChangesFocus(True)
        self.text_box.setPlainText(self.typed.order)
        self.language_box = OptionBox(
            say("KH and HK are the king of hearts in English, and klaveren heer in Dutch"),
            {"en": say("English"), "nl": say("Dutch")},
        )
        self.take_back_button = button(
            say("Take back"), say("Remove the last card from the list"), self._take_back
        )
        self.turn_button = button(
            say("Turn round"), say("Reverse the list, if it was read from the bottom"), self._turn
        )
        self.clear_button = button(
            say("Clear"), say("Empty the list. Ctrl+Z in it brings the cards back"), self._clear
        )
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        side = QVBoxLayout()
        side.addWidget(self.text_box, 3)
        side.addWidget(scrolling(self.message), 2)
        both = row()
        both.addWidget(self.grid, 2)
        both.addLayout(side, 1)
        buttons = (self.take_back_button, self.turn_button, self.clear_button)
        self.add(both, 1)
        self.add(row(*buttons, None, say("Card names"), self.language_box))
        self.grid.picked.connect(self._add)
        self.text_box.textChanged.connect(self._keep_text)
        self.language_box.activated.connect(self._keep_language)

    def refresh(self) -> None:
        typed, start = self.typed, self.start()[0]
        if typed.order != self.text_box.toPlainText():
            self._write(typed.order)
        self.language_box.setValue(typed.language)
        example = "hV s10 kA r7" if typed.language == "nl" else "QH 10S AC 7D"
        self.text_box.setPlaceholderText(
            say("{cards} … or starting places: 1 27 2 28 …", cards=example)
        )
        entered = read_so_far(typed.order, start, typed.language) if start else []
        self.grid.show_cards(self.pack(), entered)
        self.message.setText(self._progress(entered, len(start)))
        self.turn_button.setEnabled(self.order()[0] is not None)
        for each in (self.take_back_button, self.clear_button):
            each.setEnabled(bool(typed.order))

    def headline(self) -> str:
        return say("Enter your shuffled deck")

    def words(self) -> str:
        return say(
            "Click your cards from the top of the deck down, or type them. "
            "Keep them in order as you go: dealing them face down reverses the deck."
        )

    def _progress(self, entered: list[int | None], cards: int) -> str:
        order, problem = self.order()
        if order is not None:
            return say("All {cards} cards are there. Press Next.", cards=cards)
        # The last word may be only half typed.
        settled = entered[:-1] if self.typed.order[-1:].isalnum() else entered
        is_sound = None not in settled and len(set(settled)) == len(settled)
        if not cards or (entered and len(entered) >= cards - NAMED_WHEN_MISSING):
            return problem
        if is_sound:
            return say("{entered} of {cards} cards so far.", entered=len(entered), cards=cards)
        return mistakes(self.typed.order, self.start()[0], self.typed.language)

    def _add(self, position: int) -> None:
        self._write(with_card(self.typed.order, position, self.start()[0], self.typed.language))

    def _take_back(self) -> None:
        self._write(without_last_card(self.typed.order, self.typed.language))

    def _turn(self) -> None:
        start, order = self.start()[0], self.order()[0]
        if order is not None:
            self._write(spelt([start[position] for position in order[::-1].tolist()]))

    def _clear(self) -> None:
        self._write("")
        self.text_box.setFocus()

    def _write(self, text: str) -> None:
        """As one edit, which Ctrl+Z can undo."""
        cursor = self.text_box.textCursor()
        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(text)
        cursor.endEditBlock()
        self.text_box.setTextCursor(cursor)

    def _keep_text(self) -> None:
        self.keep(order=self.text_box.toPlainText())

    def _keep_language(self) -> None:
        self.keep(language=self.language_box.currentData())

"""Tests a typed number with random bases, and shows what each base found."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QVBoxLayout,
)

from mcdesk.basics import prime, prime_words
from mcdesk.basics.choices import PrimeChoices
from mcdesk.basics.integers import MOST_DIGITS, read_integer
from mcdesk.basics.prime import Primality, PrimeEvidence
from mcdesk.gui.basics.bases_table import BasesTable
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.lessons.pages import Page
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.side_column import SideColumn
from mcdesk.wording import say

BASES = (1, 2, 5, 10, 20, 40, 100)


class PrimePage(Page):
    run_bar: RunBar

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson, say("Is it prime?"))
        choices = lesson.part(PrimeChoices)
        self.runner = Runner[PrimeEvidence, None](self)
        self.add_run_bar(self.runner, BASES, choices.random_bases, say("Random bases"))
        self.run_bar.trials_box.setToolTip(say("Each one lets at most a quarter of composites by"))
        self.number_box = QLineEdit()
        self.number_box.setAccessibleName(say("Number to test"))
        self.number_box.setMaxLength(10**6)
        self.number_box.setText(choices.number)
        self.number_box.setPlaceholderText(
            say("Up to {most:,} digits, or such as 2^127 - 1", most=MOST_DIGITS)
        )
        self.number_box.setToolTip(self.number_box.placeholderText())
        self.bases_box = QLineEdit(choices.chosen_bases)
        self.bases_box.setAccessibleName(say("Bases to try first"))
        self.bases_box.setPlaceholderText(say("none"))
        self.bases_box.setToolTip(
            say("Bases of your own, such as 2, 3, 5. A number can be built to fool those.")
        )
        self.test_button = push_button(say("Test"), say("Run the Miller–Rabin test"))
        self.examples_box = _examples_box(choices)
        self.certainty, self.method = Text(wrap=True), Text(muted=True, wrap=True)
        self.table = BasesTable()
        self._lay_out()

        for box in (self.number_box, self.bases_box):
            box.returnPressed.connect(self._start)
        self.number_box.textEdited.connect(self._leave_example)
        self.test_button.clicked.connect(self._start)
        self.run_bar.changed.connect(self._start)
        self.examples_box.currentIndexChanged.connect(self._try_example)
        self.runner.progressed.connect(self._show)
        self.hide_until_revealed(self.examples_box, self.certainty, self.table, self.run_bar.status)
        if lesson.predicting:
            lesson.revealed.connect(self._start)
        else:
            self._start()

    def _lay_out(self) -> None:
        entry = QHBoxLayout()
        entry.addWidget(Text(say("Number n")))
        entry.addWidget(self.number_box, 3)
        entry.addWidget(Text(say("First try bases")))
        entry.addWidget(self.bases_box, 1)
        entry.addWidget(self.test_button)
        work = QVBoxLayout()
        work.addLayout(entry)
        work.addWidget(self.table)
        column = SideColumn(
            self.examples_box, Heading(say("How sure is it?")), self.certainty, self.method
        )
        self.setLayout(column.beside(work))

    def _try_example(self, index: int) -> None:
        if index >= 0:
            self.number_box.setText(prime_words.EXAMPLES[index].number)
            self.bases_box.setText(prime_words.EXAMPLES[index].chosen_bases)
            self._start()

    def _leave_example(self) -> None:
        """An example's bases may not suit another number."""
        index = self.examples_box.currentIndex()
        if index >= 0 and self.bases_box.text() == prime_words.EXAMPLES[index].chosen_bases:
            self.bases_box.clear()
        self.examples_box.setCurrentIndex(-1)

    def _start(self) -> None:
        self.show_answer("")
        for part in (self.banner, self.certainty, self.method):
            part.clear()
        self.table.setRowCount(0)
        self.run_bar.show_progress(0, 0, "")
        texts = self.number_box.text(), self.bases_box.text()
        self.lesson.keep(PrimeChoices(*texts, self.run_bar.trials))
        self.runner.start(partial(_examine, *texts, self.run_bar.trials, self.run_bar.seed))

    def _show(self, evidence: PrimeEvidence) -> None:
        self.show_answer(prime_words.headline(evidence))
        self.certainty.setText(prime_words.certainty(evidence))
        self.method.setText(prime_words.method(evidence.number) if evidence.rounds else "")
        self.table.extend(evidence)
        is_proof = evidence.verdict is not Primality.PROBABLY_PRIME
        status = say("This is a proof") if is_proof else say("This is evidence, not a proof")
        self.run_bar.show_progress(evidence.done, evidence.total, status)


def _examples_box(choices: PrimeChoices) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(say("Examples"))
    box.setPlaceholderText(say("Examples"))
    box.setToolTip(say("Numbers that fool single bases, and some large primes"))
    box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.addItems([say(example.title) for example in prime_words.EXAMPLES])
    numbers = [example.number for example in prime_words.EXAMPLES]
    box.setCurrentIndex(numbers.index(choices.number) if choices.number in numbers else -1)
    return box


def _examine(number: str, chosen: str, bases: int, seed: int) -> Iterator[PrimeEvidence]:
    return prime.examine(read_integer(number), prime.read_bases(chosen), bases, seed)

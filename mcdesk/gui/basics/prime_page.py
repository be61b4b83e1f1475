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
from mcdesk.basics.integers import MOST_DIGITS, read_integer
from mcdesk.basics.prime import Evidence, Verdict
from mcdesk.gui.basics.rounds_table import RoundsTable
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.pages import Page
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.side_column import SideColumn
from mcdesk.wording import counted

BASES = (1, 2, 5, 10, 20, 40, 100)
QUESTION = "Is it prime?"


class PrimePage(Page):
    run_bar: RunBar

    def __init__(self) -> None:
        super().__init__()
        self.runner = Runner(self)
        self.run_bar = RunBar(self.runner, BASES, prime.DEFAULT_BASES, "bases")
        self.run_bar.trials_box.setToolTip("Each random base divides the error bound by 4")
        self.number_box = QLineEdit()
        self.number_box.setAccessibleName("Number to test")
        self.number_box.setMaxLength(10**6)
        self.number_box.setPlaceholderText(f"Up to {MOST_DIGITS:,} digits, or such as 2^127 - 1")
        self.number_box.setToolTip(self.number_box.placeholderText())
        self.bases_box = QLineEdit()
        self.bases_box.setAccessibleName("Bases to try first")
        self.bases_box.setPlaceholderText("none")
        self.bases_box.setToolTip("Bases of your own, such as 2, 3, 5. They earn no error bound.")
        self.test_button = push_button("Test", "Run the Miller–Rabin test")
        self.examples_box = _examples_box()
        self.certainty, self.method = Text(wrap=True), Text(muted=True, wrap=True)
        self.table = RoundsTable()
        self._lay_out()

        for box in (self.number_box, self.bases_box):
            box.returnPressed.connect(self._start)
        self.number_box.textEdited.connect(self._leave_example)
        self.test_button.clicked.connect(self._start)
        self.run_bar.changed.connect(self._start)
        self.examples_box.currentIndexChanged.connect(self._try_example)
        self.runner.result.connect(self._show)
        self.runner.failed.connect(self.banner.show_problem)
        self.examples_box.setCurrentIndex(0)

    def _lay_out(self) -> None:
        entry = QHBoxLayout()
        entry.addWidget(Text("Number n"))
        entry.addWidget(self.number_box, 3)
        entry.addWidget(Text("First try bases"))
        entry.addWidget(self.bases_box, 1)
        entry.addWidget(self.test_button)
        work = QVBoxLayout()
        work.addLayout(entry)
        work.addWidget(self.table)
        column = SideColumn(
            self.examples_box, Heading("How sure is it?"), self.certainty, self.method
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
        self.headline.setText(QUESTION)
        for part in (self.banner, self.certainty, self.method):
            part.clear()
        self.table.setRowCount(0)
        self.run_bar.show_progress(0, 0, "")
        texts = self.number_box.text(), self.bases_box.text()
        self.runner.start(partial(_examine, *texts, self.run_bar.trials, self.run_bar.seed))

    def _show(self, evidence: Evidence) -> None:
        self.headline.setText(prime_words.headline(evidence))
        self.certainty.setText(prime_words.certainty(evidence))
        self.method.setText(prime_words.method(evidence.number) if evidence.rounds else "")
        self.table.extend(evidence)
        kind = "a bound, not a proof" if evidence.verdict is Verdict.PROBABLY_PRIME else "certain"
        status = f"{counted(evidence.done, 'base')} tried; the verdict is {kind}"
        self.run_bar.show_progress(evidence.done, evidence.total, status)


def _examples_box() -> QComboBox:
    box = QComboBox()
    box.setAccessibleName("Examples")
    box.setPlaceholderText("Examples")
    box.setToolTip("Numbers that fool single bases, and some large primes")
    box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.addItems([example.title for example in prime_words.EXAMPLES])
    return box


def _examine(number: str, chosen: str, bases: int, seed: int) -> Iterator[Evidence]:
    return prime.examine(read_integer(number), prime.read_bases(chosen), bases, seed)

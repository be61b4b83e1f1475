"""Steps through why a needle crosses with chance 2 × length / (pi × spacing)."""

import cmath
from collections.abc import Generator
from functools import partial
from typing import NamedTuple

from mcdesk.buffon import theory
from mcdesk.buffon.choices import SHORT_LENGTH, WhyPiChoices
from mcdesk.buffon.series import NeedleSeries
from mcdesk.buffon.setup import NeedleSetup
from mcdesk.buffon.wire import ThrowingWire, WireCounts, WireShape
from mcdesk.engine.batches import last, simulate
from mcdesk.engine.experiment import Job
from mcdesk.formats.table import Table
from mcdesk.gui.buffon.argument_page import ArgumentPage
from mcdesk.gui.buffon.equations import Blackboard
from mcdesk.gui.buffon.exported_settings import needle_settings, throws_setting
from mcdesk.gui.buffon.why_pi import formulas
from mcdesk.gui.buffon.why_pi.needle_picture import NeedlePicture
from mcdesk.gui.buffon.why_pi.steps import formula_steps, needle_steps, wire_steps
from mcdesk.gui.buffon.why_pi.wire_picture import WirePicture
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.fields import decimal_field
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.lessons.argument import Step
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.wording import say

THROWS = (100, 1000, 10_000, 100_000)


class NeedlesAndWires(NamedTuple):
    needles: NeedleSeries
    wires: dict[WireShape, WireCounts]


class WhyPiPage(ArgumentPage):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson, say("What have needles to do with π?"))
        choices = lesson.part(WhyPiChoices)
        self.thrown: NeedlesAndWires | None = None
        self.needle, self.wire = NeedlePicture(), WirePicture()
        self.board = Blackboard(say("From crossings to π"), self._board_table)
        self.length_box = decimal_field(SHORT_LENGTH, choices.length, 0.1)
        self.add_run_bar(self.runner, THROWS, choices.throws, say("Throws"))
        self.run_bar.add_control(Text(say("Length")))
        self.run_bar.add_control(self.length_box)
        self.length_box.valueChanged.connect(self.start)
        self.runner.succeeded.connect(self._receive)
        self._seed = self.run_bar.seed  # with a new one, the wire lands anew
        self.begin()

    @property
    def setup(self) -> NeedleSetup:
        return NeedleSetup(length=self.length_box.value())

    def settings(self) -> list[Setting]:
        if self.argument.steps[self.argument.index].picture is self.wire:
            length = say("Wire length π × the line spacing")
            return [Setting("length", cmath.pi, length), throws_setting(self.run_bar.trials)]
        return [*needle_settings(self.setup), throws_setting(self.run_bar.trials)]

    def start(self) -> None:
        self.lesson.keep(WhyPiChoices(self.setup.length, self.run_bar.trials))
        self.runner.start(partial(_throw, self.setup, self.run_bar.trials, self.run_bar.seed))

    def show_pictures(self) -> None:
        shown = self.thrown if self.shows_throws else None
        self.show_answer(
            say(
                "The chance of a crossing is {length:g}/π, or {chance:.1%}",
                length=self.setup.factor,
                chance=theory.mean_score(self.setup),
            )
        )
        self.needle.show_throws(
            self.setup.length, shown.needles if shown else None, not self.lesson.predicting
        )
        self.wire.show_counts(shown.wires if shown else {})

    def steps(self) -> list[Step]:
        return [
            *needle_steps(self.needle, self.thrown.needles if self.thrown else None),
            *wire_steps(self.wire),
            *formula_steps(self.board, self._show_scaling, self._show_turned_round),
        ]

    def _receive(self, thrown: NeedlesAndWires) -> None:
        if thrown.needles.seed != self._seed:
            self._seed, first = thrown.needles.seed, thrown.wires[WireShape.STRAIGHT]
            self.wire.place(1j * first.first_place.imag, cmath.phase(first.first_turn))
        self.thrown = thrown
        self.run_bar.show_progress(1, 1, say("Simulated"))
        self.refresh()

    def _show_scaling(self) -> None:
        self.board.show_rows(formulas.from_circle_to_needle(not self.lesson.predicting))

    def _show_turned_round(self) -> None:
        needles = self.thrown.needles if self.thrown else None
        self.board.show_rows(formulas.turned_round(needles, not self.lesson.predicting))

    def _board_table(self) -> Table:
        needles = [self.thrown.needles] if self.thrown and self.shows_throws else []
        return Table(("throws", "crossings"), [(each.throws, each.score) for each in needles])


def _throw(setup: NeedleSetup, throws: int, seed: int) -> Generator[None, None, NeedlesAndWires]:
    wires = {}
    for shape in WireShape:
        wires[shape] = last(simulate(Job(ThrowingWire(shape), throws, seed))).tally
        yield
    return NeedlesAndWires(NeedleSeries(setup, seed).extended_to(throws), wires)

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
from mcdesk.gui.buffon.why_pi.needle_picture import MOST_MARKS, NeedlePicture, NeedleScene
from mcdesk.gui.buffon.why_pi.wire_picture import WirePicture
from mcdesk.gui.shared.argument import Step
from mcdesk.gui.shared.fields import decimal_field
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.lesson import Lesson
from mcdesk.gui.shared.settings import Setting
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
        return [*self._needle_steps(), *self._wire_steps(), *self._formula_steps()]

    def _receive(self, thrown: NeedlesAndWires) -> None:
        if thrown.needles.seed != self._seed:
            self._seed, first = thrown.needles.seed, thrown.wires[WireShape.STRAIGHT]
            self.wire.place(1j * first.first_place.imag, cmath.phase(first.first_turn))
        self.thrown = thrown
        self.run_bar.show_progress(1, 1, say("Simulated"))
        self.refresh()

    def _needle_steps(self) -> list[Step]:
        def step(scene: NeedleScene, words: str, question: str = "") -> Step:
            return Step(words, self.needle, partial(self.needle.show_scene, scene), question)

        return [
            step(
                NeedleScene.NEEDLE,
                say(
                    "Drag the needle, and turn it by its ends. It crosses when its height bridges "
                    "the gap from its lowest point up to the next line."
                ),
            ),
            step(
                NeedleScene.BOX,
                say(
                    "So only the angle and the gap matter, and they make one point in this box. "
                    "Move the needle, or the point, and see which points cross."
                ),
            ),
            step(
                NeedleScene.CURVE,
                say(
                    "The needle's height is its length × sin(angle). It crosses whenever the gap "
                    "is smaller than that: whenever its point is under the curve."
                ),
                say("Which part of the box holds the needles that cross? Try it, then sketch it."),
            ),
            step(
                NeedleScene.THROWS,
                self._share_under_curve(),
                say("A random throw can land anywhere in the box. What share of the box crosses?"),
            ),
            step(
                NeedleScene.AREAS,
                say(
                    "So the chance is one area over the other: 2 × length / (π × spacing). The "
                    "area under the curve takes calculus, but a wire finds it without."
                ),
                say("Half a turn is π radians. What is the area of the box? And under the curve?"),
            ),
        ]

    def _share_under_curve(self) -> str:
        if not self.thrown:
            return say("A random throw can land anywhere in the box, all places alike.")
        needles = self.thrown.needles
        counts = {"throws": needles.throws, "under": needles.score, "drawn": MOST_MARKS}
        if needles.throws > MOST_MARKS:
            return say(
                "A random throw can land anywhere in the box. Of {throws:,} throws, {under:,} are "
                "under the curve. Only {drawn:,} are drawn.",
                **counts,
            )
        return say(
            "A random throw can land anywhere in the box, all places alike. Of these {throws:,} "
            "throws, {under:,} are under the curve.",
            **counts,
        )

    def _wire_steps(self) -> list[Step]:
        def step(shape: WireShape, words: str, question: str, pieces: bool = True) -> Step:
            return Step(words, self.wire, partial(self.wire.show_wire, shape, pieces), question)

        return [
            step(
                WireShape.STRAIGHT,
                say(
                    "This long wire is six equal needles, each with the same average crossings. "
                    "Averages add up, so six times the length gives six times the crossings."
                ),
                say(
                    "This long wire is six equal needles. How many times as often as one of them "
                    "does it cross a line?"
                ),
            ),
            step(
                WireShape.CORNER,
                say(
                    "Bend it. Each piece still lands at a random place and angle, so each keeps "
                    "its average, and so does the whole wire."
                ),
                say("Bend it. Will it now cross more lines on average, or fewer?"),
            ),
            step(
                WireShape.ZIGZAG,
                say(
                    "Fold it up. Now it can miss altogether, or cross six times. But the "
                    "average stays: that depends only on the wire's length."
                ),
                say("Fold it up. How many crossings can you make? What is the average now?"),
            ),
            step(
                WireShape.HEXAGON,
                say(
                    "Close it into a hexagon, and it nearly always crosses twice. The average is "
                    "still the same, give or take some luck."
                ),
                say("Close it into a hexagon, and drag it about. What is the average now?"),
            ),
            step(
                WireShape.CIRCLE,
                say(
                    "A circle as wide as the spacing always crosses twice: try it. So the "
                    "average was exactly 2 all along, for a wire of length π × spacing."
                ),
                say(
                    "This circle is as wide as the spacing. How often does it cross? "
                    "And how long is the wire?"
                ),
                pieces=False,
            ),
        ]

    def _formula_steps(self) -> list[Step]:
        return [
            Step(
                say(
                    "Crossings grow in step with length, so scale down from the circle. A short "
                    "needle crosses once at most, so its average is also its chance."
                ),
                self.board,
                self._show_scaling,
                say("Crossings grow in step with length. How many does a needle get?"),
            ),
            Step(
                say(
                    "After many throws, the share that cross is close to that chance. Swap π and "
                    "the crossings, and the throws measure π."
                ),
                self.board,
                self._show_turned_round,
                say("The share that cross is close to that chance. Turn it round to find π."),
            ),
        ]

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

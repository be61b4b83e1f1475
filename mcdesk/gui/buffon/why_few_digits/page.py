"""Steps through why needles give so few digits of pi, by repeating the whole experiment."""

from functools import partial

from mcdesk.buffon import theory, words
from mcdesk.buffon.choices import DigitsChoices
from mcdesk.buffon.repeats import LONGER, RUNS, SETUP, RepeatedRun, RepeatingRuns
from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job, Progress
from mcdesk.gui.buffon.argument_page import ArgumentPage
from mcdesk.gui.buffon.exported_settings import needle_settings, throws_setting
from mcdesk.gui.buffon.why_few_digits.charts import EstimatesChart, IntervalsChart
from mcdesk.gui.buffon.why_few_digits.errors_chart import ErrorsChart
from mcdesk.gui.buffon.why_few_digits.prices import PriceList
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.lessons.argument import Step
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.wording import number, say, say_count

THROWS = (100, 1000, 10_000)
LONGER_STEP, MAGNIFIED_STEP = 3, 4  # from 0


class FewDigitsPage(ArgumentPage):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson, say("How many throws does one more decimal take?"))
        self.add_run_bar(self.runner, THROWS, lesson.part(DigitsChoices).throws, say("Throws"))
        self.run_bar.trials_box.setToolTip(say("The throws in each experiment"))
        self.experiment = RepeatingRuns(self.run_bar.trials)
        self.runs: tuple[RepeatedRun, ...] = ()
        self.estimates, self.intervals = EstimatesChart(), IntervalsChart()
        self.errors = ErrorsChart()
        self.prices = PriceList()
        for chart in (self.estimates, self.intervals, self.errors):
            chart.caption = say("From simulated experiments; dashed lines are from theory.")
        self.show_answer(say("100 times the throws buy one more decimal"))
        self.runner.progressed.connect(self._receive)
        self.begin()

    def settings(self) -> list[Setting]:
        throws, runs = self.experiment.throws, len(self.runs)
        told = throws_setting(throws).words
        if self.argument.index in (LONGER_STEP, MAGNIFIED_STEP):
            told = say("Throws: {throws:,}, then {more:,}", throws=throws, more=LONGER * throws)
        return [
            *needle_settings(SETUP),
            Setting("throws_in_experiment", throws, told),
            Setting("experiments", runs, say("Experiments: {runs:,}", runs=runs)),
        ]

    def start(self) -> None:
        self.lesson.keep(DigitsChoices(self.run_bar.trials))
        self.experiment, self.runs = RepeatingRuns(self.run_bar.trials), ()
        self.runner.start(partial(simulate, Job(self.experiment, RUNS, self.run_bar.seed)))
        self.refresh()

    def steps(self) -> list[Step]:
        throws = self.experiment.throws
        sizes = {"throws": throws, "more": LONGER * throws}
        return [
            Step(
                self._about_first(),
                self.estimates,
                question=say(
                    "One experiment is {throws:,} throws. How close to π will it get?", **sizes
                ),
            ),
            Step(
                self._about_spread(),
                self.estimates,
                question=say(
                    "Repeat it 100 times. What shape will the estimates make, and how wide?"
                ),
            ),
            Step(
                self._about_misses(),
                self.intervals,
                question=say(
                    "Each experiment gives a 95% interval. How many of the 100 will miss π?"
                ),
            ),
            Step(
                say(
                    "Now let each experiment go on to {more:,} throws, 100 times the work. The "
                    "estimates crowd together, but not 100 times as closely.",
                    **sizes,
                ),
                self.estimates,
                question=say(
                    "Give each experiment 100 times the throws. How much closer will they get?"
                ),
            ),
            Step(
                say(
                    "Magnify the axis 10 times, and the pile is as wide as the first one was. "
                    "So 100 times the throws get 10 times closer."
                ),
                self.estimates,
                question=say(
                    "How far must we magnify the axis to make the new pile as wide as the old?"
                ),
            ),
            Step(
                say(
                    "Lucky and unlucky throws partly cancel, so the error shrinks only with the "
                    "square root of the throws. And the square root of 100 is 10."
                ),
                self.errors,
                question=say("Sketch how the error falls as the throws grow."),
            ),
            Step(
                say(
                    "An estimate is good to a decimal when it is within half a unit of that "
                    "place. So many throws get that close 95 times in 100."
                ),
                self.prices,
                question=say("You throw one needle a second. How long will each decimal take?"),
            ),
        ]

    def _receive(self, progress: Progress[tuple[RepeatedRun, ...]]) -> None:
        self.runs = progress.tally
        status = say_count(
            "{count:,} simulated experiment", "{count:,} simulated experiments", progress.done
        )
        self.run_bar.show_progress(progress.done, progress.total, status)
        self.refresh()

    def _about_first(self) -> str:
        if not self.runs:
            return ""
        return say(
            "This block is one whole experiment: {throws:,} throws, which gave {estimate}. "
            "How much of that was luck? Do it again, and see.",
            throws=self.experiment.throws,
            estimate=words.estimate_text(self.runs[0].short),
        )

    def _about_spread(self) -> str:
        if self.runner.busy or not self.runs:  # a sentence whose figures race cannot be read
            return say("Each block is the whole experiment over again, with other luck.")
        estimates = [run.short.pi for run in self.runs]
        return say(
            "The same experiment {runs:,} times over gave anything from {low:.3f} to {high:.3f}. "
            "In theory, 95 in 100 come within {margin} of π.",
            runs=len(estimates),
            low=min(estimates),
            high=max(estimates),
            margin=number(theory.margin(SETUP, self.experiment.throws), ".2g"),
        )

    def _about_misses(self) -> str:
        if self.runner.busy or not self.runs:
            return say("Each experiment gives a 95% interval. Watch for those that miss π.")
        return say_count(
            "{count} of these {runs} intervals misses π. About 5 in 100 should: that is what "
            "95% means. From the inside, a miss looks like any other.",
            "{count} of these {runs} intervals miss π. About 5 in 100 should: that is what "
            "95% means. From the inside, a miss looks like any other.",
            sum(not run.short.holds_pi for run in self.runs),
            runs=len(self.runs),
        )

    def show_pictures(self) -> None:
        """Only the one on show, since a hundred results come in quick succession."""
        step, throws = self.argument.index, self.experiment.throws
        runs = self.runs[: 1 if step == 0 else RUNS] if self.shows_throws else ()
        estimates, answers = self.experiment.estimates(runs), not self.lesson.predicting
        picture = self.argument.steps[step].picture
        if picture is self.estimates:
            short = None if step == MAGNIFIED_STEP and answers else (throws, estimates[:, 0])
            long = (LONGER * throws, estimates[:, -1]) if step >= LONGER_STEP else None
            self.estimates.show_estimates(short, long)
        elif picture is self.intervals:
            self.intervals.show_intervals(throws, [run.short for run in runs])
        elif picture is self.errors:
            self.errors.show_errors(self.experiment.stages, estimates, answers)
        else:
            self.prices.show_prices(answers)

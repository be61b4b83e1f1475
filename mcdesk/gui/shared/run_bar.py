"""The strip under every tab: progress, trials, seed and stop."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from mcdesk.engine.experiment import DEFAULT_SEED, SEED
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.fields import WholeField
from mcdesk.gui.shared.labels import Aside
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import number, say

PROGRESS_STEPS = 1000  # a progress bar counts in 32 bits, and trials do not


class _SeedField(WholeField):
    """As wide as a usual seed and not as the largest, which leaves the status more room."""

    def sizeHint(self) -> QSize:
        return super().sizeHint() - QSize(self.fontMetrics().horizontalAdvance("0000"), 0)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class RunBar(QWidget):
    changed = Signal()  # the user chose other trials or another seed, or asked to run again
    stopped = Signal()

    def __init__(
        self, runner: Runner, choices: Sequence[int], trials: int, title: str = ""
    ) -> None:
        """`title` names what is counted, where that is not "Trials"."""
        super().__init__()
        title = title or say("Trials")
        self._runner = runner
        self._choices = choices
        self._interrupted = False
        self.progress = QProgressBar(textVisible=False, maximum=PROGRESS_STEPS)
        self.progress.setFixedSize(15 * GAP, GAP)
        self.progress.setAccessibleName(say("Progress"))
        self.status = Aside()
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._trials_title, self.trials_box = QLabel(title), QComboBox()
        self.trials_box.addItems([number(choice) for choice in choices])
        self.trials_box.setCurrentIndex(choices.index(trials))
        self.trials_box.setAccessibleName(title)
        self.trials_box.setToolTip(say("100 times as many give one more reliable digit"))
        self.seed_box = _SeedField(SEED)
        self.seed_box.setValue(DEFAULT_SEED)
        self.seed_box.setToolTip(say("The same seed gives the same numbers"))
        self.stop_button = QPushButton()

        layout = self._row = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addWidget(self.progress)
        layout.addWidget(self.status, 1)
        for widget in (self._trials_title, self.trials_box, QLabel(say("Seed")), self.seed_box):
            layout.addWidget(widget)
        layout.addWidget(self.stop_button)

        self.trials_box.currentIndexChanged.connect(self.changed)
        self.seed_box.valueChanged.connect(self.changed)
        self.stop_button.clicked.connect(self._stop_or_restart)
        runner.busy_changed.connect(self._show_busy)
        self._show_busy(runner.busy)

    @property
    def trials(self) -> int:
        return self._choices[self.trials_box.currentIndex()]

    @property
    def seed(self) -> int:
        return self.seed_box.value()

    def add_control(self, control: QWidget) -> None:
        """For a page whose picture leaves no room for controls of its own."""
        self._row.insertWidget(self._row.indexOf(self.trials_box) - 1, control)

    def offer_trials(self, offered: bool) -> None:
        for widget in (self._trials_title, self.trials_box):
            widget.setVisible(offered)

    def again_button(self, title: str) -> QPushButton:
        """For the page to place: it repeats the experiment with fresh luck."""
        button = push_button(title, say("Run it again with the next seed"))
        button.clicked.connect(lambda: self.seed_box.setValue((self.seed + 1) % (SEED.high + 1)))
        return button

    def show_progress(self, done: float, total: float, status: str) -> None:
        """`status` says what the figures on screen are: exact, estimated or a bound."""
        # Otherwise it repaints the whole window at once, while other widgets are in mid-change.
        self.progress.setUpdatesEnabled(False)
        self.progress.setValue(int(PROGRESS_STEPS * done / total) if total else 0)
        self.progress.setUpdatesEnabled(True)
        self.status.setText(status)

    def _stop_or_restart(self) -> None:
        if self._runner.busy:
            self._interrupted = True
            self._runner.cancel()
            self.stopped.emit()
        else:
            self.changed.emit()

    def _show_busy(self, busy: bool) -> None:
        self._interrupted &= not busy
        self.stop_button.setEnabled(busy or self._interrupted)
        self.stop_button.setText(say("Restart") if self._interrupted else say("Stop"))
        self.stop_button.setToolTip(
            say("Run it again from the start")
            if self._interrupted
            else say("Keep the figures so far")
        )

"""The model and its settings."""

from dataclasses import replace

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QGridLayout,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QWidget,
)

from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.fields import decimal_field
from mcdesk.gui.tournament.dialogs.dialog import Dialog
from mcdesk.gui.tournament.dialogs.draw_rate import DrawRateDialog
from mcdesk.gui.tournament.document import Document
from mcdesk.limits import Limit
from mcdesk.tournament.models.choice import play_off_draw_rate, usual_settings
from mcdesk.tournament.models.settings import (
    ARMAGEDDON_CHANCE,
    DRAW_RATE,
    WHITE_ADVANTAGE,
    Factor,
    ModelKind,
    ModelSettings,
    Speed,
)
from mcdesk.tournament.models.simple import PLAY_OFF_DRAW_RATES

KINDS = {
    ModelKind.CALIBRATED: "Calibrated: fitted on real events, and learns from this one",
    ModelKind.SIMPLE: "Simple: a fixed draw rate and Elo's curve",
}
FACTOR_TIPS = {
    Factor.RATINGS: "The expected score follows the rating difference",
    Factor.COLOUR: "White, or the home side, has an advantage",
    Factor.DRAWS_BY_LEVEL: "Stronger players draw more often",
    Factor.ADJUSTMENTS: "The Form column under Players",
    Factor.FORM: "The results so far correct each player's strength",
    Factor.DRAW_HABITS: "The results so far correct how often each player, and the event, draws",
    Factor.HEAD_TO_HEAD: "The records under Tournament > Head-to-Head",
    Factor.UNCERTAINTY: "In each trial a player is a little stronger or weaker throughout",
}


class ModelDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__("Model", parent)
        self._document = document
        chosen = document.tournament.model
        self.kind_box = QComboBox()
        self.kind_box.addItems(list(KINDS.values()))
        self.kind_box.setCurrentIndex(list(KINDS).index(chosen.kind))
        self.own_draws = QCheckBox("Set the &draw rate")
        self.own_draws.setChecked(chosen.draw_rate is not None)
        self.own_draws.setToolTip("Between equally strong players")
        self.draw_box = _percent_field(DRAW_RATE, chosen.draw_rate or 0)
        self.measure_button = push_button("M&easure…", "Count the draws in past Candidates")
        self.measure_button.setAutoDefault(False)
        self.own_advantage = QCheckBox("Set &White's advantage")
        self.own_advantage.setChecked(chosen.white_advantage is not None)
        self.own_advantage.setToolTip("In other sports, the home advantage")
        self.advantage_box = decimal_field(
            WHITE_ADVANTAGE, chosen.white_advantage or 0, 5, 0, " rating points"
        )
        draws = QHBoxLayout()
        draws.addWidget(self.draw_box, 1)
        draws.addWidget(self.measure_button)
        form = QFormLayout()
        form.addRow("&Model", self.kind_box)
        form.addRow(self.own_draws, draws)
        form.addRow(self.own_advantage, self.advantage_box)
        self.lay_out(form, self._factors(chosen), self._fast_games(chosen))

        for signal in (
            self.kind_box.currentIndexChanged,
            self.own_draws.toggled,
            self.own_advantage.toggled,
        ):
            signal.connect(self._follow_choices)
        self.measure_button.clicked.connect(self._measure)
        self._follow_choices()

    def apply(self) -> None:
        self._document.edit(replace(self._document.tournament, model=self._settings()), "model")

    def _factors(self, chosen: ModelSettings) -> QGroupBox:
        self.factor_group = QGroupBox("What the calibrated model weighs")
        grid = QGridLayout(self.factor_group)
        self.factor_boxes = {}
        for number, factor in enumerate(Factor):
            box = self.factor_boxes[factor] = QCheckBox(factor.label)
            box.setChecked(factor not in chosen.switched_off)
            box.setToolTip(FACTOR_TIPS[factor])
            grid.addWidget(box, number % 4, number // 4)
        return self.factor_group

    def _fast_games(self, chosen: ModelSettings) -> QGroupBox:
        group = QGroupBox("Play-offs between equals (assumed, not fitted)")
        self.fast_boxes = {
            "Rapid draws": _percent_field(
                DRAW_RATE, play_off_draw_rate(self._document.tournament, Speed.RAPID)
            ),
            "Blitz draws": _percent_field(
                DRAW_RATE, play_off_draw_rate(self._document.tournament, Speed.BLITZ)
            ),
            "White wins Armageddon": _percent_field(
                ARMAGEDDON_CHANCE, chosen.armageddon_white_chance
            ),
        }
        grid = QGridLayout(group)
        for column, (title, box) in enumerate(self.fast_boxes.items()):
            box.setAccessibleName(title)
            grid.addWidget(QLabel(title), 0, column)
            grid.addWidget(box, 1, column)
        return group

    def _settings(self) -> ModelSettings:
        rapid, blitz, armageddon = map(_share, self.fast_boxes.values())
        return ModelSettings(
            list(KINDS)[self.kind_box.currentIndex()],
            _share(self.draw_box) if self.own_draws.isChecked() else None,
            self.advantage_box.value() if self.own_advantage.isChecked() else None,
            frozenset(factor for factor, box in self.factor_boxes.items() if not box.isChecked()),
            None if rapid == PLAY_OFF_DRAW_RATES[Speed.RAPID] else rapid,
            None if blitz == PLAY_OFF_DRAW_RATES[Speed.BLITZ] else blitz,
            armageddon,
        ).for_event_of(self._document.tournament.model)

    def _follow_choices(self) -> None:
        """A field that is left to the model shows the model's own value."""
        settings = self._settings()
        draw_rate, advantage = usual_settings(self._document.tournament, settings.kind)
        self.factor_group.setEnabled(settings.kind is ModelKind.CALIBRATED)
        for own, box, usual in (
            (self.own_draws, self.draw_box, 100 * draw_rate),
            (self.own_advantage, self.advantage_box, advantage),
        ):
            box.setEnabled(own.isChecked())
            if not own.isChecked():
                box.setValue(usual)

    def _measure(self) -> None:
        dialog = DrawRateDialog(self)
        dialog.measured.connect(self._use_draw_rate)
        dialog.open()

    def _use_draw_rate(self, rate: float) -> None:
        self.own_draws.setChecked(True)
        self.draw_box.setValue(100 * rate)


def _percent_field(limit: Limit[float], share: float) -> QDoubleSpinBox:
    return decimal_field(
        Limit(limit.name, 100 * limit.low, 100 * limit.high), 100 * share, 1, 1, "%"
    )


def _share(box: QDoubleSpinBox) -> float:
    return round(box.value() / 100, 3)

"""The model and its settings."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QFormLayout, QGridLayout, QGroupBox, QWidget

from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.fields import DecimalField, decimal_field
from mcdesk.gui.tournament.dialogs.choices import ChoiceBox, rating_list_box, speed_box
from mcdesk.gui.tournament.dialogs.dialog import Dialog, side_by_side
from mcdesk.gui.tournament.dialogs.draw_rate import DrawRateDialog
from mcdesk.gui.tournament.state.document import Document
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
from mcdesk.tournament.rules import PlayOff
from mcdesk.wording import phrase, say

USUAL_ARMAGEDDON_CHANCE = ModelSettings().armageddon_white_chance
KINDS = {
    ModelKind.CALIBRATED: phrase("Calibrated: fitted on real events, and learns from this one"),
    ModelKind.SIMPLE: phrase("Simple: a fixed draw rate and Elo's curve"),
}
FACTOR_TIPS = {
    Factor.RATINGS: phrase("The expected score follows the rating difference"),
    Factor.COLOUR: phrase("White, or the home side, has an advantage"),
    Factor.DRAWS_BY_LEVEL: phrase("Stronger players draw more often"),
    Factor.ADJUSTMENTS: phrase("The Form column under Players"),
    Factor.FORM: phrase("The results so far correct each player's strength"),
    Factor.DRAW_HABITS: phrase(
        "The results so far correct how often each player, and the event, draws"
    ),
    Factor.HEAD_TO_HEAD: phrase("The records under Tournament > Head-to-Head"),
    Factor.UNCERTAINTY: phrase("In each trial a player is a little stronger or weaker throughout"),
}


class OwnValue(QCheckBox):
    """A tick that lets the user set a field. Without it, the field shows the model's value."""

    def __init__(
        self, title: str, tip: str, field: DecimalField, own: float | None, scale: int = 1
    ) -> None:
        super().__init__(title)
        self.field, self._scale = field, scale
        self.setToolTip(tip)
        self.setChecked(own is not None)
        field.setValue(scale * (own or 0))
        self._as_opened = (field.value(), own)  # a saved value may have more decimals

    @property
    def own(self) -> float | None:
        if not self.isChecked():
            return None
        shown, exact = self._as_opened
        is_untouched = exact is not None and self.field.value() == shown
        return exact if is_untouched else round(self.field.value() / self._scale, 3)

    def show_usual(self, usual: float) -> None:
        self.field.setEnabled(self.isChecked())
        if not self.isChecked():
            self.field.setValue(self._scale * usual)


class ModelDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(say("Model"), parent)
        self._document = document
        chosen, rules = document.tournament.model, document.tournament.rules
        self.kind_box = ChoiceBox(say("Model"), {kind: say(text) for kind, text in KINDS.items()})
        self.speed_box, self.list_box = speed_box(), rating_list_box()
        self.kind_box.choose(chosen.kind)
        self.speed_box.choose(chosen.speed)
        self.list_box.choose(chosen.rating_list)
        self.draws = _own_draw_rate(say("Set the &draw rate"), chosen.draw_rate)
        self.advantage = OwnValue(
            say("Set &White's advantage"),
            say("In other sports, the home advantage"),
            decimal_field(WHITE_ADVANTAGE, 0, 5, 0, " " + say("rating points")),
            chosen.white_advantage,
        )
        self.measure_button = push_button(
            say("M&easure…"), say("Count the draws in past Candidates")
        )
        self.measure_button.setAutoDefault(False)
        form = QFormLayout()
        form.addRow(say("&Model"), self.kind_box)
        form.addRow(say("&Speed"), self.speed_box)
        form.addRow(say("Rating &list"), self.list_box)
        form.addRow(self.draws, side_by_side(self.draws.field, self.measure_button))
        form.addRow(self.advantage, self.advantage.field)
        factors, play_offs = self._factors(chosen), self._play_offs(chosen)
        self.lay_out(form, factors, play_offs)
        has_play_offs = rules.play_off is not PlayOff.NONE or rules.scoring.armageddon
        self._rare = [
            factors,
            *[play_offs] * (has_play_offs or document.tournament.system.has_bracket),
        ]
        factors.hide()
        play_offs.hide()
        if chosen.switched_off or any(
            tick.isChecked() for tick in play_offs.findChildren(OwnValue)
        ):
            self._show_all()
        else:
            self.offer_more(self._show_all)
            self._follow_choices()

        for box in (self.kind_box, self.speed_box, self.list_box):
            box.activated.connect(self._follow_choices)
        for tick in self.findChildren(OwnValue):
            tick.toggled.connect(self._follow_choices)
        self.measure_button.clicked.connect(self._measure)

    def apply(self) -> None:
        self._document.edit(
            replace(self._document.tournament, model=self._settings()), say("model")
        )

    def _show_all(self) -> None:
        for group in self._rare:
            group.show()
        self._follow_choices()

    def _factors(self, chosen: ModelSettings) -> QGroupBox:
        self.factor_group = QGroupBox(say("What the calibrated model weighs"))
        grid = QGridLayout(self.factor_group)
        self.factor_boxes = {}
        for number, factor in enumerate(Factor):
            box = self.factor_boxes[factor] = QCheckBox(factor.label)
            box.setChecked(factor not in chosen.switched_off)
            box.setToolTip(say(FACTOR_TIPS[factor]))
            column, row = divmod(number, -(-len(Factor) // 2))
            grid.addWidget(box, row, column)
        return self.factor_group

    def _play_offs(self, chosen: ModelSettings) -> QGroupBox:
        self.rapid_draws = _own_draw_rate(say("Set the draws in &rapid"), chosen.rapid_draw_rate)
        self.blitz_draws = _own_draw_rate(say("Set the draws in &blitz"), chosen.blitz_draw_rate)
        chance = chosen.armageddon_white_chance
        self.armageddon = OwnValue(
            say("Set White's chance in an &Armageddon"),
            say("The usual value is an assumption, and was not fitted"),
            _percent_field(ARMAGEDDON_CHANCE),
            None if chance == USUAL_ARMAGEDDON_CHANCE else chance,
            100,
        )
        group = QGroupBox(say("Play-offs between equals"))
        form = QFormLayout(group)
        for tick in (self.rapid_draws, self.blitz_draws, self.armageddon):
            form.addRow(tick, tick.field)
        return group

    def _settings(self) -> ModelSettings:
        return replace(
            self._document.tournament.model,
            kind=self.kind_box.chosen,
            speed=self.speed_box.chosen,
            rating_list=self.list_box.chosen,
            draw_rate=self.draws.own,
            white_advantage=self.advantage.own,
            switched_off=frozenset(
                f for f, box in self.factor_boxes.items() if not box.isChecked()
            ),
            rapid_draw_rate=self.rapid_draws.own,
            blitz_draw_rate=self.blitz_draws.own,
            armageddon_white_chance=self.armageddon.own or USUAL_ARMAGEDDON_CHANCE,
        )

    def _follow_choices(self) -> None:
        draft = replace(self._document.tournament, model=self._settings())
        for widget in (self.factor_group, self.speed_box, self.list_box):
            widget.setEnabled(draft.model.kind is ModelKind.CALIBRATED)
        draw_rate, advantage = usual_settings(draft, draft.model.kind)
        self.draws.show_usual(draw_rate)
        self.advantage.show_usual(advantage)
        if self.armageddon.isVisibleTo(self):  # each rate takes a model of the whole field
            self.rapid_draws.show_usual(play_off_draw_rate(draft, Speed.RAPID))
            self.blitz_draws.show_usual(play_off_draw_rate(draft, Speed.BLITZ))
            self.armageddon.show_usual(USUAL_ARMAGEDDON_CHANCE)

    def _measure(self) -> None:
        dialog = DrawRateDialog(self)
        dialog.measured.connect(self._use_draw_rate)
        dialog.open()

    def _use_draw_rate(self, rate: float) -> None:
        self.draws.setChecked(True)
        self.draws.field.setValue(100 * rate)


def _own_draw_rate(title: str, own: float | None) -> OwnValue:
    return OwnValue(
        title, say("Between equally strong players"), _percent_field(DRAW_RATE), own, 100
    )


def _percent_field(limit: Limit[float]) -> DecimalField:
    return decimal_field(Limit(limit.name, 100 * limit.low, 100 * limit.high), 50, 1, 1, "%")

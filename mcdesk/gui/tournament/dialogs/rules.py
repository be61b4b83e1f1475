"""Scoring, tie-breaks, the play-off and the kind of event."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QLabel, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.assembly.reading import Choices, with_choices
from mcdesk.gui.shared.fields import decimal_field, whole_field
from mcdesk.gui.tournament.dialogs.dialog import Dialog
from mcdesk.gui.tournament.dialogs.tiebreak_list import TieBreakList
from mcdesk.gui.tournament.document import Document
from mcdesk.gui.tournament.rule_choices import SYSTEMS, PresetBox, system_box
from mcdesk.tournament.game import ROUND
from mcdesk.tournament.rules import POINTS, PlayOff, Rules, Scoring
from mcdesk.tournament.systems.catalogue import System


class RulesDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__("Rules", parent)
        self._document = document
        tournament = document.tournament
        self.preset_box = PresetBox("Your own")
        self.point_boxes = [decimal_field(POINTS, 0, 0.5) for _ in range(4)]
        self.point_boxes[3].setToolTip(
            "Above 0, a draw goes to Armageddon, whose winner gets this on top"
        )
        self.tiebreaks = TieBreakList()
        self.play_off_box = QComboBox()
        for kind in PlayOff:
            self.play_off_box.addItem(kind.title, kind)
        self.last_resort_box = QCheckBox("Only if the tie-breaks leave first place tied")
        self.system_box = system_box()
        self.system_box.setCurrentIndex(list(SYSTEMS).index(tournament.system))
        self.rounds_box = whole_field(ROUND, tournament.planned_rounds or 1, " rounds")
        self.rounds_box.setMinimum(0)
        self.rounds_box.setSpecialValueText("Rounds not known")
        self.rounds_box.setValue(tournament.planned_rounds or 0)

        points, system_row = QHBoxLayout(), QHBoxLayout()
        for title, box in zip(("Win", "Draw", "Loss", "Armageddon"), self.point_boxes, strict=True):
            box.setAccessibleName(f"Points: {title}")
            box.valueChanged.connect(self._name_preset)
            points.addWidget(QLabel(title))
            points.addWidget(box, 1)
        system_row.addWidget(self.system_box, 1)
        system_row.addWidget(self.rounds_box)
        form = QFormLayout()
        form.addRow("&Preset", self.preset_box)
        form.addRow("Points", points)
        form.addRow("&Tie-breaks", self.tiebreaks)
        form.addRow("Play-off for &first", self.play_off_box)
        form.addRow("", self.last_resort_box)
        form.addRow("System", system_row)
        self.lay_out(form)

        self._show(tournament.rules)
        self.preset_box.activated.connect(lambda: self._show(self.preset_box.rules))
        for signal in (
            self.tiebreaks.changed,
            self.play_off_box.currentIndexChanged,
            self.last_resort_box.toggled,
            self.system_box.currentIndexChanged,
        ):
            signal.connect(self._name_preset)

    def apply(self) -> None:
        system, rounds = self._system(), self.rounds_box.value() or None
        changed = replace(self._document.tournament, rules=self._rules(), planned_rounds=rounds)
        if system is not changed.system:  # a round-robin gets the games that it lacks
            changed = with_choices(changed, Choices(system), notes=[])
        self._document.edit(changed, "rules")

    def _system(self) -> System:
        return list(SYSTEMS)[self.system_box.currentIndex()]

    def _rules(self) -> Rules:
        play_off = self.play_off_box.currentData()
        return Rules(
            Scoring(*(round(box.value(), 2) for box in self.point_boxes)),
            self.tiebreaks.chosen(),
            play_off,
            self.last_resort_box.isChecked() and play_off is not PlayOff.NONE,
        )

    def _show(self, rules: Rules) -> None:
        scoring = rules.scoring
        values = (scoring.win, scoring.draw, scoring.loss, scoring.armageddon_bonus)
        for box, value in zip(self.point_boxes, values, strict=True):
            box.setValue(value)
        self.tiebreaks.show_chosen(rules.tiebreaks)
        self.play_off_box.setCurrentIndex(self.play_off_box.findData(rules.play_off))
        self.last_resort_box.setChecked(rules.play_off_after_tiebreaks)
        self._name_preset()

    def _name_preset(self) -> None:
        self.last_resort_box.setEnabled(self.play_off_box.currentData() not in (None, PlayOff.NONE))
        self.rounds_box.setEnabled(self._system().pairs_by_round)
        try:
            self.preset_box.show_rules(self._rules())
        except InputError:
            self.preset_box.show_rules(None)

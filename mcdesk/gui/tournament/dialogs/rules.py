"""The kind of event, its scoring, tie-breaks and play-off."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QFormLayout, QGridLayout, QHBoxLayout, QLabel, QWidget

from mcdesk.errors import InputError
from mcdesk.gui.shared.fields import decimal_field, whole_field
from mcdesk.gui.tournament.dialogs.choices import (
    ChoiceBox,
    PresetBox,
    show_system,
    system_box,
)
from mcdesk.gui.tournament.dialogs.dialog import Dialog
from mcdesk.gui.tournament.dialogs.rule_parts import ladder_list, stage_list
from mcdesk.gui.tournament.dialogs.swiss_rows import SwissRows
from mcdesk.gui.tournament.dialogs.tiebreak_list import TieBreakList
from mcdesk.gui.tournament.state.document import Document
from mcdesk.tournament.bracket import MATCH_GAMES, Bracket
from mcdesk.tournament.matches import matches, round_title
from mcdesk.tournament.rules import Decider, MiniMatch, PlayOff, Rules, Stage
from mcdesk.tournament.scoring import POINTS, Scoring
from mcdesk.wording import say


class RulesDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(say("Rules"), parent)
        self._document, self._before = document, document.tournament
        self._system = self._before.system
        self.system_box, self.preset_box = system_box(), PresetBox(say("Your own"))
        show_system(self.system_box, self._system)
        self.preset_box.offer_for(self._system)
        self.tiebreaks = TieBreakList()
        self.play_off_box = ChoiceBox(say("Play-off"), {kind: kind.title for kind in PlayOff})
        self.last_resort_box = QCheckBox(say("Only if the tie-breaks leave first place tied"))
        self._form = form = QFormLayout()
        form.addRow(say("&System"), self.system_box)
        self.swiss = SwissRows(self._before)
        form.addRow(say("Rounds"), self.swiss.rounds_box)
        form.addRow(say("&Preset"), self.preset_box)
        form.addRow(say("&Tie-breaks"), self.tiebreaks)
        self.swiss.add_rare_rows(form)
        self._points = QWidget()
        self._points.setLayout(self._points_row())
        form.addRow(say("Points"), self._points)
        form.addRow(say("Play-off for &first"), self.play_off_box)
        form.addRow("", self.last_resort_box)
        self.stages = stage_list()
        form.addRow(say("Stages"), self.stages)
        self._match_rows = self._add_match_rows()
        self.lay_out(form)
        self.tiebreaks.setMinimumWidth(38 * self.fontMetrics().height())
        self._tucked: set[QWidget] = {
            *self.swiss.usual,
            self._points,
            self.play_off_box,
            self.stages,
        }
        self.more_button = self.offer_more(self._show_all)

        self._show(self._before.rules)
        self.system_box.activated.connect(self._change_system)
        self.preset_box.activated.connect(lambda: self._show(self.preset_box.chosen))
        for signal in (
            self.tiebreaks.changed,
            self.stages.changed,
            self.ladder.changed,
            self.decider_box.activated,
            self.play_off_box.activated,
            self.last_resort_box.toggled,
            *(box.valueChanged for box in self.point_boxes),
        ):
            signal.connect(self._follow_choices)

    def apply(self) -> None:
        before, system = self._before, self._system
        changed = replace(before, rules=self._rules())
        if system.pairs_by_round:
            changed = self.swiss.applied_to(changed)
        if system.has_bracket and before.system.has_bracket:
            changed = replace(changed, bracket=self._bracket(changed.rules))
        if system != before.system:
            void = before.system.void_games(before)
            changed = replace(
                changed, games=tuple(g for at, g in enumerate(changed.games) if at not in void)
            )
            changed = system.arranged(changed, notes=[])
        self._document.edit(changed, say("rules"))

    def _add_match_rows(self) -> list[QWidget]:
        self.ladder = ladder_list()
        self.decider_box = ChoiceBox(say("If still level"), {each: each.title for each in Decider})
        self.third_place_box = QCheckBox(say("A match for third place"))
        self.third_place_box.setChecked(self._before.bracket.third_place)
        rounds, lengths = matches(self._before), QWidget()
        self._lengths = tuple(row[0].length for row in rounds)
        self.length_boxes = [whole_field(MATCH_GAMES, length) for length in self._lengths]
        grid = QGridLayout(lengths)
        grid.setContentsMargins(0, 0, 0, 0)
        for at, box in enumerate(self.length_boxes):
            box.setAccessibleName(title := round_title(self._before, at + 1))
            grid.addWidget(box, at // 5 * 2 + 1, at % 5)
            if len(rounds) > 1:
                grid.addWidget(QLabel(title), at // 5 * 2, at % 5)
        rows: list[tuple[str, QWidget]] = [(say("Games a match"), lengths)] * bool(rounds)
        rows += [("", self.third_place_box)] * (len(rounds) > 1)
        rows += [(say("If level"), self.ladder), (say("If still level"), self.decider_box)]
        for title, widget in rows:
            self._form.addRow(title, widget)
        return [widget for _, widget in rows]

    def _bracket(self, rules: Rules) -> Bracket:
        """The lengths on show hold, whatever a newly chosen preset has."""
        bracket, lengths = self._before.bracket, tuple(box.value() for box in self.length_boxes)
        if (lengths, rules.match_games) != (self._lengths, self._before.rules.match_games):
            bracket = replace(bracket, lengths=lengths)
        return replace(bracket, third_place=self.third_place_box.isChecked())

    def _points_row(self) -> QHBoxLayout:
        titles, row = (say("A win"), say("A draw"), say("A loss"), say("Armageddon")), QHBoxLayout()
        row.setContentsMargins(0, 0, 0, 0)
        self.point_boxes = [decimal_field(POINTS, 0, 0.5) for _ in titles]
        self.point_boxes[-1].setToolTip(
            say("Above 0, a draw goes to Armageddon, whose winner gets this on top")
        )
        for title, box in zip(titles, self.point_boxes, strict=True):
            box.setAccessibleName(say("Points: {result}", result=title))
            row.addWidget(QLabel(title))
            row.addWidget(box, 1)
        return row

    def _rules(self) -> Rules:
        play_off = self.play_off_box.chosen
        rules = replace(
            self._shown,
            scoring=Scoring(*(round(box.value(), 2) for box in self.point_boxes)),
            tiebreaks=self.tiebreaks.chosen(),
            play_off=play_off,
            play_off_after_tiebreaks=self.last_resort_box.isChecked()
            and play_off is not PlayOff.NONE,
            unknown_tiebreak=self.tiebreaks.unknown(),
            stages=tuple(each for each in self.stages.parts() if isinstance(each, Stage)),
            match_tiebreaks=tuple(
                each for each in self.ladder.parts() if isinstance(each, MiniMatch)
            ),
            match_decider=self.decider_box.chosen,
        )
        return rules if self._system.has_stages else replace(rules, stages=())

    def _change_system(self) -> None:
        """The usual rules of one system give way to those of the other."""
        is_alike = self.system_box.chosen.has_bracket == self._system.has_bracket
        was_usual = self.preset_box.currentIndex() == 0 or not is_alike
        self._system = system = self.system_box.chosen
        self.preset_box.offer_for(system)
        if was_usual:
            self._show(system.usual_rules)
            return
        fitting = tuple(each for each in self.tiebreaks.chosen() if each in system.tiebreaks)
        self.tiebreaks.show_chosen(fitting, system.tiebreaks, self.tiebreaks.unknown())
        self._follow_choices()

    def _show(self, rules: Rules) -> None:
        self._shown, scoring = rules, rules.scoring
        for row, is_unusual in (
            (self._points, scoring != Scoring()),
            (self.play_off_box, rules.play_off is not PlayOff.NONE),
            (self.stages, rules.stages),
        ):
            if is_unusual:
                self._tucked.discard(row)
        self.stages.show_parts(rules.stages)
        self.ladder.show_parts(rules.match_tiebreaks)
        self.decider_box.choose(rules.match_decider)
        values = (scoring.win, scoring.draw, scoring.loss, scoring.armageddon_bonus)
        for box, value in zip(self.point_boxes, values, strict=True):
            box.setValue(value)
        self.tiebreaks.show_chosen(rules.tiebreaks, self._system.tiebreaks, rules.unknown_tiebreak)
        self.play_off_box.choose(rules.play_off)
        self.last_resort_box.setChecked(rules.play_off_after_tiebreaks)
        self._follow_choices()

    def _show_all(self) -> None:
        self._tucked.clear()
        self._follow_choices()

    def _follow_choices(self) -> None:
        system, is_table = self._system, not self._system.has_bracket
        has_play_off = self.play_off_box.chosen is not PlayOff.NONE
        applying: dict[QWidget, bool] = {
            **dict.fromkeys(self.swiss.rows, system.pairs_by_round),
            **dict.fromkeys((self.tiebreaks, self._points, self.play_off_box), is_table),
            **dict.fromkeys(self._match_rows, system.has_bracket),
            self.last_resort_box: is_table and has_play_off,
            self.stages: system.has_stages,
        }
        for row, applies in applying.items():
            self._form.setRowVisible(row, applies and row not in self._tucked)
        self.more_button.setVisible(any(applying[row] for row in self._tucked))
        try:
            self.preset_box.choose(self._rules())
        except InputError:
            self.preset_box.choose(None)

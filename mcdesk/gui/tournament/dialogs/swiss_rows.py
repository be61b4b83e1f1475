"""The rows of the Rules dialog that only a Swiss has."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from mcdesk.errors import InputError
from mcdesk.gui.tournament.dialogs.choices import ChoiceBox, rounds_field
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.swiss_setup import EDITIONS, VirtualPoints, baku
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


class SwissRows:
    def __init__(self, before: Tournament) -> None:
        self._before, setup = before, before.swiss
        self.rounds_box = rounds_field(before.planned_rounds)
        self.accelerated_box = QCheckBox(say("&Accelerated pairings"))
        self.accelerated_box.setChecked(bool(setup.acceleration))
        self.accelerated_box.setToolTip(
            say("FIDE's Baku method: the top half meet each other sooner")
        )
        awards = {
            Outcome.WIN: say("A win"),
            Outcome.DRAW: say("A draw"),
            Outcome.LOSS: say("A loss"),
        }
        tip = say("What the player gets who is left over when a round is paired")
        self.bye_box = ChoiceBox(say("The odd player's bye"), awards, tip)
        self.bye_box.choose(setup.bye_award)
        editions = {year: say("FIDE's rules of {year}", year=year) for year in EDITIONS}
        editions[EDITIONS[0]] = say("FIDE's rules before 2023: a virtual opponent")
        tip = say("They differ in how unplayed rounds count for tie-breaks")
        self.edition_box = ChoiceBox(say("Tie-break rules"), editions, tip)
        self.edition_box.choose(setup.tiebreak_edition)
        self.rows = (self.rounds_box, self.edition_box, self.bye_box, self.accelerated_box)
        is_usual: dict[QWidget, bool] = {
            self.edition_box: setup.tiebreak_edition == EDITIONS[-1],
            self.bye_box: setup.bye_award is Outcome.WIN,
            self.accelerated_box: not setup.acceleration,
        }
        self.usual = [row for row, usual in is_usual.items() if usual]

    def add_rare_rows(self, form: QFormLayout) -> None:
        form.addRow(say("Unplayed rounds"), self.edition_box)
        form.addRow(say("Odd player gets"), self.bye_box)
        form.addRow("", self.accelerated_box)

    def applied_to(self, changed: Tournament) -> Tournament:
        """A file's own acceleration stays as it is."""
        rounds, paired = self.rounds_box.value() or None, changed.paired_rounds
        if rounds and rounds < paired:
            raise InputError(say("Round {round} is already paired.", round=paired))
        changed = replace(changed, planned_rounds=rounds)
        setup, acceleration = changed.swiss, changed.swiss.acceleration
        if not self.accelerated_box.isChecked():
            acceleration = ()
        elif acceleration in ((), _baku(self._before)):
            acceleration = _baku(changed)
            if not acceleration:
                raise InputError(say("Accelerated pairings need the number of rounds."))
        setup = replace(
            setup,
            acceleration=acceleration,
            bye_award=self.bye_box.chosen if self.bye_box.currentIndex() >= 0 else setup.bye_award,
            tiebreak_edition=self.edition_box.chosen,
        )
        return replace(changed, swiss=setup)


def _baku(tournament: Tournament) -> tuple[VirtualPoints, ...]:
    seeding = tournament.swiss.seeding(tournament.players)
    return baku(seeding, tournament.planned_rounds or 0, tournament.rules.scoring)

"""A round-robin from a list of names."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.player_list import parse_players
from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.tournament.dialogs.dialog import Dialog
from mcdesk.gui.tournament.rule_choices import PresetBox
from mcdesk.tournament.systems.round_robin import CYCLES, round_robin
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import counted, listed

EXAMPLE = "One player a line, with a rating if they have one:\n\nAda 1900\nBram 1750\nCleo"


class NewTournamentDialog(Dialog):
    def __init__(self, parent: QWidget, take: Callable[[Tournament], bool]) -> None:
        super().__init__("New Tournament", parent)
        self._take = take
        self.name_box = QLineEdit(placeholderText="New tournament")
        self.players_box = QPlainTextEdit(placeholderText=EXAMPLE, tabChangesFocus=True)
        self.players_box.setToolTip("Type or paste. The order gives the Berger numbers.")
        self.cycles_box = whole_field(CYCLES, 1)
        self.cycles_box.setToolTip(
            "How often each pair meets: for two players, the games in the match"
        )
        self.swap_box = QCheckBox("Swap a cycle's last two rounds before the next")
        self.swap_box.setToolTip("So that nobody has the same colour three times running")
        self.rules_box = PresetBox()
        self.summary = Text(muted=True, wrap=True)
        form = QFormLayout()
        form.addRow("&Name", self.name_box)
        form.addRow("&Players", self.players_box)
        form.addRow("C&ycles", self.cycles_box)
        form.addRow("", self.swap_box)
        form.addRow("&Rules", self.rules_box)
        self.lay_out(form, self.summary)
        self.size_in_lines(36, 32)
        self.players_box.textChanged.connect(self._summarise)
        self.cycles_box.valueChanged.connect(self._summarise)
        self._summarise()

    def apply(self) -> None:
        players = parse_players(self.players_box.toPlainText())
        if len(players) < 2:
            raise InputError("Enter at least two players, one a line.")
        name = self.name_box.text().strip() or self.name_box.placeholderText()
        event = round_robin(
            name, players, self.cycles_box.value(), swap_last_rounds=self.swap_box.isChecked()
        )
        if not self._take(replace(event, rules=self.rules_box.rules)):
            raise InputError("The open tournament has unsaved changes. Save or discard them first.")

    def _summarise(self) -> None:
        self.banner.clear()
        self.swap_box.setEnabled(self.cycles_box.value() > 1)
        text = self.players_box.toPlainText()
        try:
            players = parse_players(text) if text.strip() else []
        except InputError as error:
            self.summary.setText(str(error))
            return
        count, cycles = len(players), self.cycles_box.value()
        if count < 2:
            self.summary.setText(
                "The pairings follow FIDE's Berger tables, and can be edited later."
            )
            return
        unrated = [player.name for player in players if not player.rating]
        without = listed(unrated) if len(unrated) <= 3 else counted(len(unrated), "player")
        self.summary.setText(
            f"{count} players, {counted(cycles * (count - 1 + count % 2), 'round')}, "
            f"{counted(cycles * count * (count - 1) // 2, 'game')}."
            + " One player rests each round." * (count % 2)
            + f" Unrated: {without}." * bool(unrated)
        )

"""What the user can overrule in the preview: the event, its system and rules, and who is who."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QWidget,
)

from mcdesk.formats.assembly.reading import Choices, Reading
from mcdesk.formats.assembly.roster import NamePair
from mcdesk.formats.listing import Event
from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shared.labels import Heading
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.rule_choices import SYSTEMS, PresetBox, system_box
from mcdesk.tournament.game import ROUND
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.systems.catalogue import UNCONFIRMED, System
from mcdesk.tournament.systems.round_robin import CYCLES, listed_cycles
from mcdesk.wording import counted

MOST_PAIRS_IN_VIEW = 4


class ChoicesForm(QWidget):
    changed = Signal()

    def __init__(self, events: Sequence[Event]) -> None:
        super().__init__()
        self._system: System | None = None
        self._cycles: int | None = None
        self._rounds: int | None = None
        self.rules: Rules | None = None
        self._pairs: tuple[NamePair, ...] = ()
        self.event_box = QComboBox(maxVisibleItems=20, minimumContentsLength=12)
        self.event_box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.event_box.setStyleSheet("combobox-popup: 0")  # a list that scrolls
        self.event_box.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.event_box.addItems([_title(event) for event in events])
        self.event_box.setToolTip("The file has several events. Type a name to find one.")
        self.system_box = system_box()
        self.rules_box = PresetBox("As in the file")
        self.rules_box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.cycles_box = whole_field(CYCLES, 1, " ×")
        self.cycles_box.setToolTip("2 for a double round-robin")
        self.rounds_box = whole_field(ROUND, 1)
        self.rounds_box.setMinimum(0)
        self.rounds_box.setSpecialValueText("unknown")
        self.rounds_box.setToolTip("A Swiss has a forecast once all its rounds are paired")
        self._question = Heading("Are these one player? Tick those who are.", wrap=True)
        self.similar = QListWidget()
        self.similar.setWordWrap(True)
        self.similar.setAccessibleName("Similar names that are one player")
        self.similar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setSpacing(GAP)
        self._form.addRow("&Event", self.event_box)
        self._form.addRow("&System", self.system_box)
        self._form.addRow("Everyone &meets", self.cycles_box)
        self._form.addRow("&Rounds in all", self.rounds_box)
        self._form.addRow("R&ules", self.rules_box)
        self._form.addRow(self._question)
        self._form.addRow(self.similar)
        self._form.setRowVisible(self.event_box, len(events) > 1)
        self._show_pairs(())
        self._show_system(UNCONFIRMED)

        self.event_box.currentIndexChanged.connect(self._choose_event)
        self.system_box.currentIndexChanged.connect(self._choose_system)
        self.cycles_box.valueChanged.connect(self._choose_cycles)
        self.rounds_box.valueChanged.connect(self._choose_rounds)
        self.rules_box.activated.connect(self._choose_rules)
        self.similar.itemChanged.connect(self.changed)

    @property
    def choices(self) -> Choices:
        ticked = (
            pair
            for row, pair in enumerate(self._pairs)
            if self.similar.item(row).checkState() is Qt.CheckState.Checked
        )
        return Choices(self._system, self._cycles, self._rounds, tuple(ticked))

    def show_reading(self, reading: Reading) -> None:
        tournament = reading.tournament
        with QSignalBlocker(self.cycles_box), QSignalBlocker(self.rounds_box):
            self.cycles_box.setValue(listed_cycles(tournament))
            self.rounds_box.setValue(tournament.planned_rounds or 0)
        self._show_system(tournament.system)
        self.rules_box.show_rules(tournament.rules)
        if reading.similar != self._pairs:
            self._show_pairs(reading.similar)

    def _show_system(self, system: System) -> None:
        with QSignalBlocker(self.system_box):
            self.system_box.setCurrentIndex(list(SYSTEMS).index(system))
        self._form.setRowVisible(self.cycles_box, system.has_cycles)
        self._form.setRowVisible(self.rounds_box, system.pairs_by_round)

    def _show_pairs(self, pairs: tuple[NamePair, ...]) -> None:
        self._pairs = pairs
        self.similar.clear()
        for first, second in pairs:
            item = QListWidgetItem(f"{first}  =  {second}")
            item.setCheckState(Qt.CheckState.Unchecked)
            self.similar.addItem(item)
        lines = min(len(pairs), MOST_PAIRS_IN_VIEW) + 1
        self.similar.setFixedHeight(lines * self.fontMetrics().height() + GAP)
        for row in (self._question, self.similar):
            self._form.setRowVisible(row, bool(pairs))

    def _choose_event(self) -> None:
        self._system = self._cycles = self._rounds = None
        self._show_pairs(())
        self.changed.emit()

    def _choose_system(self, index: int) -> None:
        self._system = list(SYSTEMS)[index]
        self._show_system(self._system)
        self.changed.emit()

    def _choose_rules(self) -> None:
        self.rules = self.rules_box.rules
        self.changed.emit()

    def _choose_cycles(self, cycles: int) -> None:
        self._cycles = cycles
        self.changed.emit()

    def _choose_rounds(self, rounds: int) -> None:
        self._rounds = rounds or None
        self.changed.emit()


def _title(event: Event) -> str:
    return event.name if event.games is None else f"{event.name} ({counted(event.games, 'game')})"

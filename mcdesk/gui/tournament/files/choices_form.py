"""What the user can overrule in the preview: the event, its system and rules, and who is who."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QWidget,
)

from mcdesk.formats.assembly.choices import Choices
from mcdesk.formats.assembly.reading import Reading
from mcdesk.formats.assembly.roster import NamePair
from mcdesk.formats.listing.listing import Event
from mcdesk.formats.opening.known_events import KnownEvent
from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shared.labels import Heading
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.dialogs.choices import (
    PresetBox,
    rating_list_box,
    rounds_field,
    show_system,
    speed_box,
    system_box,
)
from mcdesk.tournament.bracket import MATCH_GAMES
from mcdesk.tournament.matches import matches
from mcdesk.tournament.systems.catalogue import UNCONFIRMED, System
from mcdesk.tournament.systems.round_robin import CYCLES, listed_cycles
from mcdesk.wording import say, say_count

MOST_PAIRS_IN_VIEW = 4


class ChoicesForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._chosen = Choices()
        self._events: Sequence[Event] = ()
        self._pairs: tuple[NamePair, ...] = ()
        self.event_box = QComboBox(maxVisibleItems=20, minimumContentsLength=12)
        self.event_box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.event_box.setStyleSheet("combobox-popup: 0")  # a list that scrolls
        self.event_box.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.event_box.setToolTip(say("The file has several events. Type a name to find one."))
        self.system_box = system_box()
        self.rules_box = PresetBox()
        self.rules_box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.cycles_box = whole_field(CYCLES, 1, " ×")
        self.cycles_box.setToolTip(say("2 for a double round-robin"))
        self.rounds_box = rounds_field(None)
        self.games_box = whole_field(MATCH_GAMES, 2)
        self.games_box.setToolTip(say("Further games between the same two are their tie-break"))
        self.speed_box, self.list_box = speed_box(), rating_list_box()
        self._question = Heading(say("Are these one player? Tick those who are."), wrap=True)
        self.similar = QListWidget()
        self.similar.setWordWrap(True)
        self.similar.setAccessibleName(say("Similar names that are one player"))
        self.similar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setSpacing(GAP)
        self._form.addRow(say("&Event"), self.event_box)
        self._form.addRow(say("&System"), self.system_box)
        self._form.addRow(say("Everyone &meets"), self.cycles_box)
        self._form.addRow(say("&Rounds in all"), self.rounds_box)
        self._form.addRow(say("&Games a match"), self.games_box)
        self._form.addRow(say("R&ules"), self.rules_box)
        self._form.addRow(say("Spee&d"), self.speed_box)
        self._form.addRow(say("Rating &list"), self.list_box)
        self._form.addRow(self._question)
        self._form.addRow(self.similar)
        self._form.setRowVisible(self.event_box, False)
        self._show_pairs(())
        self._show_system(UNCONFIRMED)

        self.event_box.currentIndexChanged.connect(self._choose_event)
        self.system_box.activated.connect(self._choose_system)
        self.cycles_box.valueChanged.connect(lambda cycles: self._choose(cycles=cycles))
        self.rounds_box.valueChanged.connect(lambda n: self._choose(planned_rounds=n or None))
        self.games_box.valueChanged.connect(lambda games: self._choose(cycles=games))
        self.rules_box.activated.connect(lambda: self._choose(rules=self.rules_box.chosen))
        self.speed_box.activated.connect(lambda: self._choose(speed=self.speed_box.chosen))
        self.list_box.activated.connect(lambda: self._choose(rating_list=self.list_box.chosen))
        self.similar.itemChanged.connect(self.changed)

    @property
    def choices(self) -> Choices:
        ticked = (
            pair
            for row, pair in enumerate(self._pairs)
            if self.similar.item(row).checkState() is Qt.CheckState.Checked
        )
        return replace(self._chosen, same_people=tuple(ticked))

    @property
    def has_several_events(self) -> bool:
        return len(self._events) > 1

    @property
    def event_name(self) -> str:
        return self._events[self.event_box.currentIndex()].name if self._events else ""

    def offer_events(self, events: Sequence[Event]) -> None:
        if events is not self._events:
            self._events, chosen = events, self.event_box.currentIndex()
            with QSignalBlocker(self.event_box):
                self.event_box.clear()
                self.event_box.addItems([_title(event) for event in events])
                self.event_box.setCurrentIndex(chosen if 0 <= chosen < len(events) else 0)
            self._form.setRowVisible(self.event_box, self.has_several_events)

    def show_reading(self, reading: Reading, known: KnownEvent | None) -> None:
        tournament = reading.tournament
        with QSignalBlocker(self.cycles_box), QSignalBlocker(self.rounds_box):
            self.cycles_box.setValue(listed_cycles(tournament))
            self.rounds_box.setValue(tournament.planned_rounds or 0)
        with QSignalBlocker(self.games_box):
            self.games_box.setValue(next((row[0].length for row in matches(tournament)), 2))
        self._show_system(tournament.system)
        other = say("As in that year") if known else say("As in the file")
        self.rules_box.setPlaceholderText(other)
        self.rules_box.choose(tournament.rules)
        self.speed_box.choose(tournament.model.speed)
        self.list_box.choose(tournament.model.rating_list)
        has_ratings = any(p.rating or p.rapid_rating or p.blitz_rating for p in tournament.players)
        self._form.setRowVisible(self.list_box, has_ratings)
        if reading.similar != self._pairs:
            self._show_pairs(reading.similar)

    def _show_system(self, system: System) -> None:
        show_system(self.system_box, system)
        self.rules_box.offer_for(system)
        self._form.setRowVisible(self.cycles_box, system.has_cycles)
        self._form.setRowVisible(self.games_box, system.has_bracket)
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

    def _choose(self, **choice: Any) -> None:
        self._chosen = replace(self._chosen, **choice)
        self.changed.emit()

    def _choose_event(self) -> None:
        self._chosen = Choices()
        self._show_pairs(())
        self.changed.emit()

    def _choose_system(self) -> None:
        system, rules = self.system_box.chosen, self._chosen.rules
        self._show_system(system)
        self._choose(
            system=system, cycles=None, rules=rules if rules in system.presets.values() else None
        )


def _title(event: Event) -> str:
    if event.games is None:
        return event.name
    return say_count(
        "{event} ({count:,} game)", "{event} ({count:,} games)", event.games, event=event.name
    )

"""The event's name and its players."""

import re
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QFormLayout, QLineEdit, QTabBar, QWidget

from mcdesk.formats.listing.names import tidy
from mcdesk.formats.typed_numbers import read_decimal, read_whole
from mcdesk.gui.tournament.dialogs.records import (
    RecordField,
    RecordsModel,
    sex_field,
    typed_rating,
    whole_or,
)
from mcdesk.gui.tournament.dialogs.records_dialog import RecordsDialog
from mcdesk.gui.tournament.state.document import Document
from mcdesk.tournament.editing.edits import with_new_player, without_player
from mcdesk.tournament.player import (
    ADJUSTMENT,
    BIRTH_YEAR,
    FIDE_ID,
    K_FACTOR,
    START_POINTS,
    TITLES,
)
from mcdesk.tournament.swiss_setup import APART_GROUP
from mcdesk.tournament.systems.system import System
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import with_withdrawal
from mcdesk.wording import say


class PlayersDialog(RecordsDialog):
    """The names stay, and a strip of tabs chooses the columns beside them."""

    def __init__(self, document: Document, parent: QWidget, player: int = 0) -> None:
        super().__init__(say("Players"), document, parent)
        tournament = document.tournament
        self.name_box = QLineEdit(tournament.name)
        form = QFormLayout()
        form.addRow(say("&Tournament"), self.name_box)
        groups = {
            say("&General"): _general_fields(),
            say("&Strength"): _strength_fields(),
            say("For the Ar&biter"): _arbiter_fields(tournament.system),
        }
        self._groups = list(groups.values())
        self.group_bar = QTabBar(expanding=False, documentMode=True)
        for title in groups:
            self.group_bar.addTab(title)
        self.add_edit(say("&Add"), say("A late entry"), lambda event, _: with_new_player(event))
        self.add_edit(say("&Remove"), say("Their games go too"), without_player)
        tip = say("A comma marks the family name, as in 'Polgar, Judit'")
        fields = [RecordField(say("Name"), "name", tip, tidy, is_wide=True)]
        fields += [field for group in self._groups for field in group]
        model = RecordsModel(tournament, fields, lambda event: event.players, _changed, self)
        self.show_records(model, form, self.group_bar)
        self.view.setCurrentIndex(model.index(player, 0))
        self.group_bar.currentChanged.connect(self._show_group)
        self._show_group(0)

    def edited(self) -> Tournament:
        draft = self.records.draft
        return replace(draft, name=tidy(self.name_box.text()) or draft.name)

    def _show_group(self, number: int) -> None:
        for column, field in enumerate(self.records.fields[1:], start=1):
            self.view.setColumnHidden(column, field not in self._groups[number])


def _general_fields() -> list[RecordField]:
    titles = {title: title or "" for title in (None, *TITLES)}
    federation, born = say("Three letters, such as NED"), say("The year of birth")
    return [
        RecordField(say("Rating"), "rating", say("Empty for unrated"), typed_rating),
        RecordField(
            say("Title"), "title", say("Their FIDE title"), choices=lambda _: titles, characters=7
        ),
        RecordField(
            say("Federation"), "federation", federation, lambda t: t.strip().upper() or None
        ),
        RecordField(say("Born"), "birth_year", born, whole_or(None, BIRTH_YEAR)),
        sex_field(say("As FIDE lists it")),
        RecordField(say("Withdrawn"), "withdrawn", say("They play no more games")),
    ]


def _strength_fields() -> list[RecordField]:
    for_speed = say("For games at that speed, play-offs too. Empty to use the rating.")
    improving = say(
        "A junior, or a provisional rating. It makes their strength less certain, "
        "by an assumed amount."
    )
    form = say("Your view of recent form, in rating points")
    return [
        RecordField(say("Rapid"), "rapid_rating", for_speed, typed_rating),
        RecordField(say("Blitz"), "blitz_rating", for_speed, typed_rating),
        RecordField(say("Form"), "adjustment", form, whole_or(0, ADJUSTMENT)),
        RecordField(say("Improving"), "improving", improving),
    ]


def _arbiter_fields(system: System) -> list[RecordField]:
    number, k_factor = say("Their number at FIDE"), say("How fast the rating changes")
    fields = [
        RecordField(say("FIDE id"), "fide_id", number, whole_or(None, FIDE_ID), characters=10),
        RecordField(say("K factor"), "k_factor", k_factor, whole_or(None, K_FACTOR)),
    ]
    if not system.has_bracket:
        tip = say("Points carried over, or below zero a penalty")
        fields.append(RecordField(say("Starts on"), "start_points", tip, _typed_points))
    if system.pairs_by_round:
        tip = say("Give players the same number, such as a family, and they are never paired")
        fields.append(RecordField(say("Kept apart"), "apart", tip, _typed_groups, get=_groups_text))
    return fields


def _typed_points(text: str) -> float:
    return read_decimal(text, START_POINTS, 2) if text.strip() else 0.0


def _typed_groups(text: str) -> set[int]:
    return {read_whole(number, APART_GROUP) for number in re.findall(r"[^\s,;]+", text)}


def _groups_text(tournament: Tournament, player: int) -> str:
    return ", ".join(map(str, tournament.swiss.groups_of(player)))


def _changed(tournament: Tournament, row: int, attribute: str, value: Any) -> Tournament:
    if attribute == "withdrawn":
        return with_withdrawal(tournament, row, withdrawn=value)
    if attribute == "apart":
        return replace(tournament, swiss=tournament.swiss.with_groups_of(row, value))
    return tournament.with_player(row, replace(tournament.players[row], **{attribute: value}))

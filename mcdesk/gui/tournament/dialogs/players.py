"""The event's name and its players."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QFormLayout, QLineEdit, QTabBar, QWidget

from mcdesk.formats.listing.names import tidy
from mcdesk.formats.typed_numbers import read_decimal
from mcdesk.gui.tournament.dialogs.records import RecordField, RecordsModel, typed_rating, whole_or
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
    Sex,
)
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


class PlayersDialog(RecordsDialog):
    """The names stay, and a strip of tabs chooses the columns beside them."""

    def __init__(self, document: Document, parent: QWidget, player: int = 0) -> None:
        super().__init__(say("Players"), document, parent)
        tournament = document.tournament
        self.name_box = QLineEdit(tournament.name)
        form = QFormLayout()
        form.addRow(say("&Tournament"), self.name_box)
        self._groups = [_strength_fields(), _identity_fields()]
        if not tournament.system.has_bracket:
            tip = say("Points carried over, or below zero a penalty")
            self._groups[0].append(
                RecordField(say("Starts on"), "start_points", tip, _typed_points)
            )
        self.group_bar = QTabBar(expanding=False, documentMode=True)
        for title in (say("Ratings and &Form"), say("FIDE &Details")):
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


def _strength_fields() -> list[RecordField]:
    for_speed = say("For games at that speed, play-offs too. Empty to use the rating.")
    improving = say(
        "A junior, or a provisional rating. It makes their strength less certain, "
        "by an assumed amount."
    )
    form = say("Your view of recent form, in rating points")
    return [
        RecordField(say("Rating"), "rating", say("Empty for unrated"), typed_rating),
        RecordField(say("Rapid"), "rapid_rating", for_speed, typed_rating),
        RecordField(say("Blitz"), "blitz_rating", for_speed, typed_rating),
        RecordField(say("Form"), "adjustment", form, whole_or(0, ADJUSTMENT)),
        RecordField(say("Improving"), "improving", improving),
        RecordField(say("Withdrawn"), "withdrawn", say("They play no more games")),
    ]


def _identity_fields() -> list[RecordField]:
    titles = {title: title or "" for title in (None, *TITLES)}
    sexes = {None: "", Sex.FEMALE: say("female"), Sex.MALE: say("male")}
    federation, k_factor = say("Three letters, such as NED"), say("How fast the rating changes")
    return [
        RecordField(
            say("FIDE id"),
            "fide_id",
            say("Their number at FIDE"),
            whole_or(None, FIDE_ID),
            characters=10,
        ),
        RecordField(
            say("Title"), "title", say("Their FIDE title"), choices=lambda _: titles, characters=7
        ),
        RecordField(
            say("Federation"), "federation", federation, lambda t: t.strip().upper() or None
        ),
        RecordField(
            say("Born"), "birth_year", say("The year of birth"), whole_or(None, BIRTH_YEAR)
        ),
        RecordField(
            say("Sex"), "sex", say("As FIDE lists it"), choices=lambda _: sexes, characters=8
        ),
        RecordField(say("K factor"), "k_factor", k_factor, whole_or(None, K_FACTOR)),
    ]


def _typed_points(text: str) -> float:
    return read_decimal(text, START_POINTS, 2) if text.strip() else 0.0


def _changed(tournament: Tournament, row: int, attribute: str, value: Any) -> Tournament:
    return tournament.with_player(row, replace(tournament.players[row], **{attribute: value}))

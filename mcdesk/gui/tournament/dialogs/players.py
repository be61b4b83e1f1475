"""The event's name and its players."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from mcdesk.formats.names import tidy
from mcdesk.gui.tournament.crosstable.typed import typed_rating
from mcdesk.gui.tournament.dialogs.records import Field, Kind, RecordsModel
from mcdesk.gui.tournament.dialogs.records_dialog import RecordsDialog, whole_number
from mcdesk.gui.tournament.document import Document
from mcdesk.tournament.edits import with_new_player, without_player
from mcdesk.tournament.tournament import Tournament

FIELDS = [
    Field("Name", "name", Kind.TEXT, "A comma marks the family name, as in 'Polgar, Judit'", tidy),
    Field("Rating", "rating", Kind.NUMBER, "Empty for unrated", typed_rating),
    Field(
        "Rapid", "rapid_rating", Kind.NUMBER, "For play-offs; empty to use the rating", typed_rating
    ),
    Field(
        "Blitz",
        "blitz_rating",
        Kind.NUMBER,
        "For play-offs and Armageddon; empty to use the rating",
        typed_rating,
    ),
    Field(
        "Form",
        "adjustment",
        Kind.NUMBER,
        "Your view of recent form, in rating points",
        whole_number,
    ),
    Field(
        "Withdrawn",
        "withdrawn",
        Kind.FLAG,
        "With under half the games played, they count for nobody; otherwise the rest are forfeits",
    ),
]


class PlayersDialog(RecordsDialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__("Players", document, parent)
        self.name_box = QLineEdit(document.tournament.name)
        form = QFormLayout()
        form.addRow("&Tournament", self.name_box)
        self.add_edit(
            "&Add",
            "In a round-robin, with a game against everyone",
            lambda t, _: with_new_player(t),
        )
        self.add_edit("&Remove", "Their games go too", without_player)
        self.show_records(RecordsModel(self.draft, FIELDS, lambda t: t.players, _changed), form)

    def apply(self) -> None:
        name = tidy(self.name_box.text()) or self.draft.tournament.name
        self.draft.edit(replace(self.draft.tournament, name=name), "name")
        super().apply()


def _changed(tournament: Tournament, row: int, attribute: str, value: Any) -> Tournament:
    return tournament.with_player(row, replace(tournament.players[row], **{attribute: value}))

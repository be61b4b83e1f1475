"""Named ranges of places, such as those that qualify."""

from dataclasses import replace
from itertools import chain, count
from typing import Any

from PySide6.QtWidgets import QWidget

from mcdesk.formats.listing.names import tidy
from mcdesk.formats.typed_numbers import read_whole
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.tournament.dialogs.records import RecordField, RecordsModel
from mcdesk.gui.tournament.dialogs.records_dialog import RecordsDialog
from mcdesk.gui.tournament.state.document import Document
from mcdesk.tournament.place_range import PLACE, PlaceRange
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


class PlaceRangesDialog(RecordsDialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(say("Places That Matter"), document, parent)
        self.summary = Text(wrap=True)
        add_button = self.add_edit(say("&Add"), say("A range of places"), _with_new_range)
        self.add_edit(say("&Remove"), say("The selected range"), _without_range)
        from_bottom = say("Then place 1 is the last, however many take part")
        fields = [
            RecordField(say("Name"), "name", say("The column's heading"), tidy, is_wide=True),
            RecordField(say("From place"), "first", say("The first in the range"), _place),
            RecordField(say("To place"), "last", say("The last in the range"), _place),
            RecordField(say("From the bottom"), "from_bottom", from_bottom),
        ]
        model = RecordsModel(document.tournament, fields, lambda t: t.ranges, _changed, self)
        note = say("Each range gets a column, with everyone's chance of finishing there.")
        self.show_records(model, Text(note, muted=True, wrap=True), below=self.summary)
        self.size_in_lines(36, 20)
        if not model.rowCount():
            add_button.setFocus()
        model.edited.connect(self._sum_up)
        self._sum_up()

    def _sum_up(self) -> None:
        draft = self.records.draft
        lines = (
            say("{name}: {places}.", name=each.name, places=each.in_words(len(draft.players)))
            for each in draft.ranges
        )
        self.summary.setText(" ".join(lines))


def _place(text: str) -> int:
    return read_whole(text, PLACE)


def _changed(tournament: Tournament, row: int, attribute: str, value: Any) -> Tournament:
    ranges, changes = list(tournament.ranges), {attribute: value}
    if attribute == "first":  # which is typed before the last
        changes["last"] = max(value, ranges[row].last)
    ranges[row] = replace(ranges[row], **changes)
    return replace(tournament, ranges=tuple(ranges))


def _with_new_range(tournament: Tournament, row: int) -> Tournament:
    """The two usual ones come first."""
    usual = PlaceRange(say("Qualifies"), 1, 2), PlaceRange(say("Relegated"), 1, 2, from_bottom=True)
    others = (PlaceRange(say("Top {places}", places=last), 1, last) for last in count(3))
    taken = {each.name.casefold() for each in tournament.ranges}
    new = next(each for each in chain(usual, others) if each.name.casefold() not in taken)
    return replace(tournament, ranges=(*tournament.ranges, new))


def _without_range(tournament: Tournament, row: int) -> Tournament:
    kept = (each for number, each in enumerate(tournament.ranges) if number != row)
    return replace(tournament, ranges=tuple(kept))

"""Earlier games between the players, typed in or counted from a file."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from mcdesk.formats.meetings import head_to_head_from
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.records import Field, Kind, RecordsModel
from mcdesk.gui.tournament.dialogs.records_dialog import RecordsDialog, whole_number
from mcdesk.gui.tournament.document import Document
from mcdesk.gui.tournament.importing.file_dialogs import file_to_open
from mcdesk.tournament.game import HeadToHead
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import counted

FIELDS = [
    Field("Player", "player", Kind.PLAYER, "Whose wins and losses are counted"),
    Field("Opponent", "opponent", Kind.PLAYER, "Against whom"),
    Field("Wins", "wins", Kind.NUMBER, "Classical games won", whole_number),
    Field("Draws", "draws", Kind.NUMBER, "Classical games drawn", whole_number),
    Field("Losses", "losses", Kind.NUMBER, "Classical games lost", whole_number),
]
NOTE = "Games before this event. They get only the weight that the data supports, which is little."


class HeadToHeadDialog(RecordsDialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__("Head-to-Head Records", document, parent)
        self._runner = Runner(self)
        self.add_edit("&Add", "A record for two players", _with_new_record)
        self.add_edit("&Remove", "The selected record", _without_record)
        file_button = self.add_tool("From a &File…", "Replace the list with the games in a file")
        model = RecordsModel(self.draft, FIELDS, lambda t: t.head_to_head, _changed)
        self.show_records(model, Text(NOTE, muted=True, wrap=True))
        file_button.clicked.connect(self._choose_file)
        self._runner.result.connect(self._take)
        self._runner.failed.connect(self.banner.show_problem)

    def _choose_file(self) -> None:
        if path := file_to_open(self, "Earlier Games", None):
            tournament = self.draft.tournament
            self.banner.show_note(f"Reading {path.name}…")
            self._runner.start(lambda: [head_to_head_from(path, tournament)])

    def _take(self, records: tuple[HeadToHead, ...]) -> None:
        self.draft.edit(replace(self.draft.tournament, head_to_head=records), "records")
        games = sum(record.wins + record.draws + record.losses for record in records)
        self.banner.show_note(
            f"Found {counted(games, 'game')} for {counted(len(records), 'pair')}."
        )


def _changed(tournament: Tournament, row: int, attribute: str, value: Any) -> Tournament:
    records = list(tournament.head_to_head)
    record = records[row]
    if (attribute, value) in (("player", record.opponent), ("opponent", record.player)):
        records[row] = HeadToHead(
            record.opponent, record.player, record.losses, record.draws, record.wins
        )
    else:
        records[row] = replace(record, **{attribute: value})
    return replace(tournament, head_to_head=tuple(records))


def _with_new_record(tournament: Tournament, row: int) -> Tournament:
    return replace(tournament, head_to_head=(*tournament.head_to_head, HeadToHead(0, 1, 0, 0, 0)))


def _without_record(tournament: Tournament, row: int) -> Tournament:
    kept = (record for number, record in enumerate(tournament.head_to_head) if number != row)
    return replace(tournament, head_to_head=tuple(kept))

"""Earlier games between the players, typed in or counted from a file."""

from dataclasses import replace
from functools import partial
from typing import Any, Never

from PySide6.QtWidgets import QWidget

from mcdesk.formats.opening.archive import head_to_head_from
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.records import RecordField, RecordsModel, player_field, whole_or
from mcdesk.gui.tournament.dialogs.records_dialog import RecordsDialog
from mcdesk.gui.tournament.files.recent import file_to_open
from mcdesk.gui.tournament.state.document import Document
from mcdesk.tournament.game import MEETINGS, HeadToHead
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count


class HeadToHeadDialog(RecordsDialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(say("Head-to-Head Records"), document, parent)
        self._runner = Runner[Never, tuple[HeadToHead, ...]](self)
        self.add_edit(say("&Add"), say("A record for two players"), _with_new_record)
        self.add_edit(say("&Remove"), say("The selected record"), _without_record)
        file_button = self.add_tool(
            say("From a &File…"), say("Replace the list with the games in a file")
        )
        games = whole_or(0, MEETINGS)
        fields = [
            player_field(say("Player"), "player", say("Whose wins and losses are counted")),
            player_field(say("Opponent"), "opponent", say("Against whom")),
            RecordField(say("Wins"), "wins", say("Classical games won"), games),
            RecordField(say("Draws"), "draws", say("Classical games drawn"), games),
            RecordField(say("Losses"), "losses", say("Classical games lost"), games),
        ]
        note = say(
            "Games before this event. They get only the weight that the data supports, "
            "which is little."
        )
        model = RecordsModel(document.tournament, fields, lambda t: t.head_to_head, _changed, self)
        self.show_records(model, Text(note, muted=True, wrap=True))
        file_button.clicked.connect(self._choose_file)
        self._runner.succeeded.connect(self._take)
        self._runner.failed.connect(self.banner.show_problem)

    def _choose_file(self) -> None:
        if path := file_to_open(self, say("Earlier Games"), None):
            self.banner.show_note(say("Reading {file}…", file=path.name))
            self._runner.call(partial(head_to_head_from, path, self.records.draft))

    def _take(self, records: tuple[HeadToHead, ...]) -> None:
        self.records.attempt(lambda draft: replace(draft, head_to_head=records))
        games = sum(record.wins + record.draws + record.losses for record in records)
        self.banner.show_note(
            say_count(
                "Found {count:,} game between these players.",
                "Found {count:,} games between these players.",
                games,
            )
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

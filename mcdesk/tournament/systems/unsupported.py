"""Kinds of event that mcdesk knows but cannot forecast. Their games are shown as listed."""

from typing import ClassVar

from mcdesk.tournament.systems.as_listed import Unconfirmed
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import Phrase, phrase, say


class Unsupported(Unconfirmed):
    reason: ClassVar[Phrase]

    def obstacle(self, tournament: Tournament) -> str | None:
        return say(self.reason)

    def arranged(
        self, tournament: Tournament, notes: list[str], cycles: int | None = None
    ) -> Tournament:
        notes.append(say(self.reason))
        return super().arranged(tournament, notes)


class TeamEvent(Unsupported):
    key = "teams"
    name = phrase("Team event (no forecast)")
    reason = phrase(
        "This is a team event, which mcdesk cannot forecast. The table has the players' own points."
    )


class Arena(Unsupported):
    key = "arena"
    name = phrase("Arena (no forecast)")
    reason = phrase(
        "This is an arena, which mcdesk cannot forecast. The table has game points, without "
        "streaks or berserks."
    )


class Ladder(Unsupported):
    key = "ladder"
    name = phrase("Ladder (no forecast)")
    reason = phrase(
        "This is a ladder, which mcdesk cannot forecast. The table has game points, not the "
        "ladder's own order."
    )


class TopBoards(Unsupported):
    key = "top-boards"
    name = phrase("Only the top boards (no standings)")
    has_standings = False
    reason = phrase(
        "The broadcast seems to show only some of the boards, so there are no standings and no "
        "forecast. For those, open the organiser's file or results page."
    )


TEAMS, ARENA, LADDER, TOP_BOARDS = TeamEvent(), Arena(), Ladder(), TopBoards()

"""Which game stands in which cell."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from mcdesk.tournament.game import Bye
from mcdesk.tournament.tournament import Tournament

Entry = int | Bye  # a game by its index, or a bye


class Arrangement(Enum):
    BY_ROUND = "By round"
    BY_OPPONENT = "By opponent"


class Slot(NamedTuple):
    """A column of results."""

    group: int  # the round (0 if unknown), or the opponent (-1 for byes)
    repeat: int  # a second game in that round, or a second meeting


class Grid:
    def __init__(self, tournament: Tournament, arrangement: Arrangement, order: list[int]) -> None:
        self.by_round = arrangement is Arrangement.BY_ROUND
        self._entries: dict[tuple[int, Slot], Entry] = {}
        self._slot_of: dict[tuple[int, Entry], Slot] = {}
        filled: Counter[tuple[int, int]] = Counter()
        widths: dict[int, int] = {}
        for player, group, entry in self._placings(tournament):
            slot = Slot(group, filled[player, group])
            filled[player, group] += 1
            widths[group] = max(widths.get(group, 0), slot.repeat + 1)
            self._entries[player, slot] = entry
            self._slot_of[player, entry] = slot
        groups = [*range(1, tournament.rounds + 1), 0] if self.by_round else [*order, -1]
        self.slots = [
            Slot(group, repeat)
            for group in groups
            for repeat in range(widths.get(group, group != groups[-1]))
        ]

    def entry(self, player: int, slot: Slot) -> Entry | None:
        return self._entries.get((player, slot))

    def slot_of(self, player: int, game: int) -> Slot:
        return self._slot_of[player, game]

    def _placings(self, tournament: Tournament) -> Iterator[tuple[int, int, Entry]]:
        for index in playing_order(tournament):
            game = tournament.games[index]
            for player, opponent in ((game.white, game.black), (game.black, game.white)):
                yield player, (game.round or 0) if self.by_round else opponent, index
        for bye in tournament.byes:
            yield bye.player, (bye.round or 0) if self.by_round else -1, bye


def playing_order(tournament: Tournament) -> list[int]:
    games, unknown = tournament.games, tournament.rounds + 1
    return sorted(range(len(games)), key=lambda index: games[index].round or unknown)

"""Who can meet whom in a knockout, and how long its matches are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.wording import phrase, say

MATCH_GAMES = Limit(phrase("The number of games in a match"), 1, 200)


class WentThrough(NamedTuple):
    """A match's winner where its games do not tell: a walkover, lots, or rules of its own."""

    round: int
    player: int


@dataclass(frozen=True)
class Bracket:
    seats: tuple[int | None, ...] = ()  # neighbours meet in round 1; None gives the other a bye
    lengths: tuple[int, ...] = ()  # games before any tie-break, by round; the last one repeats
    third_place: bool = False
    went_through: tuple[WentThrough, ...] = ()

    def __post_init__(self) -> None:
        for length in self.lengths:
            MATCH_GAMES.check(length)
        seated = [player for player in self.seats if player is not None]
        if len(self.seats).bit_count() > 1 or len(set(seated)) < len(seated):
            raise InputError(say("A bracket needs 2, 4, 8 or more seats, and one for each player."))

    @property
    def rounds(self) -> int:
        return max(len(self.seats).bit_length() - 1, 0)

    def with_seats_swapped(self, one: int, other: int) -> "Bracket":
        seats = list(self.seats)
        seats[one], seats[other] = seats[other], seats[one]
        return replace(self, seats=tuple(seats))

    def renumbered(self, moved: Callable[[int], int | None]) -> "Bracket":
        """`moved` gives a player's new index, or None if they are gone."""
        kept = ((each.round, moved(each.player)) for each in self.went_through)
        return replace(
            self,
            seats=tuple(None if player is None else moved(player) for player in self.seats),
            went_through=tuple(WentThrough(n, player) for n, player in kept if player is not None),
        )


def seed_order(seats: int) -> list[int]:
    """The seed in each seat, from 0, so that the best meet last: 0 7 3 4 1 6 2 5."""
    order = [0]
    while len(order) < seats:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


def seeded(best_first: Sequence[int]) -> tuple[int | None, ...]:
    """The seats of a bracket in which the top seeds get the byes."""
    return tuple(
        best_first[s] if s < len(best_first) else None for s in seed_order(len(best_first))
    )

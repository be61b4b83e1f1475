"""What an arbiter settles before a Swiss, beyond its players and rules."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.tournament.game import ROUND
from mcdesk.tournament.player import Player, by_rating
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.scoring import POINTS, Scoring
from mcdesk.wording import phrase, say

# Of FIDE's tie-break rules. The first, with its virtual opponents, held until September 2023, but
# programs still offer it. The last holds from 1 March 2026.
EDITIONS = (2012, 2024, 2026)
APART_GROUP = Limit(phrase("The number of a group that is kept apart"), 1, 2000)


@dataclass(frozen=True)
class KeptApart:
    """None of these players may meet another in these rounds."""

    players: tuple[int, ...]
    first_round: int = 1
    last_round: int = ROUND.high


@dataclass(frozen=True)
class VirtualPoints:
    """Acceleration: points that count for pairing these rounds, and for nothing else."""

    players: tuple[int, ...]
    first_round: int
    last_round: int
    points: float

    def __post_init__(self) -> None:
        POINTS.check(self.points)


@dataclass(frozen=True)
class SwissSetup:
    bye_award: Outcome = Outcome.WIN  # for the player whom the pairing leaves over
    kept_apart: tuple[KeptApart, ...] = ()
    acceleration: tuple[VirtualPoints, ...] = ()
    seeded_as_listed: bool = False  # the file gave pairing numbers; otherwise ratings give them
    top_seed_has_white: bool = True  # in round 1
    tiebreak_edition: int = EDITIONS[-1]

    def __post_init__(self) -> None:
        if self.tiebreak_edition not in EDITIONS:
            raise InputError(say("The tie-break rules must be those of 2012, 2024 or 2026."))

    def seeding(self, players: Sequence[Player]) -> list[int]:
        """The players in the order of their pairing numbers."""
        return list(range(len(players))) if self.seeded_as_listed else by_rating(players)

    def pairing_bonus(self, players: Sequence[Player], number: int) -> list[float]:
        """What counts for pairing that round, beside the points from games. None is below zero."""
        bonus = [0.0] * len(players)
        for each in self.acceleration:
            for player in each.players if each.first_round <= number <= each.last_round else ():
                bonus[player] = each.points
        lowest = min(player.start_points for player in players)
        return [own + p.start_points - lowest for own, p in zip(bonus, players, strict=True)]

    def groups_of(self, player: int) -> list[int]:
        """Those in `kept_apart`, numbered from 1."""
        return [at for at, each in enumerate(self.kept_apart, start=1) if player in each.players]

    def with_groups_of(self, player: int, numbers: Collection[int]) -> "SwissSetup":
        """A group that is left empty stays, so that the later ones keep their numbers."""
        groups = [*self.kept_apart]
        groups += [KeptApart(())] * (max(numbers, default=0) - len(groups))
        for number in {*numbers} ^ {*self.groups_of(player)}:
            members = sorted({*groups[number - 1].players} ^ {player})
            groups[number - 1] = replace(groups[number - 1], players=tuple(members))
        while groups and not groups[-1].players:
            groups.pop()
        return replace(self, kept_apart=tuple(groups))

    def renumbered(self, moved: Callable[[int], int | None]) -> "SwissSetup":
        """`moved` gives a player's new index, or None if they are gone."""

        def kept(players: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(new for new in map(moved, players) if new is not None)

        return replace(
            self,
            kept_apart=tuple(replace(each, players=kept(each.players)) for each in self.kept_apart),
            acceleration=tuple(replace(a, players=kept(a.players)) for a in self.acceleration),
        )


def baku(seeding: Sequence[int], rounds: int, scoring: Scoring) -> tuple[VirtualPoints, ...]:
    """FIDE's acceleration (C.04.7). Each half is rounded up, and the players to an even number."""
    group = tuple(seeding[: 2 * -(-len(seeding) // 4)])
    accelerated = -(-rounds // 2)
    full = -(-accelerated // 2)
    spans = ((1, full, scoring.win), (full + 1, accelerated, scoring.draw))
    return tuple(VirtualPoints(group, *span) for span in spans if span[0] <= span[1])

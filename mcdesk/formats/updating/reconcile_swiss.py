"""Joins two versions of a Swiss round by round, since a round's pairings and byes are one whole."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import TypeVar

from mcdesk.errors import InputError
from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

Key = TypeVar("Key")
Entry = TypeVar("Entry", Game, Bye)


@dataclass
class _Round:
    games: dict[frozenset[int], Game] = field(default_factory=dict)  # by their players
    byes: dict[int, Bye] = field(default_factory=dict)

    @property
    def seating(self) -> tuple[object, object]:
        return set(self.games), set(self.byes)


def with_joined_rounds(base: Tournament, own: Tournament, other: Tournament) -> Tournament:
    """`own` with the games and byes of both. A game that both have changed stays its own."""
    versions = [_rounds(each) for each in (base, own, other)]
    numbers = sorted({number for rounds in versions for number in rounds})
    joined = [_joined(number, *(rounds[number] for rounds in versions)) for number in numbers]
    games = [game for each in joined for game in each.games.values()]
    byes = [bye for each in joined for bye in each.byes.values()]
    place = {bye: at for at, bye in enumerate(own.byes)}
    byes.sort(key=lambda bye: place.get(bye, len(place)))
    return replace(own, games=tuple(games), byes=tuple(byes))


def _rounds(tournament: Tournament) -> dict[int, _Round]:
    rounds: dict[int, _Round] = defaultdict(_Round)
    for game in tournament.games:
        games, pair = rounds[game.round or 0].games, frozenset((game.white, game.black))
        if games.setdefault(pair, game) is not game:
            raise _refusal(game.round or 0)
    for bye in tournament.byes:
        if rounds[bye.round or 0].byes.setdefault(bye.player, bye) is not bye:
            raise _refusal(bye.round or 0)
    return rounds


def _joined(number: int, base: _Round, own: _Round, other: _Round) -> _Round:
    """Each board and bye goes by whoever changed it, as long as everyone still has one seat."""
    games, byes = (
        _three_way(number, *(getattr(each, part) for each in (base, own, other)))
        for part in ("games", "byes")
    )
    joined, seated = _Round(games, byes), [*byes, *(player for pair in games for player in pair)]
    # Half of one pairing and half of another is no pairing, even if nobody sits twice.
    is_mixed = bool(games) and joined.seating not in (own.seating, other.seating)
    if len(set(seated)) < len(seated) or is_mixed:
        raise _refusal(number)
    return joined


def _three_way(
    number: int, base: dict[Key, Entry], own: dict[Key, Entry], other: dict[Key, Entry]
) -> dict[Key, Entry]:
    joined = {}
    for key in own | other:
        old, mine, theirs = base.get(key), own.get(key), other.get(key)
        if old and old not in (mine, theirs) and not (mine and theirs):
            raise _refusal(number)  # one has taken it away, and the other entered its result
        if kept := theirs if mine == old else mine:
            joined[key] = kept
    return joined


def _refusal(number: int) -> InputError:
    return InputError(
        say(
            "Round {round} was changed both here and in the file, in ways that do not go together. "
            "Save a copy, or overwrite the file.",
            round=number,
        )
    )

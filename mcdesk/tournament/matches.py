"""A bracket's matches as they stand, worked out from its games."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import chain
from typing import NamedTuple

from mcdesk.tournament.game import Game
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.rules import Decider, Rules
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

USUAL_LENGTH = 2
SUDDEN_DEATH_GAMES = 60  # then lots: at any likely draw rate, under one match in a billion


class Slot(NamedTuple):
    """A game that a match may come to. It is over once the lead exceeds the games `left`."""

    speed: Speed | None  # None: the event's own, before any tie-break
    left: int  # in its part of the ladder, after this one
    is_armageddon: bool = False


@dataclass(frozen=True, eq=False)
class Match:
    round: int
    entrants: tuple[tuple[int, ...], tuple[int, ...]]  # for each side, everyone seated towards it
    players: tuple[int | None, int | None]  # None: not known yet, or nobody
    slots: tuple[Slot, ...]
    games: tuple[int, ...] = ()  # those that count, by index and in order: one a slot
    winner: int | None = None
    for_third_place: bool = False

    @property
    def is_bye(self) -> bool:
        return not all(self.entrants)

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else self.players[self.players[0] == self.winner]

    @property
    def length(self) -> int:
        return self.slots[0].left + 1

    @property
    def is_under_way(self) -> bool:
        return self.winner is None and None not in self.players


@cache
def programme(rules: Rules, length: int, listed: int = 0) -> tuple[Slot, ...]:
    """Games that are listed beyond the rules' ladder make one more part of it."""
    parts: list[tuple[Speed | None, int]] = [(None, length)]
    parts += [(part.speed, part.games) for part in rules.match_tiebreaks]
    parts += [(Speed.BLITZ, 1)] * SUDDEN_DEATH_GAMES * (rules.match_decider is Decider.SUDDEN_DEATH)
    slots = [Slot(speed, left) for speed, games in parts for left in reversed(range(games))]
    slots += [Slot(Speed.BLITZ, 0, True)] * (rules.match_decider is Decider.ARMAGEDDON)
    return (*slots, *(Slot(Speed.BLITZ, left) for left in reversed(range(listed - len(slots)))))


def gain(game: Game, slot: Slot, player: int) -> int:
    """What a finished game adds to the player's lead. A drawn Armageddon is Black's."""
    assert game.result
    white, black = map(Scoring().units, (game.result.white, game.result.black))
    lead = (white > black) - (white < black) or -slot.is_armageddon
    return lead if player == game.white else -lead


def decided_after(games: list[Game], slots: tuple[Slot, ...], player: int) -> tuple[int, int]:
    """How many games have been played in turn, up to the deciding one; and the lead if it came."""
    lead = 0
    for played, (game, slot) in enumerate(zip(games, slots, strict=False)):
        if game.result is None:
            return played, 0
        lead += gain(game, slot, player)
        if abs(lead) > slot.left:
            return played + 1, lead
    return len(games), 0


def matches(tournament: Tournament) -> tuple[tuple[Match, ...], ...]:
    """By round, in the bracket's order. A match for third place follows the final."""
    return _resolved(tournament) if tournament.bracket.rounds else ()


@lru_cache(32)
def _resolved(tournament: Tournament) -> tuple[tuple[Match, ...], ...]:
    bracket, resolve = tournament.bracket, _Resolver(tournament)
    sides: list[tuple[tuple[int, ...], int | None]] = [
        (() if player is None else (player,), player) for player in bracket.seats
    ]
    rounds: list[tuple[Match, ...]] = []
    for number in range(1, bracket.rounds + 1):
        pairs = zip(sides[0::2], sides[1::2], strict=True)
        rounds.append(
            tuple(resolve(number, (a, b), (one, other)) for (a, one), (b, other) in pairs)
        )
        sides = [(match.entrants[0] + match.entrants[1], match.winner) for match in rounds[-1]]
    if bracket.third_place and len(rounds) > 1 and not any(match.is_bye for match in rounds[-2]):
        losers = rounds[-2][0].loser, rounds[-2][1].loser
        rounds[-1] += (resolve(len(rounds), rounds[-1][0].entrants, losers, for_third_place=True),)
    return tuple(rounds)


def all_matches(tournament: Tournament) -> Iterator[Match]:
    return chain.from_iterable(matches(tournament))


def main_games(tournament: Tournament) -> list[int]:
    """The indices of the games before any tie-break."""
    return [index for match in all_matches(tournament) for index in match.games[: match.length]]


def match_points(tournament: Tournament, match: Match) -> tuple[float, float]:
    """Over all its games, tie-breaks included."""
    scoring, games = tournament.rules.scoring, [tournament.games[index] for index in match.games]
    one, other = (
        scoring.points(sum(scoring.units(o) for game in games if (o := game.outcome(player))))
        if player is not None
        else 0.0
        for player in match.players
    )
    return one, other


def round_title(tournament: Tournament, number: int) -> str:
    rounds = tournament.bracket.rounds
    titles = {rounds: say("Final"), rounds - 1: say("Semi-final"), rounds - 2: say("Quarter-final")}
    return titles.get(number) or say("Round {round}", round=number)


class _Resolver:
    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self._programme = cache(partial(programme, tournament.rules))  # hashes the rules but once
        self._listed: dict[tuple[int, frozenset[int | None]], list[int]] = defaultdict(list)
        is_duel = tournament.bracket.rounds == 1  # whose rounds count its games
        for index, game in enumerate(tournament.games):
            number = 1 if is_duel else game.round or 0
            self._listed[number, frozenset((game.white, game.black))].append(index)

    def __call__(
        self,
        number: int,
        entrants: tuple[tuple[int, ...], tuple[int, ...]],
        players: tuple[int | None, int | None],
        *,
        for_third_place: bool = False,
    ) -> Match:
        tournament, (one, other) = self._tournament, players
        listed = self._listed.get((number, frozenset(players)), [])
        slots = self._programme(self._length(number), len(listed))
        if one is None or other is None:
            alone = None if all(entrants) else other if one is None else one
            return Match(number, entrants, players, slots, (), alone, for_third_place)
        games = [tournament.games[index] for index in listed]
        played, lead = decided_after(games, slots, one)
        stated = (p for p in (one, other) if (number, p) in tournament.bracket.went_through)
        winner = next(stated, one if lead > 0 else other if lead else None)
        if winner is None and any(tournament.players[p].withdrawn for p in (one, other)):
            winner = one if tournament.players[other].withdrawn else other
        # A game without a result counts only in the part of the ladder that is being played.
        due = 0 if winner is not None or played == len(slots) else played + slots[played].left + 1
        last = max((at + 1 for at, game in enumerate(games) if game.result), default=0)
        counted = [
            i for at, i in enumerate(listed) if games[at].result or (due and at < max(due, last))
        ]
        return Match(number, entrants, players, slots, tuple(counted), winner, for_third_place)

    def _length(self, number: int) -> int:
        tournament = self._tournament
        if lengths := tournament.bracket.lengths:
            return lengths[min(number, len(lengths)) - 1]
        listed = len(tournament.games) if tournament.bracket.rounds == 1 else 0
        return tournament.rules.match_games or listed or USUAL_LENGTH

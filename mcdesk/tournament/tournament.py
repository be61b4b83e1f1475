"""A tournament: an immutable value, of which an edit returns a new one."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from itertools import accumulate
from operator import attrgetter

from propcache import cached_property

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.tournament.bracket import Bracket
from mcdesk.tournament.game import ROUND, Bye, Game, HeadToHead
from mcdesk.tournament.models.settings import ModelSettings
from mcdesk.tournament.place_range import RANGES, PlaceRange
from mcdesk.tournament.player import K_FACTOR, Player, short_names
from mcdesk.tournament.prizes import Prizes
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import Rules, Stage
from mcdesk.tournament.swiss_setup import SwissSetup
from mcdesk.tournament.systems.system import System
from mcdesk.wording import phrase, say

PLAYERS = Limit(phrase("The number of players"), 2, 2000)
GAMES = Limit(phrase("The number of games"), 0, 50_000)
WHATEVER_THE_RESULTS = ("short_names", "pairings", "games_by_round", "games_of", "double_booking")


@dataclass(frozen=True)
class Tournament:
    name: str
    players: tuple[Player, ...]
    games: tuple[Game, ...] = ()
    byes: tuple[Bye, ...] = ()
    rules: Rules = Rules()
    model: ModelSettings = ModelSettings()
    system: System = field(kw_only=True)
    planned_rounds: int | None = None  # of a Swiss, where known
    swiss: SwissSetup = SwissSetup()
    bracket: Bracket = Bracket()
    play_off_winner: int | None = None  # counts only while they are in the final tie for first
    head_to_head: tuple[HeadToHead, ...] = ()
    note: str = ""  # where the facts come from
    prizes: Prizes = Prizes()
    ranges: tuple[PlaceRange, ...] = ()
    k_factor: int | None = None  # of every player who has none of their own
    federations_waived: bool = False  # for norms, as in a national final or a zonal
    shows_rating: bool = False  # columns for performance and rating change
    shows_norms: bool = False

    def __post_init__(self) -> None:
        PLAYERS.check(len(self.players))
        GAMES.check(len(self.games))
        if self.planned_rounds is not None:
            ROUND.check(self.planned_rounds)
        if self.k_factor is not None:
            K_FACTOR.check(self.k_factor)
        RANGES.check(len(self.ranges))
        if len({each.name.casefold() for each in self.ranges}) < len(self.ranges):
            raise InputError(say("Each range of places needs a name of its own."))
        for points in {player.start_points for player in self.players}:
            self.rules.scoring.in_units(points)
        uses = Counter([player.name.casefold() for player in self.players])
        if len(uses) < len(self.players):
            name = next(each.name for each in self.players if uses[each.name.casefold()] > 1)
            raise InputError(say("Two players are called {name}.", name=name))

    def __eq__(self, other: object) -> bool:
        """Remembers a yes, since caches ask again and again about an event that was read twice."""
        if not isinstance(other, Tournament):
            return NotImplemented
        mine, theirs = self._token, other._token
        if mine is not theirs and _values(self) != _values(other):
            return False
        vars(self)["_token"] = vars(other)["_token"] = min(mine, theirs, key=id)
        return True

    @cached_property
    def _token(self) -> object:
        return object()

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """The cache of forecasts asks often, and a large event has thousands of games."""
        results = tuple(id(game.result) for game in self.games)  # one object for each kind
        return hash((self.short_names, results, self.rules, self.model, self.bracket))

    @cached_property
    def short_names(self) -> tuple[str, ...]:
        return short_names(self.players)

    @cached_property
    def knows_titles(self) -> bool:
        return any(player.title for player in self.players)

    @cached_property
    def pairings(self) -> list[tuple[int, int, int | None]]:
        return list(map(attrgetter("white", "black", "round"), self.games))

    @cached_property
    def games_by_round(self) -> Mapping[int, Sequence[int]]:
        """Their indices, from the first round on. Those of an unknown round come last, as 0."""
        indices: dict[int, list[int]] = defaultdict(list)
        for index, game in enumerate(self.games):
            indices[game.round or 0].append(index)
        return dict(sorted(indices.items(), key=lambda item: (not item[0], item[0])))

    def games_in(self, number: int) -> list[Game]:
        return [self.games[index] for index in self.games_by_round.get(number, ())]

    def playing_in(self, number: int) -> list[int]:
        """Each player once for every game that they have in that round."""
        checkpoint()
        games = self.games_in(number)
        return [game.white for game in games] + [game.black for game in games]

    @cached_property
    def double_booking(self) -> tuple[int, int] | None:
        """The first round in which someone has several games, and who that is."""
        for number in filter(None, self.games_by_round):
            if len(set(playing := self.playing_in(number))) < len(playing):
                return number, Counter(playing).most_common(1)[0][0]
        return None

    @cached_property
    def rounds(self) -> int:
        """The last round that has a game or a bye."""
        return max([self.paired_rounds, *(bye.round or 0 for bye in self.byes)])

    @cached_property
    def begun_rounds(self) -> frozenset[int]:
        """Those that have a result."""
        rounds = self.games_by_round.items()
        return frozenset(n for n, games in rounds if any(self.games[at].result for at in games))

    @cached_property
    def latest_round(self) -> int:
        """The last round that has a result."""
        return max(self.begun_rounds, default=0)

    @cached_property
    def paired_rounds(self) -> int:
        """The last round that has a game."""
        return max(self.games_by_round, default=0)

    @property
    def unpaired_rounds(self) -> range:
        planned = self.planned_rounds if self.system.pairs_by_round else None
        return range(self.paired_rounds + 1, (planned or 0) + 1)

    @cached_property
    def start_units(self) -> list[int]:
        return [self.rules.scoring.in_units(each.start_points) for each in self.players]

    @property
    def stages(self) -> tuple[Stage, ...]:
        """Those of its rules, where its system can have any."""
        return self.rules.stages if self.system.has_stages else ()

    @cached_property
    def stage_numbers(self) -> tuple[int, ...]:
        """For each game, from 0. It goes by how often its players have met before."""
        ends = list(accumulate(stage.cycles for stage in self.stages))[:-1]
        if not ends:
            return (0,) * len(self.games)
        numbers, met = [0] * len(self.games), Counter[frozenset[int]]()
        for index, game in sorted(
            enumerate(self.games), key=lambda item: item[1].round or ROUND.high + 1
        ):
            numbers[index] = bisect_right(ends, met[pair := frozenset((game.white, game.black))])
            met[pair] += 1
        return tuple(numbers)

    @cached_property
    def annulled(self) -> frozenset[int]:
        """The withdrawn players whose games count for nobody."""
        return self.system.annulled(self)

    @property
    def obstacle(self) -> str | None:
        """Why there can be no forecast, if so."""
        return self.system.obstacle(self)

    @cached_property
    def games_of(self) -> tuple[tuple[int, ...], ...]:
        """For each player, the indices of their games."""
        lists: list[list[int]] = [[] for _ in self.players]
        for index, game in enumerate(self.games):
            lists[game.white].append(index)
            lists[game.black].append(index)
        return tuple(map(tuple, lists))

    @property
    def open_results(self) -> tuple[Result | None, ...]:
        """Those that leave something to play: the game, or the Armageddon after its draw."""
        return (None, Result.DRAW) if self.rules.scoring.armageddon else (None,)

    @cached_property
    def undecided(self) -> tuple[int, ...]:
        """The indices of the games with such a result, round by round, whoever has withdrawn."""
        games, results, rounds = self.games, self.open_results, self.games_by_round.values()
        return tuple([at for each in rounds for at in each if games[at].result in results])

    def is_open(self, game: Game) -> bool:
        return game.result in self.open_results

    def unseated(self, number: int) -> list[int]:
        """Those who are still in, but have neither a game nor a bye in that round."""
        seated = {*self.playing_in(number), *(b.player for b in self.byes if b.round == number)}
        return [at for at, each in enumerate(self.players) if not (each.withdrawn or at in seated)]

    def pairing(self, game: Game) -> str:
        return f"{self.short_names[game.white]} – {self.short_names[game.black]}"

    def with_results(self, results: Mapping[int, Result | None]) -> "Tournament":
        """`results` is keyed by the index of the game."""
        return self.system.with_results(self, results)

    def bare(self) -> "Tournament":
        """A copy without all that was worked out, which in a large event is ten times its size."""
        copy = object.__new__(Tournament)  # `replace` would check every player again
        vars(copy).update(zip(_FIELDS, _values(self), strict=True))
        return copy

    def with_results_entered(self, results: Mapping[int, Result | None]) -> "Tournament":
        """Without the games that they may call for. It is on the path of every key."""
        games, copy, known = list(self.games), self.bare(), vars(self)
        for index, result in results.items():
            games[index] = games[index].entered(result)
        kept = {name: known[name] for name in WHATEVER_THE_RESULTS if name in known}
        vars(copy).update(kept, games=tuple(games))
        return copy

    def share_pairings_of(self, other: "Tournament") -> None:
        """After an edit that left the games alone, a large event need not go through them again."""
        if self.games is other.games:
            count = len(self.players)
            games_of = (*other.games_of, *[()] * count)[:count]
            vars(self).update(
                pairings=other.pairings, games_by_round=other.games_by_round, games_of=games_of
            )

    def with_game(self, index: int, game: Game) -> "Tournament":
        return replace(self, games=(*self.games[:index], game, *self.games[index + 1 :]))

    def with_player(self, index: int, player: Player) -> "Tournament":
        return replace(self, players=(*self.players[:index], player, *self.players[index + 1 :]))

    def after_round(self, last: int) -> "Tournament":
        """As it stood then."""
        return self.system.after_round(self, last)


_FIELDS = [each.name for each in fields(Tournament)]
_values = attrgetter(*_FIELDS)

"""A tournament: an immutable value, of which an edit returns a new one."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.tournament.game import ROUND, Bye, Game, HeadToHead
from mcdesk.tournament.models.settings import ModelSettings
from mcdesk.tournament.player import Player, short_names
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import Rules
from mcdesk.wording import phrase

PLAYERS = Limit(phrase("The number of players"), 2, 2000)
GAMES = Limit(phrase("The number of games"), 0, 50_000)


class System(Enum):
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"
    AS_LISTED = "as-listed"
    UNCONFIRMED = "unconfirmed"  # as listed, but nobody has said that the list is complete


@dataclass(frozen=True)
class Tournament:
    name: str
    players: tuple[Player, ...]
    games: tuple[Game, ...] = ()
    byes: tuple[Bye, ...] = ()
    rules: Rules = Rules()
    model: ModelSettings = ModelSettings()
    system: System = System.ROUND_ROBIN
    planned_rounds: int | None = None  # of a Swiss, where known
    play_off_winner: int | None = None  # counts only while they are in the final tie for first
    head_to_head: tuple[HeadToHead, ...] = ()
    note: str = ""  # where the facts come from

    def __post_init__(self) -> None:
        PLAYERS.check(len(self.players))
        GAMES.check(len(self.games))
        if self.planned_rounds is not None:
            ROUND.check(self.planned_rounds)
        uses = Counter(player.name.casefold() for player in self.players)
        for player in self.players:
            if uses[player.name.casefold()] > 1:
                raise InputError(f"Two players are called {player.name}.")

    @cached_property
    def short_names(self) -> tuple[str, ...]:
        return short_names(self.players)

    @cached_property
    def rounds(self) -> int:
        """The last round that has a game or a bye."""
        entries: list[Game | Bye] = [*self.games, *self.byes]
        return max((entry.round or 0 for entry in entries), default=0)

    @cached_property
    def latest_round(self) -> int:
        """The last round that has a result."""
        return max((game.round or 0 for game in self.games if game.result), default=0)

    @cached_property
    def games_of(self) -> tuple[tuple[int, ...], ...]:
        """For each player, the indices of their games."""
        lists: list[list[int]] = [[] for _ in self.players]
        for index, game in enumerate(self.games):
            lists[game.white].append(index)
            lists[game.black].append(index)
        return tuple(map(tuple, lists))

    def is_open(self, game: Game) -> bool:
        """Whether anything is still to be played: the game, or the Armageddon after its draw."""
        return game.result is None or (game.result is Result.DRAW and self.rules.scoring.armageddon)

    def pairing(self, game: Game) -> str:
        return f"{self.short_names[game.white]} – {self.short_names[game.black]}"

    def with_results(self, results: Mapping[int, Result | None]) -> "Tournament":
        """`results` is keyed by the index of the game."""
        games = list(self.games)
        for index, result in results.items():
            games[index] = replace(games[index], result=result)
        return replace(self, games=tuple(games))

    def with_game(self, index: int, game: Game) -> "Tournament":
        return replace(self, games=(*self.games[:index], game, *self.games[index + 1 :]))

    def with_player(self, index: int, player: Player) -> "Tournament":
        return replace(self, players=(*self.players[:index], player, *self.players[index + 1 :]))

    def after_round(self, last: int) -> "Tournament":
        """As it stood then. Results of an unknown round count from round 1 on."""

        def is_later(entry: Game | Bye) -> bool:
            return (entry.round or 1) > last

        later = {i: None for i, game in enumerate(self.games) if game.result and is_later(game)}

        def had_left(player: int) -> bool:
            """A withdrawal has no date, so it counts from the first game that it cost."""
            games = [self.games[index] for index in self.games_of[player]]
            played = [g.round or 1 for g in games if g.result and g.result.over_the_board]
            return any(max(played, default=0) < (game.round or 1) <= last for game in games)

        return replace(
            self.with_results(later),
            players=tuple(
                replace(player, withdrawn=had_left(index)) if player.withdrawn and later else player
                for index, player in enumerate(self.players)
            ),
            byes=tuple(replace(bye, to_come=is_later(bye)) for bye in self.byes),
            play_off_winner=None if later else self.play_off_winner,
        )

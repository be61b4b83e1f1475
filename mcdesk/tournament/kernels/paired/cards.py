"""Pairing cards: each player's opponent and result in every round, as arrays."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Ints, int_type
from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.kernels.open_games import OpenGames
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import counted_games

# A round's marks. VOLUNTARY is FIDE's word for a round that the player chose not to play.
BLACK, DREW, WON, UNPLAYED, VOLUNTARY, NO_OPPONENT, OPEN = (1 << bit for bit in range(7))
ABSENT = UNPLAYED | VOLUNTARY | NO_OPPONENT
_MARKS: dict[Outcome | None, int] = {
    None: OPEN,
    Outcome.WIN: WON,
    Outcome.LOSS: 0,
    Outcome.FORFEIT_WIN: UNPLAYED,
    Outcome.FORFEIT_LOSS: UNPLAYED | VOLUNTARY,
    **dict.fromkeys((Outcome.DRAW, Outcome.ARMAGEDDON_WIN, Outcome.ARMAGEDDON_LOSS), DREW),
}


class Cards(NamedTuple):
    """Rounds x players x trials. A player without an opponent has their own number."""

    opponents: Ints
    units: Ints
    marks: Ints

    def of_opponents(self, values: Ints) -> Ints:
        """Rounds x players x trials, from players x trials."""
        found = np.empty(self.opponents.shape, values.dtype)
        flat, trials = np.ascontiguousarray(values).ravel(), np.arange(values.shape[1])
        for into, opponents in zip(found, self.opponents, strict=True):
            cells = np.multiply(opponents, len(trials), dtype=np.intp)
            cells += trials
            flat.take(cells, out=into, mode="wrap")
        return found


class KnownCards:
    """What every trial starts from: the first `rounds`, with the open games still to fill in.

    Without `open_games` this is the real table, where a bye counts once its round is paired.
    """

    def __init__(
        self, tournament: Tournament, rounds: int, open_games: OpenGames | None = None
    ) -> None:
        self._scoring, self._open = tournament.rules.scoring, open_games
        count = len(tournament.players)
        self.other_units = np.array(tournament.start_units)  # and those of rounds beyond these
        self._taken: set[tuple[int, int]] = set()
        entries = list(self._entries(tournament, rounds))
        rows = [self._free_row(player, number) for _, player, number, *_ in entries]
        self.rounds = max(rounds, max(rows, default=0) + 1)
        self.most_units = self.rounds * self._scoring.rung_units[-1]

        shape = (self.rounds, count, 1)
        self.cards = Cards(
            np.broadcast_to(np.arange(count, dtype=np.int16)[:, None], shape).copy(),
            np.zeros(shape, int_type(self._scoring.rung_units[-1])),
            np.full(shape, ABSENT, np.int8),
        )
        index, players, _, *columns = np.array(entries, int).reshape(-1, 6).T
        for array, column in zip(self.cards, columns, strict=True):
            array[rows, players, 0] = column
        if open_games:
            row_of = dict(
                zip(zip(index.tolist(), players.tolist(), strict=True), rows, strict=True)
            )
            self._open_rows = [
                [row_of[pair] for pair in zip(open_games.indices, side.tolist(), strict=True)]
                for side in (open_games.white, open_games.black)
            ]

    def with_results(self, rungs: Ints) -> Cards:
        """A copy for each column of `rungs`, which is open games x trials."""
        cards = Cards(*(array.repeat(rungs.shape[1], axis=2) for array in self.cards))
        if games := self._open:
            sides = ((games.white, rungs), (games.black, len(games.ladder) - 1 - rungs))
            for rows, (players, own) in zip(self._open_rows, sides, strict=True):
                self._enter(cards, rows, players, own)
        return cards

    def favour(self, cards: Cards, games: Sequence[int], rung: int) -> None:
        """Gives both players of these open games the same rung, which bounds what they can do."""
        assert self._open
        for rows, side in zip(self._open_rows, (self._open.white, self._open.black), strict=True):
            own = np.full((len(games), 1), rung, np.int8)
            self._enter(cards, [rows[game] for game in games], side[list(games)], own)

    def encounter_shares(self) -> tuple[Ints, int]:
        """Rounds x players x 1: numbers that average repeated games, and their denominator."""
        played = (self.cards.marks[:, :, 0] & UNPLAYED) == 0
        pairs = np.arange(played.shape[1]) * played.shape[1] + self.cards.opponents[:, :, 0]
        _, which, repeats = np.unique(pairs[played], return_inverse=True, return_counts=True)
        denominator = min(math.lcm(*set(repeats.tolist())), 2520)
        shares = np.full(played.shape, denominator, int_type(denominator))
        shares[played] = denominator // repeats[which]
        return shares[:, :, None], denominator

    def _enter(self, cards: Cards, rows: list[int], players: Ints, own: Ints) -> None:
        units, marks = after_rungs(own, self._scoring.rung_units)
        cards.units[rows, players] = units
        cards.marks[rows, players] = (self.cards.marks[rows, players] & BLACK) | marks

    def _entries(self, tournament: Tournament, rounds: int) -> Iterator[tuple[int, ...]]:
        """(game, player, round, opponent, units, marks), those of an unknown round last."""
        units = {None: 0} | {outcome: self._scoring.units(outcome) for outcome in Outcome}
        still_open = set(self._open.indices if self._open else ())
        listed: list[tuple[int, Game | Bye]] = [*counted_games(tournament).items()]
        listed += [(-1, bye) for bye in tournament.byes if self._open or _counts(tournament, bye)]
        for index, entry in sorted(listed, key=lambda item: item[1].round or math.inf):
            if isinstance(entry, Bye):
                chosen = not entry.left_over and entry.award is not Outcome.WIN
                marks = UNPLAYED | NO_OPPONENT | VOLUNTARY * chosen
                sides = [(entry.player, entry.player, units[entry.award], marks)]
            else:
                result = None if index in still_open else entry.result
                white, black = (result.white, result.black) if result else (None, None)
                colour = BLACK * (entry.colours_known and not _MARKS[black] & UNPLAYED)
                sides = [
                    (entry.white, entry.black, units[white], _MARKS[white]),
                    (entry.black, entry.white, units[black], _MARKS[black] | colour),
                ]
            for player, opponent, gained, marks in sides:
                if (entry.round or 1) > rounds:
                    self.other_units[player] += gained
                else:
                    yield index, player, entry.round or 1, opponent, gained, marks

    def _free_row(self, player: int, number: int) -> int:
        """The round's own, unless the player has two games in it."""
        row = number - 1
        while (row, player) in self._taken:
            row += 1
        self._taken.add((row, player))
        return row


def after_rungs(own: Ints, rung_units: list[int]) -> tuple[Ints, Ints]:
    """The units and marks of games over the board, from each player's own rung."""
    won = (own == len(rung_units) - 1).view(np.int8)
    marks: Ints = ((own > 0).view(np.int8) + won) * np.int8(DREW)  # twice DREW is WON
    if rung_units == [0, 1, 2]:  # ordinary chess
        return own, marks
    return np.array(rung_units, int_type(rung_units[-1])).take(own), marks


def _counts(tournament: Tournament, bye: Bye) -> bool:
    return not bye.to_come and (bye.round or 0) <= tournament.paired_rounds

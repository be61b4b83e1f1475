"""Pairing cards: each player's opponent and result in every round, as arrays."""

import math
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Ints, int_type
from mcdesk.tournament.game import Bye
from mcdesk.tournament.kernels.kernel import LaterGames
from mcdesk.tournament.kernels.open_games import OpenGames
from mcdesk.tournament.result import Outcome, Result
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
            checkpoint()
            cells = np.multiply(opponents, len(trials), dtype=np.intp)
            cells += trials
            flat.take(cells, out=into, mode="wrap")
        return found

    def after(self, rounds: int) -> LaterGames:
        marks = self.marks[rounds:]
        is_bye = (marks == UNPLAYED | NO_OPPONENT).view(np.int8)
        return LaterGames(self.opponents[rounds:], (marks & (DREW | WON)) // DREW + 2 * is_bye)


class _Entries(NamedTuple):
    """Each bye, and each game once for either player."""

    games: Ints  # -1 for a bye
    sides: Ints  # 1 for Black
    players: Ints
    rounds: Ints
    opponents: Ints
    units: Ints
    marks: Ints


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
        entries = self._entries(tournament)
        beyond = entries.rounds > rounds
        np.add.at(self.other_units, entries.players[beyond], entries.units[beyond])
        entries = _Entries(*(column[~beyond] for column in entries))
        checkpoint()
        rows = _free_rows(entries.players, entries.rounds - 1)
        self.rounds = max(rounds, int(rows.max(initial=0)) + 1)
        self.most_units = self.rounds * self._scoring.rung_units[-1]

        shape = (self.rounds, count, 1)
        self.cards = Cards(
            np.broadcast_to(np.arange(count, dtype=np.int16)[:, None], shape).copy(),
            np.zeros(shape, int_type(self._scoring.rung_units[-1])),
            np.full(shape, ABSENT, np.int8),
        )
        columns = entries.opponents, entries.units, entries.marks
        for array, column in zip(self.cards, columns, strict=True):
            array[rows, entries.players, 0] = column
        if open_games:
            row_of = np.zeros((2, len(tournament.games) + 1), int)  # the last is for byes
            row_of[entries.sides, entries.games] = rows
            self._open_rows: list[list[int]] = row_of[:, open_games.indices].tolist()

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
        checkpoint()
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

    def _entries(self, tournament: Tournament) -> _Entries:
        """By round, with those of an unknown round last, and in a round the byes last."""
        units = {None: 0} | {outcome: self._scoring.units(outcome) for outcome in Outcome}
        games = counted_games(tournament)
        checkpoint()
        numbers = {result: number for number, result in enumerate((None, *Result))}
        facts = [
            (g.white, g.black, g.round or 0, g.colours_known, numbers[g.result])
            for g in games.values()
        ]
        checkpoint()
        white, black, rounds, colours_known, results = _columns(facts, 5)
        index = np.fromiter(games, int)
        results[np.isin(index, self._open.indices if self._open else [])] = 0
        outcomes = [(None, None), *((result.white, result.black) for result in Result)]
        gained = np.array([[units[each] for each in pair] for pair in outcomes])[results].T
        marks = np.array([[_MARKS[each] for each in pair] for pair in outcomes])[results].T
        marks[1] |= BLACK * colours_known * (marks[1] & UNPLAYED == 0)
        sides = [
            (index, np.full(len(index), side), own, rounds, other, gained[side], marks[side])
            for side, (own, other) in enumerate(((white, black), (black, white)))
        ]
        byes = [
            (-1, 0, bye.player, bye.round or 0, bye.player, units[bye.award], _bye_marks(bye))
            for bye in tournament.byes
            if self._open or _counts(tournament, bye)
        ]
        listed = _Entries(
            *np.hstack([np.stack(sides, axis=-1).reshape(7, -1), _columns(byes, 7)]).astype(int)
        )
        checkpoint()
        order = np.lexsort((listed.rounds, listed.rounds == 0))
        listed = listed._replace(rounds=listed.rounds.clip(1))
        return _Entries(*(column[order] for column in listed))


def _columns(rows: Sequence[tuple[int, ...]], width: int) -> Ints:
    return np.fromiter(chain.from_iterable(rows), int).reshape(-1, width).T


def _bye_marks(bye: Bye) -> int:
    chosen = not bye.left_over and bye.award is not Outcome.WIN
    return UNPLAYED | NO_OPPONENT | VOLUNTARY * chosen


def _free_rows(players: Ints, wanted: Ints) -> Ints:
    """Each gets the row of its round, unless the player has two games in it."""
    if np.bincount(wanted * (players.max(initial=0) + 1) + players).max(initial=0) < 2:
        return wanted
    taken: set[tuple[int, int]] = set()
    rows = wanted.tolist()
    for at, player in enumerate(players.tolist()):
        while (rows[at], player) in taken:
            rows[at] += 1
        taken.add((rows[at], player))
    return np.array(rows)


def after_rungs(own: Ints, rung_units: list[int]) -> tuple[Ints, Ints]:
    """The units and marks of games over the board, from each player's own rung."""
    won = (own == len(rung_units) - 1).view(np.int8)
    marks: Ints = ((own > 0).view(np.int8) + won) * np.int8(DREW)  # twice DREW is WON
    if rung_units == [0, 1, 2]:  # ordinary chess
        return own, marks
    return np.array(rung_units, int_type(rung_units[-1])).take(own), marks


def _counts(tournament: Tournament, bye: Bye) -> bool:
    return not bye.to_come and (bye.round or 0) <= tournament.paired_rounds

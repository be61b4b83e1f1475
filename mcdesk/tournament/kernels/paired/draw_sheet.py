"""What the pairing of the rounds to come starts from, the same in every trial.

Players go by their seeds here. One more seed stands for the bye, and takes part when the rest are
odd in number.
"""

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints
from mcdesk.tournament.kernels.paired import colours, keys
from mcdesk.tournament.kernels.paired.cards import (
    BLACK,
    UNPLAYED,
    VOLUNTARY,
    KnownCards,
)
from mcdesk.tournament.kernels.paired.meetings import by_pair
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.tournament import Tournament


class DrawSheet:
    def __init__(self, tournament: Tournament, known: KnownCards) -> None:
        self._setup, self._scoring = tournament.swiss, tournament.rules.scoring
        self._cards, self._paired = known.cards, tournament.paired_rounds
        self.bye = count = len(tournament.players)
        self.players = np.array([*self._setup.seeding(tournament.players), count])  # by seed
        self.seeds = np.argsort(self.players)
        self._takes_part = np.ones((known.rounds, count), bool)
        self._takes_part[:, [player.withdrawn for player in tournament.players]] = False
        for bye in tournament.byes:
            if bye.round and bye.round <= known.rounds:
                self._takes_part[bye.round - 1, bye.player] = False

        bonus = [self._setup.pairing_bonus(tournament.players, n + 1) for n in range(known.rounds)]
        self._bonus = np.round(np.divide(bonus, self._scoring.points(1))).astype(int)

        # A deficit counts down from here. The bye has this one, and those who are away more.
        self.lowest = known.most_units + int(self._bonus.max()) + 1
        self.key_type = np.dtype(
            np.int32 if 2 * self.lowest + 2 < 1 << (31 - keys.DEFICIT_SHIFT) else np.int64
        )
        self._keys = self._first_keys()
        self.have_met = by_pair(self._have_met())

    def field(self, units: Ints) -> Ints:
        """Trials x keys, from the units of the paired rounds: rounds x players x trials."""
        scores = np.zeros((self.bye + 1, units.shape[2]), self.key_type)
        units.sum(axis=0, dtype=self.key_type, out=scores[:-1])
        field: Ints = np.subtract(
            self._keys, scores[self.players].T << keys.DEFICIT_SHIFT, order="C"
        )
        return field

    def rounds_played(self) -> Ints:
        """By player, of the rounds still to be paired."""
        rounds: Ints = self._takes_part[self._paired :].sum(axis=0)
        return rounds

    def line_up(self, number: int) -> tuple[int, Ints]:
        """How many seeds take part, and what this round alone adds to each seed's key."""
        present = np.append(self._takes_part[number - 1], self._takes_part[number - 1].sum() % 2)
        shifts = (self.lowest + 1) * (1 - present) - np.append(self._bonus[number - 1], 0) * present
        return int(present.sum()), (shifts[self.players] << keys.DEFICIT_SHIFT).astype(
            self.key_type
        )

    def after_absence(self, number: int) -> Ints:
        """By seed: what a bye that was asked for in this round adds to a key."""
        units = np.append(self._cards.units[number - 1, :, 0], 0).astype(self.key_type)
        change: Ints = -units[self.players] << keys.DEFICIT_SHIFT
        return change

    def kept_apart(self, number: int) -> Flags | None:
        groups = [g for g in self._setup.kept_apart if g.first_round <= number <= g.last_round]
        if not groups:
            return None
        barred = np.zeros((self.bye + 1, self.bye + 1), bool)
        for group in groups:
            seeds = self.seeds[list(group.players)]
            barred[np.ix_(seeds, seeds)] = True
        return by_pair(barred)

    def _first_keys(self) -> Ints:
        """By seed, as if nobody had scored yet."""
        colour, floats, score = np.full(self.bye, colours.NO_GAMES), np.zeros(self.bye, int), 0
        opponents, units, marks = (array[: self._paired, :, 0] for array in self._cards)
        for number, (opponent, gained, mark) in enumerate(
            zip(opponents, units, marks, strict=True), 1
        ):
            played, before = (mark & UNPLAYED) == 0, score + self._bonus[number - 1]
            colour = np.where(played, colours.AFTER[mark & BLACK, colour], colour)
            down = np.where(
                played, before > before[opponent], gained > self._scoring.units(Outcome.LOSS)
            )
            up = played & (before < before[opponent])
            floats = keys.aged(floats) | down * keys.FLOATED_DOWN | up * keys.FLOATED_UP
            score += gained.astype(int)
        history = np.append(
            colour << keys.COLOUR_SHIFT | floats, colours.NO_GAMES << keys.COLOUR_SHIFT
        )
        deficits = np.append(np.full(self.bye, self.lowest - 1), self.lowest)
        by_player = deficits << keys.DEFICIT_SHIFT | self.seeds << keys.SEED_SHIFT | history
        first: Ints = by_player[self.players].astype(self.key_type)
        return first

    def _have_met(self) -> Flags:
        """A forfeit is no meeting. Like a bye for a full point, it does rule out the bye."""
        met = np.zeros((self.bye + 1, self.bye + 1), bool)
        opponents, _, marks = (array[: self._paired, :, 0] for array in self._cards)
        own = np.broadcast_to(self.seeds[:-1], marks.shape)
        played = (marks & UNPLAYED) == 0
        met[own[played], self.seeds[opponents[played]]] = True
        met[own[(marks & (UNPLAYED | VOLUNTARY)) == UNPLAYED], self.bye] = True
        return met

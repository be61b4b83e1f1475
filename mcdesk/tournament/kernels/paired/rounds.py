"""Pairs and plays the rounds to come, in a batch of trials."""

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.kernels.open_games import chances_above
from mcdesk.tournament.kernels.paired import keys
from mcdesk.tournament.kernels.paired.cards import (
    BLACK,
    NO_OPPONENT,
    UNPLAYED,
    Cards,
    KnownCards,
    after_rungs,
)
from mcdesk.tournament.kernels.paired.draw_sheet import DrawSheet
from mcdesk.tournament.kernels.paired.meetings import Meetings
from mcdesk.tournament.kernels.paired.pairer import has_white, pair_round
from mcdesk.tournament.kernels.paired.windows import Criteria
from mcdesk.tournament.models.model import GameModel
from mcdesk.tournament.models.pairs import LEADERS_FROM_ROUND, LEADERS_WITHIN, Pairs
from mcdesk.tournament.tournament import Tournament

CAREFUL_FIELD, CAREFUL_ROUNDS = 64, 3


class RoundsToCome:
    def __init__(self, tournament: Tournament, model: GameModel, known: KnownCards) -> None:
        self._numbers, self._setup = tournament.unpaired_rounds, tournament.swiss
        self._model, self._scoring = model, tournament.rules.scoring
        self.sheet = DrawSheet(tournament, known)
        everyone = Pairs.among(np.arange(len(tournament.players)))
        self._armageddon = model.armageddon(everyone) if self._scoring.armageddon else None
        self._win_over_loss = self._scoring.rung_units[-1] - self._scoring.rung_units[0]

    def play(self, cards: Cards, strengths: Floats | None, rng: np.random.Generator) -> None:
        """Fills in the cards, which have everything up to the last paired round."""
        sheet, trials = self.sheet, cards.units.shape[2]
        field = sheet.field(cards.units[: self._numbers[0] - 1])
        meetings = Meetings(sheet.have_met, sheet.bye + 1, trials)
        every_trial = np.arange(trials)[:, None]
        owed: Ints | int = 0  # by seed: what the round before has still to add to a key
        for number in self._numbers:
            checkpoint()
            present, shifts = sheet.line_up(number)
            if (change := owed + shifts).any():
                field += change.take(keys.seed(field))
            owed = sheet.after_absence(number) - shifts
            if not present:
                continue
            field.sort(axis=1)
            meetings.kept_apart = sheet.kept_apart(number)
            criteria = Criteria(meetings, self._win_over_loss / 2, number == self._numbers[-1])
            higher, lower = pair_round(
                field[:, :present], criteria, with_care=self._needs_care(number, present)
            )
            checkpoint()
            meetings.add(every_trial, keys.seed(higher), keys.seed(lower))
            behind_the_lead = keys.deficit(lower) - keys.deficit(field[:, :1])
            leaders = number >= LEADERS_FROM_ROUND and behind_the_lead <= int(
                LEADERS_WITHIN * self._win_over_loss
            )
            swap = (higher ^ lower) * has_white(higher, lower, self._setup.top_seed_has_white)
            sides = np.stack([lower ^ swap, higher ^ swap])
            row = Cards(*(array[number - 1] for array in cards))
            white, black = self._play_round(number, sides, leaders, row, strengths, rng)
            field[:, : present // 2], field[:, present // 2 : present] = white, black

    def _needs_care(self, number: int, present: int) -> bool:
        """Early in a large event, it hardly matters which of many equals the leaders meet."""
        is_late = self._numbers[-1] - number < CAREFUL_ROUNDS
        return present <= CAREFUL_FIELD or is_late or number == self._numbers[0]

    def _play_round(
        self,
        number: int,
        sides: Ints,
        leaders: Flags | bool,
        row: Cards,
        strengths: Floats | None,
        rng: np.random.Generator,
    ) -> Ints:
        """`sides` is (White, Black) x trials x boards, as keys. Returns their keys afterwards."""
        seeds, trials = keys.seed(sides), sides.shape[1]
        players = self.sheet.players.take(seeds)
        # The player with the bye stands in for it too, so that every board has two real players.
        bye = np.flatnonzero(seeds == self.sheet.bye)
        resting = (bye + players[0].size) % players.size
        players.ravel()[bye] = players.ravel()[resting]
        cells = players * trials
        cells += np.arange(trials)[:, None]

        pairs = Pairs(
            players[0], players[1], True, number == 1, number == self._numbers[-1], leaders
        )
        checkpoint()
        rungs = self._decide(pairs, None if strengths is None else strengths.take(cells), rng)
        checkpoint()
        own = np.stack([rungs, len(self._scoring.ladder) - 1 - rungs])
        units, marks = after_rungs(own, self._scoring.rung_units)
        marks[1] |= BLACK
        for both in (bye, resting):
            units.ravel()[both] = self._scoring.units(self._setup.bye_award)
            marks.ravel()[both] = UNPLAYED | NO_OPPONENT
        for array, values in zip(row, (players[::-1], units, marks), strict=True):
            array.ravel()[cells] = values.astype(array.dtype, copy=False)

        after = keys.after_games(sides, units)
        after.ravel()[bye] = sides.ravel()[bye]
        after.ravel()[resting] = keys.with_colours_of(
            after.ravel()[resting], sides.ravel()[resting]
        )
        return after

    def _decide(self, pairs: Pairs, strengths: Floats | None, rng: np.random.Generator) -> Ints:
        ratio, drawishness = self._model.matchups(pairs)
        if strengths is not None:
            ratio *= strengths[0] / strengths[1]
        win, draw = self._model.split(ratio, drawishness)
        armageddon = (
            None if self._armageddon is None else self._armageddon[pairs.white, pairs.black]
        )
        luck = rng.random(win.shape, np.float32)
        lowest, *others = (
            (luck < each).view(np.int8) for each in chances_above(win, draw, armageddon)
        )
        rungs: Ints = sum(others, lowest)
        return rungs

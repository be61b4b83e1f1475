"""Pairs and plays the rounds to come, in a batch of trials."""

import numpy as np

from mcdesk.tournament.arrays import Floats, Ints
from mcdesk.tournament.kernels.open_games import chances_above
from mcdesk.tournament.kernels.paired import colours, keys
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
from mcdesk.tournament.models.pairs import Pairs
from mcdesk.tournament.tournament import Tournament


class RoundsToCome:
    def __init__(self, tournament: Tournament, model: GameModel, known: KnownCards) -> None:
        self._numbers, self._setup = tournament.unpaired_rounds, tournament.swiss
        self._model, self._scoring = model, tournament.rules.scoring
        self.sheet = DrawSheet(tournament, known)
        everyone = Pairs.among(np.arange(len(tournament.players)))
        self._matchups = model.matchups(everyone)
        self._armageddon = model.armageddon(everyone) if self._scoring.armageddon else None

    def play(self, cards: Cards, strengths: Floats | None, rng: np.random.Generator) -> None:
        """Fills in the cards, which have everything up to the last paired round."""
        sheet, trials = self.sheet, cards.units.shape[2]
        scores = np.zeros((sheet.bye + 1, trials), sheet.key_type)
        cards.units[: self._numbers[0] - 1].sum(axis=0, dtype=scores.dtype, out=scores[:-1])
        field = np.subtract(
            sheet.first_keys, scores[sheet.players].T << keys.DEFICIT_SHIFT, order="C"
        )
        meetings, every_trial = Meetings(sheet.have_met, trials), np.arange(trials)[:, None]
        units_a_draw = (self._scoring.rung_units[-1] - self._scoring.rung_units[0]) / 2
        owed = np.zeros_like(sheet.first_keys)
        for number in self._numbers:
            present, shifts = sheet.line_up(number)
            if (owed := owed + shifts).any():
                field += owed.take(keys.seed(field))
            owed = sheet.after_absence(number) - shifts
            field.sort(axis=1)
            if not present:
                continue
            meetings.kept_apart = sheet.kept_apart(number)
            criteria = Criteria(meetings, units_a_draw, number == self._numbers[-1])
            higher, lower = pair_round(field[:, :present], criteria)
            meetings.add(every_trial, keys.seed(higher), keys.seed(lower))
            swap = (higher ^ lower) * has_white(higher, lower, self._setup.top_seed_has_white)
            sides = np.stack([lower ^ swap, higher ^ swap])
            row = Cards(*(array[number - 1] for array in cards))
            field[:, : present // 2], field[:, present // 2 : present] = self._play_round(
                sides, row, strengths, rng
            )

    def _play_round(
        self, sides: Ints, row: Cards, strengths: Floats | None, rng: np.random.Generator
    ) -> Ints:
        """`sides` is (White, Black) x trials x boards, as keys. Returns their keys afterwards."""
        players, trials = self.sheet.players.take(keys.seed(sides)), sides.shape[1]
        # The player with the bye stands in for it too, so that every board has two real players.
        bye = np.flatnonzero(players == self.sheet.bye)
        resting = (bye + players[0].size) % players.size
        players.ravel()[bye] = players.ravel()[resting]
        cells = players * trials + np.arange(trials)[:, None]

        rungs = self._rungs(players, cells, strengths, rng)
        own = np.stack([rungs, len(self._scoring.ladder) - 1 - rungs])
        units, marks = after_rungs(own, self._scoring.rung_units)
        marks[1] |= BLACK
        for both in (bye, resting):
            units.ravel()[both] = self._scoring.units(self._setup.bye_award)
            marks.ravel()[both] = UNPLAYED | NO_OPPONENT
        for array, values in zip(row, (players[::-1], units, marks), strict=True):
            array.ravel()[cells] = values.astype(array.dtype, copy=False)

        deficit, colour = keys.deficit(sides), keys.colour(sides)
        colour[1] += 1 << colours.BITS
        after: Ints = sides >> keys.SEED_SHIFT << keys.SEED_SHIFT
        after |= (colours.AFTER << keys.COLOUR_SHIFT).take(colour) | keys.aged(sides)
        after |= (deficit < deficit[::-1]).view(np.int8) | (deficit > deficit[::-1]) * np.int8(
            keys.FLOATED_UP
        )
        after -= units.astype(after.dtype) << keys.DEFICIT_SHIFT
        after.ravel()[bye] = sides.ravel()[bye]
        colour_bits = ((1 << colours.BITS) - 1) << keys.COLOUR_SHIFT
        after.ravel()[resting] ^= (after.ravel()[resting] ^ sides.ravel()[resting]) & colour_bits
        return after

    def _rungs(
        self, players: Ints, cells: Ints, strengths: Floats | None, rng: np.random.Generator
    ) -> Ints:
        pairs = players[0] * self.sheet.bye + players[1]
        ratio, drawishness = (table.take(pairs) for table in self._matchups)
        if strengths is not None:
            white, black = strengths.take(cells)
            ratio *= white / black
        win, draw = self._model.split(ratio, drawishness)
        armageddon = None if self._armageddon is None else self._armageddon.take(pairs)
        luck = rng.random(pairs.shape, np.float32)
        rungs, *others = (
            (luck < each).view(np.int8) for each in chances_above(win, draw, armageddon)
        )
        total: Ints = sum(others, rungs)
        return total

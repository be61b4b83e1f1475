"""Matches played game by game, in many trials at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.kernels.bracket.plans import MatchModel, MatchPlan
from mcdesk.tournament.kernels.kernel import LaterGames
from mcdesk.tournament.matches import Slot
from mcdesk.tournament.models.pairs import Pairs


class GamesOfASlot(NamedTuple):
    """One game of each match that is still going on, in all trials."""

    number: int  # in the match
    players: Ints  # 2 x games
    trials: Ints
    first_halves: Ints
    is_new: Flags


class BracketTrials(NamedTuple):
    """What the matches of a batch read and write. Arrays have a column a trial."""

    strengths: Floats | None
    units: Ints
    rungs: Ints
    row_of: Ints  # by the tournament's games, and then for none: the row in `rungs`, or -1
    white_of: Ints  # likewise: who is listed first
    rung_units: Ints
    withdrawn: Flags
    main_games: list[list[GamesOfASlot]]  # by round so far: those before any tie-break

    def later_games(self) -> LaterGames:
        slots = [
            ((number, each.number), each)
            for number, row in enumerate(self.main_games)
            for each in row
            if each.is_new.any()
        ]
        rows = sorted({key for key, _ in slots})
        halves = np.zeros((len(rows), *self.units.shape), np.int8)
        opponents = halves + np.arange(len(self.units), dtype=np.int16)[:, None]
        for key, (_, players, trials, first_halves, is_new) in slots:
            cells = rows.index(key), players[:, is_new], trials[is_new]
            opponents[cells] = players[::-1, is_new]
            halves[cells] = first_halves[is_new], 2 - first_halves[is_new]
        return LaterGames(opponents, halves)


class PlayedMatches(NamedTuple):
    """Matches x trials."""

    first_won: Flags
    games: Ints
    lead: Ints  # the first player's, before any tie-break


def play_matches(
    sides: Ints,
    slots: tuple[Slot, ...],
    plans: Sequence[MatchPlan],
    model: MatchModel,
    state: BracketTrials,
    rng: np.random.Generator,
) -> PlayedMatches:
    """`sides` is 2 x matches x trials: the players. Those matches that are over drop out."""
    shape, trials = sides.shape[1:], sides.shape[2]
    plan = MatchPlan(*(np.stack(column, axis=1) for column in zip(*plans, strict=True)))
    sides, size = sides.reshape(2, -1), sides[0].size
    absent = state.withdrawn.take(sides)
    first_won = np.where(absent.any(axis=0), absent[1], rng.random(size) < 0.5)  # if it stays level
    games, main_lead = np.zeros(size, int), np.zeros(size, int)
    live = np.flatnonzero(~absent.any(axis=0))
    lead, lot = np.zeros(len(live), int), rng.integers(2, size=len(live))
    for number, slot in enumerate(slots):
        if not len(live):
            break
        match, trial = np.divmod(live, trials)
        players = sides.take(live, axis=1)
        cells = players * trials + trial
        has_white = plan.has_white[number].take(2 * match + lot)
        own = _decide(
            slot, players, cells, has_white, plan.set_odds[number], match, model, state, rng
        )

        is_new = ~plan.is_played[number].take(match)
        state.units.ravel()[cells] += state.rung_units.take(np.stack([own, 2 - own])) * is_new
        if (state.row_of[plan.games[number]] >= 0).any():
            index = plan.games[number].take(match)
            listed = np.flatnonzero(state.row_of.take(index) >= 0)
            index, is_turned = index[listed], state.white_of[index[listed]] != players[0, listed]
            state.rungs[state.row_of[index], trial[listed]] = np.where(
                is_turned, 2 - own[listed], own[listed]
            )
        lead += own - 1
        games[live] = number + 1
        if slot.speed is None:
            main_lead[live] = lead
            state.main_games[-1].append(GamesOfASlot(number, players, trial, own, is_new))
        is_over = np.abs(lead) > slot.left
        if is_over.any():
            first_won[live[is_over]] = lead[is_over] > 0
            going_on = np.flatnonzero(~is_over)
            live, lead, lot = live[going_on], lead[going_on], lot[going_on]
    return PlayedMatches(*(array.reshape(shape) for array in (first_won, games, main_lead)))


def _decide(
    slot: Slot,
    players: Ints,
    cells: Ints,
    has_white: Flags,
    set_odds: Floats,
    match: Ints,
    model: MatchModel,
    state: BracketTrials,
    rng: np.random.Generator,
) -> Ints:
    """The first player's result: 0 for a loss, 1 for a draw, 2 for a win."""
    white = np.where(has_white, players[0], players[1])
    ratio: Floats | float = 1.0
    if state.strengths is not None:
        own, other = state.strengths.take(cells)
        ratio = np.where(has_white, own / other, other / own)
    win, draw = model.in_trials(slot, Pairs(white, players[0] + players[1] - white), ratio)
    win = np.where(has_white, win, 1 - win - draw)
    if not np.isnan(set_odds).all():
        odds = set_odds.take(match, axis=0)
        is_set = ~np.isnan(odds[:, 0])
        win, draw = np.where(is_set, odds[:, 2], win), np.where(is_set, odds[:, 1], draw)
    luck = rng.random(len(win), np.float32)
    result: Ints = (luck < win).astype(np.intp) + (luck < win + draw)
    return result

"""The chance of each title norm, and the score that it takes."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Flags, Floats, Ints, histograms
from mcdesk.tournament.fide.norm_chases import MOST_GAMES_SEARCHED, Chase, NormChases, norm_chases
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.kernels.kernel import Batch, Kernel
from mcdesk.tournament.questions.chance import Chance
from mcdesk.tournament.questions.own_games import (
    NO_GAME,
    chance_by_game,
    game_by_game,
    next_outcomes,
    open_halves,
)

BY_SCORE = NO_GAME + 1  # where the counts by half points begin
SCORES = 2 * MOST_GAMES_SEARCHED + 1


class NormChance(NamedTuple):
    chase: Chase
    chance: Chance
    usually_needed: int | None = None  # half points, where it depends on the opponents


def count_norms(kernel: Kernel, batch: Batch) -> Floats:
    """Open chase x (the next game's outcome, then half points still scored) x (missed, made)."""
    chases = norm_chases(kernel.tournament)
    counts = np.zeros((len(chases.open), BY_SCORE + SCORES, 2))
    if not chases.open:
        return counts
    batch = game_by_game(kernel, batch)
    outcomes = next_outcomes(kernel, batch)
    for rows, players, made, gained in _judged(chases, kernel, batch):
        for first, cases, size in ((0, outcomes[players], BY_SCORE), (BY_SCORE, gained, SCORES)):
            if cases is not None:
                found = histograms(2 * cases + made, 2 * size, batch.weights)
                counts[rows, first : first + size] = found.reshape(-1, size, 2)
    return counts


def norm_chances(forecast: Forecast, player: int) -> list[NormChance]:
    """From the highest title down. Without the open ones if the forecast was not asked."""
    found = []
    for chase in norm_chases(forecast.tournament).by_player[player]:
        if chase.is_made is not None:
            found.append(NormChance(chase, Chance.proven(chase.is_made)))
        elif count_norms in forecast.tally.counts:
            counts = counts_of(forecast, chase)
            missed, made = counts[:BY_SCORE].sum(axis=0)
            usual = np.flatnonzero(counts[BY_SCORE:, 1] > counts[BY_SCORE:, 0]).tolist()
            chance = chance_by_game(forecast, made, missed + made)
            found.append(NormChance(chase, chance, min(usual, default=None)))
    return found


def counts_of(forecast: Forecast, chase: Chase) -> Floats:
    counts: Floats = forecast.counted(count_norms)[norm_chases(forecast.tournament).row_of[chase]]
    return counts


def _judged(
    chases: NormChases, kernel: Kernel, batch: Batch
) -> Iterator[tuple[list[int], Ints, Flags, Ints | None]]:
    """For some chases at a time: their rows and players, and by trial the norm and the score."""
    cards, trials = chases.cards, batch.places.shape[1]
    later = batch.later_games() if batch.later_games else None
    for norm, of_norm in groupby(chases.open, key=lambda chase: chase.norm):
        every = list(of_norm)
        if plain := [chase for chase in every if chase.needed]:
            players = np.array([chase.player for chase in plain])
            gained = open_halves(kernel, batch, players).sum(axis=0, dtype=np.int16)
            made = gained >= np.array([[chase.needed] for chase in plain], np.int16)
            yield [chases.row_of[chase] for chase in plain], players, made, None
        if others := [chase for chase in every if not chase.needed]:
            players = np.array([chase.player for chase in others])
            halves = open_halves(kernel, batch, players)
            opponents = np.broadcast_to(cards.opponents[:, players, None], halves.shape)
            if later:
                opponents = np.vstack([opponents, later.opponents[:, players]])
                halves = np.vstack([halves, later.halves[:, players]])
            gained = (halves * (opponents != players[:, None])).sum(axis=0, dtype=np.int16)
            halves[: len(cards.halves)] += cards.halves[:, players, None]
            columns = (array.reshape(len(array), -1) for array in (opponents, halves))
            whole = chases.judge.cards(players.astype(np.int16).repeat(trials), *columns)
            made = chases.judge.is_made(norm, whole).reshape(-1, trials)
            yield [chases.row_of[chase] for chase in others], players, made, gained

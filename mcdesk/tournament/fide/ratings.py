"""FIDE's rating regulations, B.02: expected scores, performances and K factors."""

import datetime
from typing import NamedTuple

import numpy as np
from gacrux.fidetables import DiffToPd, ScoreToDp

from mcdesk.tournament.arrays import Ints
from mcdesk.tournament.models.settings import RatingList
from mcdesk.tournament.player import Player
from mcdesk.tournament.tournament import Tournament

RATING_LEAD = np.array(ScoreToDp, np.int16)  # by percentage: table 8.1.1
EXPECTED_PERCENT = np.array(DiffToPd, np.int16)  # by rating lead: table 8.1.2
LARGEST_DIFFERENCE = 400
UNCAPPED_FROM = 2650
MOST_K_TIMES_GAMES = 700


class KFactor(NamedTuple):
    value: int
    is_guessed: bool


def expected_percent(own: Ints, opponents: Ints, rating_list: RatingList) -> Ints:
    """The score that FIDE expects of a player in one game."""
    is_uncapped = (own >= UNCAPPED_FROM) & (rating_list is not RatingList.FIDE_BEFORE_2024)
    most = np.where(is_uncapped, len(EXPECTED_PERCENT) - 1, LARGEST_DIFFERENCE)
    stronger = EXPECTED_PERCENT[np.minimum(np.abs(own - opponents), most)]
    expected: Ints = np.where(own >= opponents, stronger, 100 - stronger)
    return expected


def rounded_mean(total: Ints, count: Ints) -> Ints:
    """With a half rounded up."""
    count = count.clip(1).astype(total.dtype)
    mean: Ints = (2 * total + count) // (2 * count)
    return mean


def performance(rating_total: Ints, halves: Ints, games: Ints) -> Ints:
    """From the opponents' ratings added up, and the score in half points."""
    percentage = rounded_mean(50 * halves.astype(np.int32), games)
    return rounded_mean(rating_total, games) + RATING_LEAD.take(percentage, mode="clip")


def k_factor(tournament: Tournament, player: Player, rating: int) -> KFactor:
    """It depends on a player's past, so without a stated one it is a guess."""
    if stated := player.k_factor or tournament.k_factor:
        return KFactor(stated, is_guessed=False)
    is_junior = (player.birth_year or 0) >= datetime.date.today().year - 18
    if rating >= 2400 or player.title in ("GM", "IM"):  # those titles take 2400
        return KFactor(10, is_guessed=True)
    return KFactor(40 if rating < 2300 and (is_junior or player.improving) else 20, is_guessed=True)


def capped(k: int, games: int) -> int:
    return min(k, MOST_K_TIMES_GAMES // max(games, 1))

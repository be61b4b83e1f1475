"""What ratings say before any game: how strong each player is, how surely, and how drawish."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.models.constants import IMPROVING_SD, UNRATED_FIELD_LEVEL, Constants
from mcdesk.tournament.models.learning import sums
from mcdesk.tournament.models.settings import RatingList, Speed
from mcdesk.tournament.player import Player

FIDE_FLOOR = 1400  # since March 2024; a lower rating in such an event is a national one
AMATEUR_TO_ELITE = (1800, 2650)  # levels, between which one figure goes over into the other
FIELDS_WITH_UNRATED = (800, 2100)  # mean ratings; the fit knows nothing of others


class Entrants(NamedTuple):
    """An entry a player. A fit puts many events into one; a tournament is event 0."""

    ratings: Floats  # NaN for an unrated player
    improving: Flags
    adjustments: Floats
    event: Ints

    @classmethod
    def of(cls, players: Sequence[Player], speed: Speed) -> "Entrants":
        return cls(
            np.array([rating_for(player, speed) or np.nan for player in players], float),
            np.array([player.improving for player in players]),
            np.array([player.adjustment for player in players], float),
            np.zeros(len(players), int),
        )

    @property
    def unrated(self) -> Flags:
        return np.isnan(self.ratings)

    def event_sum(self, values: Floats | Flags) -> Floats:
        """For each player, the sum over their event."""
        return sums(self.event, values)[self.event]

    def event_mean(self, values: Floats | Flags) -> Floats:
        return self.event_sum(values) / np.bincount(self.event)[self.event]


def rating_for(player: Player, speed: Speed) -> int | None:
    """The rating for that speed, or else the classical one, or else any."""
    return player.rating_at(speed) or player.rapid_rating or player.blitz_rating


def levels(entrants: Entrants, rating_list: RatingList, constants: Constants) -> Floats:
    """Strengths on one scale for all lists, on which Elo's curve holds."""
    unrated = entrants.unrated
    ratings = np.where(unrated, _unrated_start(entrants, rating_list, constants), entrants.ratings)
    worth = {
        RatingList.FIDE: constants.worth_on_fide,
        RatingList.FIDE_BEFORE_2024: constants.worth_on_fide_before_2024,
        RatingList.NATIONAL: constants.worth_on_national,
    }[rating_list]
    level = 2000 + (ratings - 2000) * np.where(ratings > 2000, constants.worth_above_2000, worth)
    if rating_list is RatingList.FIDE:
        below_floor = np.where(unrated, 0, (FIDE_FLOOR - ratings).clip(0))
        level += (worth - constants.worth_below_fide_floor) * below_floor
    return np.where(entrants.event_sum(~unrated), level, UNRATED_FIELD_LEVEL)


def strength_sds(entrants: Entrants, level: Floats, speed: Speed, constants: Constants) -> Floats:
    """Amateurs' ratings lag further behind their strength than professionals' do."""
    by_level = [
        constants.at_1400_sd,
        constants.at_2000_sd,
        constants.at_2400_sd,
        constants.at_2700_sd,
    ]
    sds = np.exp(np.interp(level, [1400, 2000, 2400, 2700], np.log(by_level)))
    sds = np.where(entrants.unrated, constants.unrated_sd, sds)
    by_speed = {Speed.RAPID: constants.rapid_sd, Speed.BLITZ: constants.blitz_sd}.get(speed, 0.0)
    total: Floats = np.sqrt(sds**2 + by_speed**2 + IMPROVING_SD**2 * entrants.improving)
    return total


def shared_errors(entrants: Entrants, strengths: Floats, constants: Constants) -> Floats:
    """How far each player moves if ratings count for more here, or the unrated are stronger."""
    unrated = entrants.unrated
    # The unrated are placed by the mean of the rated, which says little if those are few.
    doubt = constants.unrated_sd / np.sqrt(entrants.event_sum(~unrated).clip(1))
    moves = (constants.worth_sd * strengths, doubt * unrated)
    return np.array([move - entrants.event_mean(move) for move in moves])


def white_advantages(level: Floats, constants: Constants) -> Floats:
    ends = [constants.amateur_white_advantage, constants.elite_white_advantage]
    return np.interp(level, [2000, AMATEUR_TO_ELITE[1]], ends)


def drawishness_by_level(level: Floats, speed: Speed, constants: Constants) -> Floats:
    """Flat beyond the ends."""
    classical = [
        constants.drawishness_at_1200,
        constants.drawishness_at_1600,
        constants.drawishness_at_2000,
        constants.drawishness_at_2350,
        constants.drawishness_at_2700,
    ]
    by_speed = {
        Speed.CLASSICAL: (0.0, 0.0),
        Speed.RAPID: (constants.amateur_rapid_drawishness, constants.elite_rapid_drawishness),
        Speed.BLITZ: (constants.amateur_blitz_drawishness, constants.elite_blitz_drawishness),
    }[speed]
    total: Floats = np.interp(level, [1200, 1600, 2000, 2350, 2700], classical)
    return total + np.interp(level, AMATEUR_TO_ELITE, by_speed)


def _unrated_start(entrants: Entrants, rating_list: RatingList, constants: Constants) -> Floats:
    """As a rating: below the rated players, and the further the more those differ."""
    rated = entrants.event_sum(~entrants.unrated).clip(1)
    mean = entrants.event_sum(np.nan_to_num(entrants.ratings)) / rated
    spread = np.sqrt(entrants.event_sum(np.nan_to_num(entrants.ratings - mean) ** 2) / rated)
    is_fide = rating_list is RatingList.FIDE
    start: Floats = mean - (
        (constants.unrated_deficit_on_fide if is_fide else constants.unrated_deficit)
        + constants.unrated_deficit_per_spread * spread
        + constants.unrated_deficit_per_mean * (mean.clip(*FIELDS_WITH_UNRATED) - 1600)
    )
    return start

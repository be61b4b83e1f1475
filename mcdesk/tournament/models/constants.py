"""The calibrated model's numbers: fitted where there is data, assumed where there is none."""

from typing import NamedTuple


class Constants(NamedTuple):
    """Printed by `python -m tests.benchmarks.fit_model`.

    A level is a strength in points of Elo's curve, counted from a rating of 2000 on any list.
    Drawishness is the log-odds of a draw between equals.
    """

    # What a rating point is worth
    worth_above_2000: float = 0.894
    worth_on_fide: float = 1.33
    worth_below_fide_floor: float = 0.806
    worth_on_fide_before_2024: float = 0.712
    worth_on_national: float = 0.713
    worth_sd: float = 0.122  # between events, as a share
    # How far an unrated player is below the mean of the rated ones, in rating points
    unrated_deficit: float = 275.0
    unrated_deficit_on_fide: float = 175.0
    unrated_deficit_per_spread: float = 0.957
    unrated_deficit_per_mean: float = 0.234
    # How well strength is known, by level
    unrated_sd: float = 238.0
    at_1400_sd: float = 118.0
    at_2000_sd: float = 91.9
    at_2400_sd: float = 52.6
    at_2700_sd: float = 12.9
    rapid_sd: float = 30.1  # on top of those
    blitz_sd: float = 47.4
    # Colour
    amateur_white_advantage: float = 20.8
    elite_white_advantage: float = 40.5
    # Drawishness by level, and what is added to it
    drawishness_at_1200: float = -1.69
    drawishness_at_1600: float = -0.962
    drawishness_at_2000: float = -0.373
    drawishness_at_2350: float = -0.275
    drawishness_at_2700: float = 0.81
    amateur_rapid_drawishness: float = -0.917
    elite_rapid_drawishness: float = -0.657
    amateur_blitz_drawishness: float = -1.01
    elite_blitz_drawishness: float = -1.31
    first_round_drawishness: float = -0.161
    last_round_drawishness: float = 0.172
    leaders_drawishness: float = 0.343
    player_habit_sd: float = 0.333
    event_habit_sd: float = 0.116
    head_to_head_sd: float = 23.0


FITTED = Constants()

# Assumed: the data has no ages, and no event in which nobody is rated.
IMPROVING_SD = 150.0  # on top of the doubt about any player of that level
UNRATED_FIELD_LEVEL = 1400.0
UNRATED_FIELD_HABIT_SD = 0.6  # such a field could be of any level, so its draws teach more
TYPICAL_LEVEL = 2530.0  # of the round-robins fitted; used when the level is switched off

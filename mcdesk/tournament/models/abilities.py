"""The calibrated model's view of each player, from their rating and their games so far."""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.models import ratings
from mcdesk.tournament.models.constants import TYPICAL_LEVEL, UNRATED_FIELD_HABIT_SD, Constants
from mcdesk.tournament.models.curve import (
    LOGITS_PER_POINT,
    averaged_odds,
    drawishness_for,
    win_and_draw,
)
from mcdesk.tournament.models.learning import Belief, Evidence, learn
from mcdesk.tournament.models.pairs import Pairs
from mcdesk.tournament.models.ratings import Entrants
from mcdesk.tournament.models.settings import Factor, ModelSettings


@dataclass(frozen=True)
class Abilities:
    """Arrays with an entry a player, in points of Elo's curve. A factor that is off is 0.

    A game's advantage for White and its drawishness are the sums of both players' shares.
    """

    entrants: Entrants
    settings: ModelSettings
    constants: Constants
    by_rating: Floats
    adjustments: Floats
    form: Belief
    advantage: Floats
    usual_drawishness: Floats
    habits: Floats

    @classmethod
    def before_play(cls, entrants: Entrants, settings: ModelSettings, constants: Constants) -> Self:
        level = ratings.levels(entrants, settings.rating_list, constants)
        by_rating = (level - entrants.event_mean(level)) * settings.weighs(Factor.RATINGS)
        zeros = np.zeros(len(level))
        form = Belief(
            zeros,
            ratings.strength_sds(entrants, level, settings.speed, constants),
            ratings.shared_errors(entrants, by_rating, constants),
        )
        advantage = ratings.white_advantages(level, constants)
        if settings.white_advantage is not None:
            advantage = zeros + settings.white_advantage
        if not settings.weighs(Factor.DRAWS_BY_LEVEL):
            level = zeros + TYPICAL_LEVEL
        return cls(
            entrants,
            settings,
            constants,
            by_rating,
            entrants.adjustments * settings.weighs(Factor.ADJUSTMENTS),
            form,
            advantage / 2 * settings.weighs(Factor.COLOUR),
            ratings.drawishness_by_level(level, settings.speed, constants) / 2,
            zeros,
        )._at_chosen_draw_rate()

    def after(self, played: Pairs, scores: Floats) -> Self:
        """`scores` are White's."""
        learnt = self
        if len(scores) and self.settings.weighs(Factor.FORM):
            learnt = replace(self, form=self._form_after(played, scores))._at_chosen_draw_rate()
        if len(scores) and self.settings.weighs(Factor.DRAW_HABITS):
            learnt = replace(learnt, habits=learnt._habits_after(played, scores))
        return learnt

    def with_form_of(self, other: "Abilities") -> Self:
        """What was learnt at another speed, where the doubt about a rating may differ."""
        unplayed = other.before_play(other.entrants, other.settings, other.constants)
        own_sd = self.form.own_sd * other.form.own_sd / unplayed.form.own_sd
        return replace(self, form=other.form._replace(own_sd=own_sd))._at_chosen_draw_rate()

    @property
    def strengths(self) -> Floats:
        return self.by_rating + self.adjustments + self.form.mean

    @property
    def sd_between_equals(self) -> Floats:
        """Of the lead, if each player met their double."""
        return self.form.own_sd * math.sqrt(2) * self.settings.weighs(Factor.UNCERTAINTY)

    def colour(self, pairs: Pairs) -> Floats:
        return (self.advantage[pairs.white] + self.advantage[pairs.black]) * pairs.colours_known

    def lead(self, pairs: Pairs) -> Floats:
        strengths = self.strengths
        return strengths[pairs.white] - strengths[pairs.black] + self.colour(pairs)

    def lead_sd(self, pairs: Pairs) -> Floats:
        white, black, (_, own, shared) = pairs.white, pairs.black, self.form
        apart = sum(np.square(moves[white] - moves[black]) for moves in shared)
        sd: Floats = np.sqrt(own[white] ** 2 + own[black] ** 2 + apart)
        return sd * self.settings.weighs(Factor.UNCERTAINTY)

    def drawishness(self, pairs: Pairs) -> Floats:
        shares = self.usual_drawishness + self.habits
        return shares[pairs.white] + shares[pairs.black] + self.occasion(pairs)

    def occasion(self, pairs: Pairs) -> Floats:
        """What the round and the standings add to drawishness."""
        if not (self._learns_event_draws and self.settings.weighs(Factor.DRAW_HABITS)):
            return np.zeros((), np.float32)
        constants = self.constants
        return np.asarray(  # in 32 bits, as trials need it
            np.float32(constants.first_round_drawishness) * pairs.first_round
            + np.float32(constants.last_round_drawishness) * pairs.last_round
            + np.float32(constants.leaders_drawishness) * pairs.leaders
        )

    def odds(self, pairs: Pairs, extra_lead: Floats | float = 0.0) -> Floats:
        lead = self.lead(pairs) + extra_lead
        return averaged_odds(lead, self.lead_sd(pairs), self.drawishness(pairs))

    @property
    def _learns_event_draws(self) -> bool:
        return self.settings.draw_rate is None

    def _at_chosen_draw_rate(self) -> Self:
        """The user's rate is the one shown between equals, however unsure their strengths are."""
        if (rate := self.settings.draw_rate) is None:
            return self
        drawishness = drawishness_for(
            rate, 2 * float(self.advantage.mean()), self.sd_between_equals
        )
        return replace(self, usual_drawishness=drawishness / 2)

    def _form_after(self, played: Pairs, scores: Floats) -> Belief:
        lead = self.lead(played)
        # Draws make a score vary less than a coin does, so each game tells more.
        win, draw = win_and_draw(lead, self.drawishness(played))
        expected = win + draw / 2
        weights = 1 / np.maximum(1 - draw / (4 * expected * (1 - expected) + 1e-12), 0.25)
        games = Evidence(played.white, played.black, -1, lead * LOGITS_PER_POINT, scores, weights)
        prior = Belief(*(part * LOGITS_PER_POINT for part in self.form))
        return Belief(*(p / LOGITS_PER_POINT for p in learn(prior, games, self.entrants.event)))

    def _habits_after(self, played: Pairs, scores: Floats) -> Floats:
        entrants, constants = self.entrants, self.constants
        draw = win_and_draw(self.lead(played), self.drawishness(played))[1].clip(1e-3, 1 - 1e-3)
        expected, drawn = np.log(draw / (1 - draw)), (scores == 0.5).astype(float)
        games = Evidence(played.white, played.black, 1, expected, drawn, np.ones(len(drawn)))
        has_level = entrants.event_sum(~entrants.unrated) > 0
        event_sd = np.where(has_level, constants.event_habit_sd, UNRATED_FIELD_HABIT_SD)
        prior = Belief(self.habits, self.habits + constants.player_habit_sd, event_sd[None] / 2)
        habits = learn(prior, games, entrants.event).mean
        return habits if self._learns_event_draws else habits - entrants.event_mean(habits)

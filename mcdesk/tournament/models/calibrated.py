"""The default model: fitted on real events of every level, and learning from this one."""

from dataclasses import replace

import numpy as np
from propcache import cached_property

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.game import Game
from mcdesk.tournament.models.abilities import Abilities
from mcdesk.tournament.models.constants import FITTED
from mcdesk.tournament.models.curve import (
    LOGITS_PER_POINT,
    averaged_odds,
    draw_pull,
    expected_score,
    lead_for,
    split_score,
)
from mcdesk.tournament.models.explanation import explain_game
from mcdesk.tournament.models.head_to_head import EarlierMeetings
from mcdesk.tournament.models.learning import flattening
from mcdesk.tournament.models.model import Matchups
from mcdesk.tournament.models.pairs import Pairs, pairs_of
from mcdesk.tournament.models.ratings import Entrants
from mcdesk.tournament.models.settings import Factor, Speed
from mcdesk.tournament.result import SCORE_IN_PLAY
from mcdesk.tournament.tournament import Tournament


def calibrated_model(tournament: Tournament) -> "CalibratedModel":
    settings = tournament.model
    unplayed = Abilities.before_play(
        Entrants.of(tournament.players, settings.speed), settings, FITTED
    )
    played = [game for game in tournament.games if game.result in SCORE_IN_PLAY]
    scores = np.array([SCORE_IN_PLAY[game.result] for game in played])
    records = tournament.head_to_head if settings.weighs(Factor.HEAD_TO_HEAD) else ()
    return CalibratedModel(
        tournament,
        unplayed.after(pairs_of(tournament, played), scores),
        EarlierMeetings(records, unplayed.by_rating, FITTED.head_to_head_sd),
    )


class CalibratedModel:
    def __init__(
        self, tournament: Tournament, abilities: Abilities, meetings: EarlierMeetings
    ) -> None:
        self._tournament, self._abilities, self._meetings = tournament, abilities, meetings
        self.is_uncertain = abilities.settings.weighs(Factor.UNCERTAINTY)
        # Trials multiply these, which spares them an exponential a game.
        self._as_white = _as_factor(abilities.advantage + abilities.strengths)
        self._as_black = _as_factor(abilities.advantage - abilities.strengths)
        self._draw_odds = np.exp(abilities.usual_drawishness + abilities.habits, dtype=np.float32)
        self._own_sd = (abilities.form.own_sd[:, None] * LOGITS_PER_POINT).astype(np.float32)
        self._shared = (abilities.form.shared.T * LOGITS_PER_POINT).astype(np.float32)

    def odds(self, pairs: Pairs) -> Floats:
        return self._abilities.odds(pairs, self._meetings.lead(pairs.white, pairs.black))

    def matchups(self, pairs: Pairs) -> Matchups:
        white, black = pairs.white, pairs.black
        if self._meetings or not np.all(pairs.colours_known):
            ratio = _as_factor(self._abilities.lead(pairs) + self._meetings.lead(white, black))
        else:
            ratio = self._as_white.take(white) * self._as_black.take(black)
        draw_odds = self._draw_odds.take(white) * self._draw_odds.take(black)
        return Matchups(ratio, draw_pull(draw_odds * np.exp(self._abilities.occasion(pairs))))

    def draw_strengths(self, rng: np.random.Generator, draws: int) -> Floats | None:
        if not self.is_uncertain:
            return None
        players, shared = self._shared.shape
        errors = rng.standard_normal((players + shared, -(-draws // 2)), dtype=np.float32)
        half = np.exp(self._own_sd * errors[:players] + self._shared @ errors[players:])
        return np.hstack([half, 1 / half[:, : draws // 2]])

    def split(self, ratio: Floats, drawishness: Floats) -> tuple[Floats, Floats]:
        return split_score(ratio, drawishness)

    def at_speed(self, speed: Speed) -> "CalibratedModel":
        """Form carries over. Draw habits and earlier meetings are taken to belong to one speed."""
        chosen = self._tournament.model
        settings = replace(chosen, speed=speed, draw_rate=chosen.play_off_draw_rate(speed))
        unplayed = Abilities.before_play(
            Entrants.of(self._tournament.players, speed), settings, FITTED
        )
        nobody = EarlierMeetings((), unplayed.by_rating, FITTED.head_to_head_sd)
        return CalibratedModel(self._tournament, unplayed.with_form_of(self._abilities), nobody)

    def armageddon(self, pairs: Pairs) -> Floats:
        blitz = self._in_blitz
        lead = blitz.lead(Pairs(pairs.white, pairs.black, colours_known=False))
        lead *= flattening(np.square(blitz.lead_sd(pairs) * LOGITS_PER_POINT))
        handicap = lead_for(blitz.settings.armageddon_white_chance)
        return expected_score(lead + handicap)

    def between_equals(self) -> tuple[float, float]:
        abilities = self._abilities
        advantage = 2 * abilities.advantage
        odds = averaged_odds(
            advantage, abilities.sd_between_equals, 2 * abilities.usual_drawishness
        )
        return float(odds[:, 1].mean()), float(advantage.mean())

    def explain(self, game: Game) -> list[str]:
        pair = pairs_of(self._tournament, [game])
        return explain_game(self._abilities, pair, self._meetings.lead(pair.white, pair.black))

    @cached_property
    def _in_blitz(self) -> Abilities:
        return self.at_speed(Speed.BLITZ)._abilities


def _as_factor(points: Floats) -> Floats:
    factor: Floats = np.exp(points * LOGITS_PER_POINT)
    return factor.astype(np.float32)

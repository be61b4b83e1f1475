"""The default model: fitted on real round-robins, and learning from the event as it goes."""

import numpy as np

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.game import Game
from mcdesk.tournament.models.constants import FITTED, TYPICAL_LEVEL, UNRATED_STRENGTH_SD, Constants
from mcdesk.tournament.models.curve import (
    LOGITS_PER_POINT,
    drawishness_for,
    expected_score,
    filled_ratings,
    split_score,
    three_way,
    win_and_draw,
)
from mcdesk.tournament.models.learning import Belief, learn
from mcdesk.tournament.models.model import Matchups, Pairs
from mcdesk.tournament.models.settings import Factor
from mcdesk.tournament.result import SCORE_IN_PLAY
from mcdesk.tournament.tournament import Tournament

# Gauss-Hermite points, which average the odds over a normally distributed lead.
NODES, NODE_WEIGHTS = np.polynomial.hermite_e.hermegauss(11)


class CalibratedModel:
    def __init__(self, tournament: Tournament, constants: Constants = FITTED) -> None:
        players, chosen = tournament.players, tournament.model
        self._constants = constants
        self._on = frozenset(Factor) - chosen.switched_off
        self._draw_rate = chosen.draw_rate
        self._scale = constants.rating_scale * (Factor.RATINGS in self._on)
        self._advantage = (Factor.COLOUR in self._on) * (
            constants.white_advantage if chosen.white_advantage is None else chosen.white_advantage
        )
        self._ratings = filled_ratings([player.rating for player in players])
        self._adjustments = np.array([float(player.adjustment) for player in players])
        self._head_to_head = self._learn_head_to_head(tournament)
        rated = [bool(player.rating) for player in players]
        sds = np.where(rated, constants.strength_sds(self._ratings), UNRATED_STRENGTH_SD)
        self._form = Belief(np.zeros(len(players)), np.diag(sds**2))
        self._habits: Floats = np.zeros(len(players))
        self._event_habit = 0.0

        played = [game for game in tournament.games if game.result in SCORE_IN_PLAY]
        scores = np.array([SCORE_IN_PLAY[game.result] for game in played])
        if played and Factor.FORM in self._on:
            self._form = self._learn_form(Pairs.of(played), scores, sds)
        if played and Factor.DRAW_HABITS in self._on:
            self._learn_draw_habits(Pairs.of(played), scores == 0.5)

        self.is_uncertain = Factor.UNCERTAINTY in self._on
        spread = np.linalg.cholesky(self._form.covariance) * LOGITS_PER_POINT
        self._spread = spread.astype(np.float32)

    def odds(self, pairs: Pairs) -> Floats:
        leads = self._lead(pairs)[:, None] + self._lead_sd(pairs)[:, None] * NODES
        at_nodes = three_way(*win_and_draw(leads, self._drawishness(pairs)[:, None]))
        return np.average(at_nodes, axis=1, weights=NODE_WEIGHTS)

    def matchups(self, pairs: Pairs) -> Matchups:
        ratio = np.exp(self._lead(pairs) * LOGITS_PER_POINT)
        return Matchups(ratio.astype(np.float32), self._drawishness(pairs).astype(np.float32))

    def draw_strengths(self, rng: np.random.Generator, draws: int) -> Floats | None:
        if not self.is_uncertain:
            return None
        shape = (len(self._spread), -(-draws // 2))
        half = self._spread @ rng.standard_normal(shape, dtype=np.float32)
        strengths: Floats = np.exp(np.hstack([half, -half])[:, :draws])
        return strengths

    def split(self, ratio: Floats, drawishness: Floats) -> tuple[Floats, Floats]:
        return split_score(ratio, drawishness)

    def leads(self, ratings: Floats) -> Floats:
        return self._scale * (ratings[:, None] - ratings)

    def fast_odds(self, ratings: Floats, draw_rate: float) -> Floats:
        drawishness = drawishness_for(draw_rate, self._advantage)
        return three_way(*win_and_draw(self.leads(ratings) + self._advantage, drawishness))

    def explain(self, game: Game) -> list[str]:
        pair = Pairs.of([game])
        lines = ["White's lead, in rating points"]
        for factor, lead in self._lead_terms(pair).items():
            lines.append(f"    {factor.label}: {round(lead[0]):+d}")
        if Factor.UNCERTAINTY in self._on:
            lines.append(f"    {Factor.UNCERTAINTY.label}: ±{self._lead_sd(pair)[0]:.0f}")
        base = self._base_drawishness(pair)
        _, (usual, with_habits) = win_and_draw(
            np.array(self._advantage), np.append(base, base + self._habit(pair))
        )
        source = "as you set it" if self._draw_rate is not None else "at this level"
        lines += ["Draws", f"    Between equals, {source}: {usual:.0%}"]
        if Factor.DRAW_HABITS in self._on:
            lines.append(f"    With the draw habits so far: {with_habits:.0%}")
        return [*lines, f"    With the gap between them: {self.odds(pair)[0, 1]:.0%}"]

    def _lead_terms(self, pairs: Pairs) -> dict[Factor, Floats]:
        white, black = pairs.white, pairs.black
        terms = {
            Factor.RATINGS: self._scale * (self._ratings[white] - self._ratings[black]),
            Factor.COLOUR: self._advantage * pairs.colours_known,
            Factor.ADJUSTMENTS: self._adjustments[white] - self._adjustments[black],
            Factor.FORM: self._form.mean[white] - self._form.mean[black],
            Factor.HEAD_TO_HEAD: self._head_to_head[white, black],
        }
        return {factor: term for factor, term in terms.items() if factor in self._on}

    def _lead(self, pairs: Pairs) -> Floats:
        return sum(
            self._lead_terms(pairs).values(), np.zeros(np.broadcast(pairs.white, pairs.black).shape)
        )

    def _lead_sd(self, pairs: Pairs) -> Floats:
        white, black = pairs.white, pairs.black
        spread = self._form.covariance * (Factor.UNCERTAINTY in self._on)
        variance: Floats = spread[white, white] + spread[black, black] - 2 * spread[white, black]
        return variance**0.5

    def _base_drawishness(self, pairs: Pairs) -> Floats:
        if self._draw_rate is not None:
            return np.full(
                np.broadcast(pairs.white, pairs.black).shape,
                drawishness_for(self._draw_rate, self._advantage),
            )
        white, black = pairs.white, pairs.black
        level = (self._ratings[white] + self._ratings[black]) / 2
        by_level = Factor.DRAWS_BY_LEVEL in self._on
        return self._constants.drawishness(np.where(by_level, level, TYPICAL_LEVEL))

    def _habit(self, pairs: Pairs) -> Floats:
        white, black = pairs.white, pairs.black
        return self._habits[white] + self._habits[black] + self._event_habit

    def _drawishness(self, pairs: Pairs) -> Floats:
        white, black = pairs.white, pairs.black
        gap = np.abs(self._ratings[white] - self._ratings[black]) * (Factor.RATINGS in self._on)
        by_gap = self._constants.drawishness_per_400_of_gap * gap / 400
        drawishness: Floats = self._base_drawishness(pairs) + self._habit(pairs) + by_gap
        return drawishness

    def _learn_form(self, played: Pairs, scores: Floats, sds: Floats) -> Belief:
        white, black = played.white, played.black
        lead, each = self._lead(played), np.eye(len(sds)) * LOGITS_PER_POINT
        # Draws make a score vary less than a coin does, so each game tells more.
        expected, (_, draw) = expected_score(lead), win_and_draw(lead, self._drawishness(played))
        weights = 1 / np.maximum(1 - draw / (4 * expected * (1 - expected) + 1e-12), 0.25)
        return learn(each[white] - each[black], lead * LOGITS_PER_POINT, scores, weights, sds)

    def _learn_draw_habits(self, played: Pairs, drawn: Floats) -> None:
        white, black = played.white, played.black
        count = len(self._ratings)
        each = np.eye(count + 1)  # the last correction is the event's
        sds = np.append([self._constants.player_habit_sd] * count, self._constants.event_habit_sd)
        draw = win_and_draw(self._lead(played), self._drawishness(played))[1].clip(1e-3)
        design = each[white] + each[black] + each[count]
        mean = learn(design, np.log(draw / (1 - draw)), drawn, np.ones(len(drawn)), sds).mean
        self._habits = mean[:count]
        self._event_habit = mean[count] if self._draw_rate is None else 0.0

    def _learn_head_to_head(self, tournament: Tournament) -> Floats:
        """Player x opponent: the surplus over what today's ratings expect, heavily shrunk."""
        leads = self.leads(self._ratings)
        surplus, games = np.zeros_like(leads), np.zeros_like(leads)
        for record in tournament.head_to_head:
            pair, count = (
                (record.player, record.opponent),
                record.wins + record.draws + record.losses,
            )
            games[pair] += count
            surplus[pair] += record.wins + record.draws / 2 - count * expected_score(leads[pair])
        # With half the games drawn a score has variance 1/8. A rating point adds `slope` to it.
        slope = LOGITS_PER_POINT / 4
        precision = self._constants.head_to_head_sd**-2 + (games + games.T) * 8 * slope**2
        shift: Floats = 8 * slope * (surplus - surplus.T) / precision
        return shift

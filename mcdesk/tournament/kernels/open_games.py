"""The games that are paired and still open: their odds, and how trials decide them."""

import math
from collections.abc import Sequence

import numpy as np
from propcache import cached_property

from mcdesk.tournament.arrays import Floats, Ints
from mcdesk.tournament.game import Odds
from mcdesk.tournament.kernels.luck import Luck
from mcdesk.tournament.models.choice import is_fixed, odds_of
from mcdesk.tournament.models.model import GameModel, Matchups
from mcdesk.tournament.models.pairs import pairs_of
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.rules import Stage
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games


class OpenGames:
    """Arrays have a row for each game, in playing order. A result is a rung of `ladder`,
    and `units` has what White scores on each.

    The games in `also_drawn` get random numbers though they are decided, so that the others keep
    theirs in a what-if.
    """

    def __init__(
        self, tournament: Tournament, model: GameModel, also_drawn: frozenset[int] = frozenset()
    ) -> None:
        by_index, scoring = open_games(tournament), tournament.rules.scoring
        self.indices, self.games = list(by_index), list(by_index.values())
        self.players, self._latest_round = len(tournament.players), tournament.latest_round
        self.ladder = scoring.ladder
        stages = np.array([tournament.stage_numbers[index] for index in self.indices], int)
        self.units = units_by_stage(tournament, [result.white for result in self.ladder])[stages]
        pairs = pairs_of(tournament, self.games)
        self.white, self.black = pairs.white, pairs.black
        self._model = model
        self._odds: Floats = np.empty((len(stages), 3))
        self._matchups = Matchups(*np.empty((2, len(stages)), np.float32))
        for number, stage in enumerate(stages_of(tournament)):
            rows = np.flatnonzero(stages == number).tolist()
            own = (
                model.at_speed(stage.speed)
                if stage and stage.speed is not tournament.model.speed
                else model
            )
            self._odds[rows] = odds_of([self.games[row] for row in rows], pairs.select(rows), own)
            self._matchups.ratio[rows], self._matchups.drawishness[rows] = own.matchups(
                pairs.select(rows)
            )
        self._armageddon = model.armageddon(pairs)[:, None] if scoring.armageddon else None
        above = chances_above(self._odds[:, :1], self._odds[:, 1:2], self._armageddon)
        edges = np.hstack([np.ones((len(by_index), 1)), *above, np.zeros((len(by_index), 1))])
        self.rung_odds: Floats = (edges[:, :-1] - edges[:, 1:]).clip(0)
        # What the rules allow, whatever the odds: after a draw, only the Armageddon is left.
        self.lowest_rung = np.array([game.result is not None for game in self.games], np.int8)
        self.highest_rung = len(self.ladder) - 1 - self.lowest_rung

        self._fixed = np.flatnonzero([is_fixed(game) for game in self.games])
        drawn = sorted(also_drawn.union(self.indices))
        self._drawn, self._luck_rows = len(drawn), np.searchsorted(drawn, self.indices)
        self._luck_in_place = np.array_equal(self._luck_rows, range(self._drawn))

    @property
    def odds(self) -> dict[int, Odds]:
        return {i: Odds(*row) for i, row in zip(self.indices, self._odds.tolist(), strict=True)}

    @property
    def choices(self) -> list[int]:
        """How many ways each game can still end."""
        counts: list[int] = (self.highest_rung - self.lowest_rung + 1).tolist()
        return counts

    @property
    def upcoming(self) -> int:
        """How many rows make up the next round, with the postponed games before it."""
        rounds = [game.round for game in self.games]
        following = next((n for n in rounds if n and n >= self._latest_round), None)
        return sum(following is None or bool(number and number <= following) for number in rounds)

    @property
    def are_one_round(self) -> bool:
        """Whether there are any, and nobody has two."""
        return 0 < 2 * len(self.games) == len({*self.white.tolist(), *self.black.tolist()})

    def all_rungs(self, rows: list[int]) -> Ints:
        """Row x outcome: every way that these games can go."""
        choices = (self.highest_rung[rows] - self.lowest_rung[rows] + 1).tolist()
        grid = np.indices(choices, dtype=np.int8).reshape(len(choices), math.prod(choices))
        return grid + self.lowest_rung[rows, None]

    def chances(self, rows: list[int], rungs: Ints) -> Floats:
        """Of each column of `rungs`, which has just these rows."""
        chances: Floats = np.take_along_axis(self.rung_odds[rows], rungs, axis=1).prod(axis=0)
        return chances

    def possible_results(self, row: int) -> list[Result]:
        return list(self.ladder[self.lowest_rung[row] : self.highest_rung[row] + 1])

    def gains(self, row: int, player: int) -> Ints:
        """What each of the possible results gives one of the game's players, above their worst."""
        units = self.units[row] if player == self.white[row] else self.units[row, ::-1]
        possible = units[self.lowest_rung[row] : self.highest_rung[row] + 1]
        gains: Ints = possible - possible.min()
        return gains

    @cached_property
    def rows_of(self) -> list[list[int]]:
        """By player, in playing order."""
        rows: list[list[int]] = [[] for _ in range(self.players)]
        for row, game in enumerate(self.games):
            rows[game.white].append(row)
            rows[game.black].append(row)
        return rows

    def results(self, rungs: Ints) -> dict[int, Result]:
        """One trial, keyed by the tournament's game indices."""
        return {i: self.ladder[rung] for i, rung in zip(self.indices, rungs, strict=True)}

    def totals(
        self, settled: Ints, white_units: Floats | Ints, black_units: Floats | Ints
    ) -> Floats:
        """Each player's units, given what either side takes from each game."""
        totals: Floats = settled.astype(float)
        totals += np.bincount(self.white, white_units, self.players)
        totals += np.bincount(self.black, black_units, self.players)
        return totals

    def totals_after(self, settled: Ints, white_rungs: Ints, black_rungs: Ints) -> Floats:
        """Each side has its own rung, from its own worst."""
        rows = np.arange(len(self.games))
        return self.totals(settled, self.units[rows, white_rungs], self.units[rows, black_rungs])

    def expected_totals(self, settled: Ints) -> Floats:
        odds = self.rung_odds
        return self.totals(
            settled, (odds * self.units).sum(axis=1), (odds * self.units[:, ::-1]).sum(axis=1)
        )

    def draw_luck(self, rng: np.random.Generator, trials: int, sharing: int = 1) -> Luck:
        luck = Luck.draw(rng, self._drawn, trials, sharing)
        return luck if self._luck_in_place else luck.of_rows(self._luck_rows)

    def decide(self, luck: Luck, strengths: Floats | None) -> Ints:
        """The rungs, games x trials. Trials take the columns of `strengths` in turn."""
        win, draw = self._odds[:, :1], self._odds[:, 1:2]
        if strengths is not None:
            set_win, set_draw = win[self._fixed], draw[self._fixed]
            ratio, drawishness = self._matchups
            ratios = strengths.take(self.white, axis=0)
            ratios /= strengths.take(self.black, axis=0)
            ratios *= ratio[:, None]
            win, draw = self._model.split(ratios, drawishness[:, None])
            win[self._fixed], draw[self._fixed] = set_win, set_draw
        lowest, *others = chances_above(win, draw, self._armageddon)
        rungs: Ints = luck.happens(lowest).view(np.int8)
        for chance in others:
            rungs += luck.happens(chance).view(np.int8)
        for row in self._fixed:
            # A threshold stops a step short of certainty, but what is impossible must not occur.
            rungs[row] = rungs[row].clip(np.flatnonzero(self.rung_odds[row] > 1e-9)[0])
        return rungs


def stages_of(tournament: Tournament) -> tuple[Stage | None, ...]:
    """An event without stages has one, which is None."""
    return tournament.stages or (None,)


def units_by_stage(tournament: Tournament, outcomes: Sequence[Outcome]) -> Ints:
    """Stage x outcome."""
    rules = tournament.rules
    return np.array(
        [[rules.units_in(stage, each) for each in outcomes] for stage in stages_of(tournament)]
    )


def chances_above(win: Floats, draw: Floats, armageddon: Floats | None) -> list[Floats]:
    """For each rung but the top one, the chance that White does better."""
    if armageddon is None:
        return [win + draw, win]
    return [win + draw, win + draw * armageddon.astype(draw.dtype), win]

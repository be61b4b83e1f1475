"""What is left to play, and the odds of each way it can go."""

import numpy as np

from mcdesk.tournament.arrays import Floats, Ints
from mcdesk.tournament.models.choice import armageddon_odds, model_for, odds_of
from mcdesk.tournament.play_off.stages import stages_for
from mcdesk.tournament.ranking.ledger import Ledger
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games


class Prospects:
    """Arrays have a row for each open game, in playing order. Never changed once built."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.ledger = ledger = Ledger(tournament, list(open_games(tournament)))
        self.model = model_for(tournament)
        self.stages = stages_for(tournament, self.model)
        self.white = np.array([game.white for game in ledger.games], int)
        self.black = np.array([game.black for game in ledger.games], int)
        self.odds = odds_of(ledger.games, self.model)
        self._armageddon = armageddon_odds(tournament, self.model)[self.white, self.black]

        above = self.chances_above(self.odds[:, :1], self.odds[:, 1:2])
        edges = np.hstack([np.ones((len(self.odds), 1)), *above, np.zeros((len(self.odds), 1))])
        self.rung_odds: Floats = (edges[:, :-1] - edges[:, 1:]).clip(0)
        # What the rules allow, whatever the odds: after a draw, only the Armageddon is left.
        self.lowest_rung = np.array([game.result is not None for game in ledger.games], np.int8)
        self.highest_rung = len(ledger.ladder) - 1 - self.lowest_rung

    def chances_above(self, win: Floats, draw: Floats) -> list[Floats]:
        """For each rung but the top one, the chance that White does better. Games x draws."""
        if not self.ledger.rules.scoring.armageddon:
            return [win + draw, win]
        return [win + draw, win + draw * self._armageddon.astype(draw.dtype)[:, None], win]

    def expected_units(self) -> Floats:
        units = np.array(self.ledger.rung_units)
        return self.totals(self.rung_odds @ units, self.rung_odds @ units[::-1])

    def totals(self, white_units: Floats | Ints, black_units: Floats | Ints) -> Floats:
        """Each player's final units, given what either side takes from each open game."""
        players = self.ledger.players
        totals: Floats = self.ledger.settled_units.astype(float)
        totals += np.bincount(self.white, white_units, players)
        totals += np.bincount(self.black, black_units, players)
        return totals

    def results(self, rungs: Ints) -> dict[int, Result]:
        """One trial, keyed by the tournament's game indices."""
        ledger = self.ledger
        return {i: ledger.ladder[rung] for i, rung in zip(ledger.open_games, rungs, strict=True)}

    @property
    def upcoming(self) -> int:
        """How many rows make up the next round, with the postponed games before it."""
        rounds = [game.round for game in self.ledger.games]
        latest = self.tournament.latest_round
        following = next((number for number in rounds if number and number >= latest), None)
        count = sum(following is None or bool(number and number <= following) for number in rounds)
        return min(count, MOST_UPCOMING)


MOST_UPCOMING = 64  # each costs a pass over the trials

"""Who can no longer win, proven on points alone. A sample without wins proves nothing."""

from typing import NamedTuple

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.kernels.open_games import OpenGames

SOLVER_SECONDS = 2.0  # after that the question stays open
INFEASIBLE = 2  # scipy.optimize.milp's status


class PlaceBounds(NamedTuple):
    """By player, from 0: what is proven without a search."""

    best: Ints
    worst: Ints
    worst_rank: Ints  # where those who are sure to stay tied share their first place


class PointsRace:
    """`least` and `most` are each player's units from everything but the open games."""

    def __init__(self, games: OpenGames, least: Ints, most: Ints) -> None:
        self.games, self._least, self._most = games, least, most
        worst, best = games.lowest_rung, games.highest_rung
        self.floor = games.totals_after(least, worst, worst)
        self.ceiling = games.totals_after(most, best, best)
        self._unbeaten = games.totals_after(least, best, best).max()

    def unpaired_span(self, player: int) -> int:
        """How much the rounds that are not yet paired can still move their score."""
        return int(self._most[player] - self._least[player])

    @property
    def plainly_out(self) -> Flags:
        """Those who cannot reach what another player is already sure of."""
        out: Flags = self.ceiling < self.floor.max()
        return out

    def place_bounds(self, annulled: Flags | bool = False) -> PlaceBounds:
        floor, ceiling = (np.where(annulled, -np.inf, each) for each in (self.floor, self.ceiling))
        best = len(floor) - np.searchsorted(np.sort(floor), ceiling, "right")
        worst = len(floor) - 1 - np.searchsorted(np.sort(ceiling), floor)
        return PlaceBounds(best, worst, worst)

    def is_out(self, player: int) -> bool:
        """Whether someone ends with more points however the rivals share theirs out."""
        if self.ceiling[player] >= self._unbeaten or self._easily_reaches_first(player):
            return False
        return self._solve(player, 0, np.zeros_like(self.games.rung_odds))[0] == INFEASIBLE

    def likeliest_finish(self, player: int, margin_units: int) -> Ints | None:
        """The rungs of a likely way to end this far ahead of everyone, if one is found."""
        return self._solve(player, margin_units, -np.log(self.games.rung_odds + 1e-9))[1]

    def _start(self, player: int) -> Ints:
        """Everything else goes the player's way."""
        return np.where(np.arange(len(self._least)) == player, self._most, self._least)

    def _easily_reaches_first(self, player: int) -> bool:
        """Spares the solver most cases: the player wins out, the rest draw, then leaders lose."""
        games, top = self.games, len(self.games.ladder) - 1
        white, black = games.white, games.black
        lowest, highest = games.lowest_rung, games.highest_rung
        rungs = np.where(white == player, highest, np.where(black == player, lowest, 1))
        totals = games.totals_after(self._start(player), rungs, top - rungs)
        for leader in np.flatnonzero(totals > totals[player]).tolist():
            for row in np.flatnonzero((white == leader) | (black == leader)).tolist():
                if totals[leader] <= totals[player]:
                    break
                pair, old, units = [white[row], black[row]], rungs[row], games.units[row]
                new = lowest[row] if white[row] == leader else highest[row]
                after = totals[pair] + [units[new] - units[old], units[~new] - units[~old]]
                if after[int(white[row] == leader)] <= totals[player]:
                    rungs[row], totals[pair] = new, after
        return bool(totals[player] == totals.max())

    def _solve(self, player: int, margin: int, costs: Floats) -> tuple[int, Ints | None]:
        """An integer programme with a 0 or 1 for each rung of each open game."""
        from scipy.optimize import Bounds, LinearConstraint, milp
        from scipy.sparse import csr_array

        checkpoint()
        games, start = self.games, self._start(player)
        game, rung = np.indices(costs.shape).reshape(2, -1)
        column = np.arange(costs.size)
        shape = (games.players, costs.size)
        gains = csr_array((games.units.ravel(), (games.white[game], column)), shape)
        gains += csr_array((games.units[:, ::-1].ravel(), (games.black[game], column)), shape)
        rivals = np.flatnonzero(np.arange(games.players) != player)
        lead_now = start[player] - start[rivals]
        allowed = (games.lowest_rung[game] <= rung) & (rung <= games.highest_rung[game])
        solution = milp(
            costs.ravel(),
            integrality=1,
            bounds=Bounds(0, allowed),
            constraints=[
                LinearConstraint(csr_array((np.ones(costs.size), (game, column))), 1, 1),
                LinearConstraint(gains[[player] * len(rivals)] - gains[rivals], margin - lead_now),
            ],
            options={"time_limit": SOLVER_SECONDS, "mip_rel_gap": 0.01},
        )
        found = None if solution.x is None else solution.x.reshape(costs.shape).argmax(axis=1)
        return solution.status, found

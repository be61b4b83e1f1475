"""Who can no longer win, proven on points alone. A sample without wins proves nothing."""

from enum import Enum

import numpy as np

from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.forecast.prospects import Prospects

SOLVER_SECONDS = 2.0  # after that the question stays open
INFEASIBLE = 2  # scipy.optimize.milp's status


class Status(Enum):
    OPEN = "open"
    CLINCHED = "clinched"
    ELIMINATED = "eliminated"


def statuses(eliminated: Flags) -> list[Status]:
    others = Status.CLINCHED if np.count_nonzero(~eliminated) == 1 else Status.OPEN
    return [Status.ELIMINATED if out else others for out in eliminated]


def plainly_eliminated(prospects: Prospects) -> Flags:
    """Those who cannot reach what another player is already sure of."""
    units = np.array(prospects.ledger.rung_units)
    least = prospects.totals(units[prospects.lowest_rung], units[prospects.lowest_rung])
    most = prospects.totals(units[prospects.highest_rung], units[prospects.highest_rung])
    out: Flags = (most < least.max()) | prospects.ledger.annulled
    return out


def is_eliminated(prospects: Prospects, player: int) -> bool:
    """Whether someone ends with more points however the rivals share theirs out."""
    if _easily_reaches_first(prospects, player):
        return False
    return _solve(prospects, player, 0, np.zeros_like(prospects.rung_odds))[0] == INFEASIBLE


def likeliest_finish(prospects: Prospects, player: int, margin_units: int) -> Ints | None:
    """The rungs of a likely way to end this far ahead of everyone, if one is found."""
    return _solve(prospects, player, margin_units, -np.log(prospects.rung_odds + 1e-9))[1]


def _easily_reaches_first(prospects: Prospects, player: int) -> bool:
    """Spares the solver most cases: the player wins out, the rest draw, then leaders lose some."""
    units = prospects.ledger.rung_units
    white, black = prospects.white, prospects.black
    lowest, highest = prospects.lowest_rung, prospects.highest_rung
    rungs = np.where(white == player, highest, np.where(black == player, lowest, 1))
    totals = prospects.totals(np.take(units, rungs), np.take(units[::-1], rungs))
    for leader in np.flatnonzero(totals > totals[player]).tolist():
        for row in np.flatnonzero((white == leader) | (black == leader)).tolist():
            if totals[leader] <= totals[player]:
                break
            pair, old = [white[row], black[row]], rungs[row]
            new = lowest[row] if white[row] == leader else highest[row]
            after = totals[pair] + [units[new] - units[old], units[~new] - units[~old]]
            if after[int(white[row] == leader)] <= totals[player]:
                rungs[row], totals[pair] = new, after
    return bool(totals[player] == totals.max())


def _solve(
    prospects: Prospects, player: int, margin: int, costs: Floats
) -> tuple[int, Ints | None]:
    """An integer programme with a 0 or 1 for each rung of each open game."""
    from scipy.optimize import Bounds, LinearConstraint, milp
    from scipy.sparse import csr_array

    ledger = prospects.ledger
    games, ladder = costs.shape
    game, rung = np.indices(costs.shape).reshape(2, -1)
    column, units = np.arange(costs.size), np.array(ledger.rung_units)
    shape = (ledger.players, costs.size)
    gains = csr_array((units[rung], (prospects.white[game], column)), shape)
    gains += csr_array((units[::-1][rung], (prospects.black[game], column)), shape)
    rivals = np.flatnonzero(np.arange(ledger.players) != player)
    lead_now = ledger.settled_units[player] - ledger.settled_units[rivals]
    allowed = (prospects.lowest_rung[game] <= rung) & (rung <= prospects.highest_rung[game])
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
    found = None if solution.x is None else solution.x.reshape(games, ladder).argmax(axis=1)
    return solution.status, found

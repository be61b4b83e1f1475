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
    rungs = _winning_out(prospects, player, np.ones_like(prospects.lowest_rung))
    units = np.array(prospects.ledger.rung_units)
    totals = prospects.totals(units[rungs], units[::-1][rungs])
    if totals[player] == totals.max():  # draws elsewhere are enough, so spare the solver
        return False
    return _solve(prospects, player, 0, np.zeros_like(prospects.rung_odds))[0] == INFEASIBLE


def likeliest_finish(prospects: Prospects, player: int, margin_units: int) -> Ints | None:
    """The rungs of a likely way to end this far ahead of everyone, if one is found."""
    return _solve(prospects, player, margin_units, -np.log(prospects.rung_odds + 1e-9))[1]


def _winning_out(prospects: Prospects, player: int, rungs: Ints) -> Ints:
    as_black = np.where(prospects.black == player, prospects.lowest_rung, rungs)
    return np.where(prospects.white == player, prospects.highest_rung, as_black)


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

"""A way to win a Swiss, with just the games that matter."""

import numpy as np

from mcdesk.tournament.arrays import Ints
from mcdesk.tournament.kernels.kernel import Finish, LastRound, Margin, WinningTrial
from mcdesk.tournament.kernels.open_games import OpenGames
from mcdesk.tournament.result import Result


def proven_finish(games: OpenGames, settled: Ints, player: int, cases: LastRound) -> Finish:
    """The likeliest case in which the player is first alone, or else in which they may be."""
    rows, first, alone = cases.rows, cases.first[player], cases.sharers == 1
    wanted = next(cells for cells in (first & alone, first & cases.settled, first) if cells.any())
    every = games.all_rungs(rows)
    best = int(np.where(wanted.ravel(), games.chances(rows, every), -1).argmax())
    case = np.unravel_index(best, wanted.shape)
    rungs = games.lowest_rung.copy()
    rungs[rows] = every[:, best]

    region: list[slice] = [slice(at, at + 1) for at in case]
    matter = []
    for axis, row in enumerate(rows):
        freed = [*region[:axis], slice(None), *region[axis + 1 :]]
        if player not in (games.white[row], games.black[row]) and wanted[tuple(freed)].all():
            region = freed
        else:
            matter.append(row)
    reach = _best_totals(games, settled, rungs, matter)
    rivals = [p for p, flags in cases.first.items() if p != player and flags[case]]
    if rivals:
        margin = Margin.DECIDER if cases.settled[case] else Margin.LEVEL
    else:
        is_shared = np.count_nonzero(reach >= reach[player]) > 1
        margin = Margin.TIE_BREAK if is_shared else Margin.OUTRIGHT
    return Finish(_results(games, rungs, matter), int(reach[player]), margin, rivals)


def seen_finish(games: OpenGames, settled: Ints, player: int, seen: WinningTrial) -> Finish:
    """From a trial that they won: their own games, and those of anyone whom a win lets catch up."""
    rows = list(range(len(games.games)))
    so_far = _best_totals(games, settled, seen.rungs, rows)
    reach = seen.units + _best_totals(games, settled, seen.rungs, []) - so_far
    own = int(seen.units[player])
    matter = np.flatnonzero((reach[games.white] >= own) | (reach[games.black] >= own)).tolist()
    rivals = [rival for rival in np.flatnonzero(seen.units == own).tolist() if rival != player]
    margin = Margin.LEVEL if rivals else Margin.OUTRIGHT
    results = _results(games, seen.rungs, matter)
    return Finish(results, own, margin, rivals, own - int(so_far[player]))


def _best_totals(games: OpenGames, settled: Ints, rungs: Ints, given: list[int]) -> Ints:
    """With these rows as in `rungs`, and every other open game won by both its players."""
    white, black = games.highest_rung.copy(), games.highest_rung.copy()
    white[given], black[given] = rungs[given], len(games.ladder) - 1 - rungs[given]
    return games.totals_after(settled, white, black).astype(int)


def _results(games: OpenGames, rungs: Ints, rows: list[int]) -> dict[int, Result]:
    return {games.indices[row]: games.ladder[rungs[row]] for row in rows}

"""Says which outcomes of a few games are meant, as a short list of alternatives."""

import numpy as np

from mcdesk.tournament.arrays import Flags

# For each game, the rungs it may end on. All the games must hold at once.
Clause = tuple[tuple[int, ...], ...]

MOST_SEEDS = 27


def alternatives(chosen: Flags, most: int) -> list[Clause] | None:
    """Clauses that together cover just the chosen cells; None if that takes over `most`.

    `chosen` has an axis for each game. Clauses grow from a few cells, and the widest is kept.
    """
    clauses: list[Clause] = []
    uncovered = chosen.copy()
    while uncovered.any():
        if len(clauses) == most:
            return None
        cells = np.argwhere(uncovered)
        seeds = cells[:: -(-len(cells) // MOST_SEEDS)].tolist()
        clause = max(
            (_grow(chosen, cell) for cell in seeds), key=lambda c: uncovered[np.ix_(*c)].sum()
        )
        uncovered[np.ix_(*clause)] = False
        clauses.append(clause)
    return clauses


def _grow(chosen: Flags, cell: list[int]) -> Clause:
    allowed: list[tuple[int, ...]] = [(rung,) for rung in cell]

    def holds(axis: int, rungs: tuple[int, ...]) -> bool:
        return bool(chosen[np.ix_(*allowed[:axis], rungs, *allowed[axis + 1 :])].all())

    # Games that do not matter are freed first, since those drop out of the sentence.
    for axis, size in enumerate(chosen.shape):
        if holds(axis, tuple(range(size))):
            allowed[axis] = tuple(range(size))
    for axis, size in enumerate(chosen.shape):
        allowed[axis] = tuple(rung for rung in range(size) if holds(axis, (rung,)))
    return tuple(allowed)

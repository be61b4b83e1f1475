"""Which results of a few games are meant, as a short list of alternatives."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags
from mcdesk.tournament.game import Game
from mcdesk.tournament.kernels.open_games import OpenGames
from mcdesk.tournament.result import Result

MOST_ALTERNATIVES, MOST_CLAUSES = 3, 4  # what a reader can follow in one sentence
MOST_SEEDS = 27
MOST_GAMES_SEARCHED = 8  # for one way, when the whole condition is too long

# For each axis, the places along it. All the axes must hold at once.
Box = tuple[tuple[int, ...], ...]


class Clause(NamedTuple):
    """The game ends in one of the results that are `meant`."""

    game: Game
    meant: tuple[Result, ...]
    possible: tuple[Result, ...]


class Condition(NamedTuple):
    """All the clauses of any one alternative hold; or, for an exception, of none."""

    alternatives: tuple[tuple[Clause, ...], ...]
    is_exception: bool = False

    @property
    def clauses(self) -> int:
        return sum(map(len, self.alternatives))


ALWAYS = Condition(((),))


def clause(games: OpenGames, row: int, choices: Sequence[int]) -> Clause:
    possible = tuple(games.possible_results(row))
    return Clause(games.games[row], tuple(possible[at] for at in choices), possible)


def condition_for(games: OpenGames, rows: Sequence[int], chosen: Flags) -> Condition | None:
    """The shortest for just the chosen cells, which have an axis a row. None if all are long."""
    if chosen.all():
        return ALWAYS
    rows, chosen = _what_matters(rows, chosen)

    def effort(option: Condition) -> tuple[int, int, int]:
        results = sum(len(one.meant) for each in option.alternatives for one in each)
        return len(option.alternatives), results, option.is_exception

    options = [
        Condition(tuple(_clauses(games, rows, box) for box in boxes), is_exception)
        for is_exception, cells in ((False, chosen), (True, ~chosen))
        if len(rows) <= MOST_CLAUSES and (boxes := alternatives(cells, MOST_ALTERNATIVES))
    ]
    return min((each for each in options if each.clauses <= MOST_CLAUSES), key=effort, default=None)


def one_way(games: OpenGames, rows: Sequence[int], chosen: Flags) -> Condition | None:
    """The likeliest results of one game, or else of two, that lead to chosen cells only."""
    rows, chosen = _what_matters(rows, chosen)
    axes = range(len(rows) if len(rows) <= MOST_GAMES_SEARCHED else 0)
    for count in (1, 2):
        ways: dict[tuple[Clause, ...], float] = {}
        for named in combinations(axes, count):
            own = [rows[axis] for axis in named]
            sure = np.asarray(chosen.all(axis=tuple(a for a in axes if a not in named)))
            chances = games.chances(own, games.all_rungs(own)).reshape(sure.shape)
            for box in (_grow(sure, cell) for cell in np.argwhere(sure).tolist()):
                ways[_clauses(games, own, box)] = chances[np.ix_(*box)].sum()
        if ways:
            return Condition((max(ways, key=ways.__getitem__),))
    return None


def _what_matters(rows: Sequence[int], chosen: Flags) -> tuple[list[int], Flags]:
    checkpoint()
    matter = [a for a in range(chosen.ndim) if (chosen != chosen.take([0], a)).any()]
    kept = tuple(slice(None) if a in matter else 0 for a in range(chosen.ndim))
    return [rows[axis] for axis in matter], chosen[kept]


def _clauses(games: OpenGames, rows: Sequence[int], box: Box) -> tuple[Clause, ...]:
    each = (clause(games, row, choices) for row, choices in zip(rows, box, strict=True))
    return tuple(one for one in each if one.meant != one.possible)


def alternatives(chosen: Flags, most: int) -> list[Box] | None:
    """Boxes that together cover just the chosen cells; None if that takes over `most`.

    They grow from a few cells, and the widest is kept.
    """
    found: list[Box] = []
    uncovered = chosen.copy()
    while uncovered.any():
        if len(found) == most:
            return None
        cells = np.argwhere(uncovered)
        seeds = cells[:: -(-len(cells) // MOST_SEEDS)].tolist()
        box = max(
            (_grow(chosen, cell) for cell in seeds), key=lambda b: uncovered[np.ix_(*b)].sum()
        )
        uncovered[np.ix_(*box)] = False
        found.append(box)
    return found


def _grow(chosen: Flags, cell: list[int]) -> Box:
    checkpoint()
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

"""Says which outcomes of a few games are meant, as a short list of alternatives in words."""

import numpy as np

from mcdesk.tournament.arrays import Flags
from mcdesk.tournament.result import Outcome
from mcdesk.wording import phrase, say

# For each game, the rungs it may end on. All the games must hold at once.
Condition = tuple[tuple[int, ...], ...]

MOST_SEEDS = 27

_W, _D, _L = Outcome.WIN, Outcome.DRAW, Outcome.LOSS
_AW, _AL = Outcome.ARMAGEDDON_WIN, Outcome.ARMAGEDDON_LOSS
# From best to worst.
_USUAL = {
    (_W,): phrase("{name} wins"),
    (_D,): phrase("{name} draws"),
    (_L,): phrase("{name} loses"),
    (_W, _D): phrase("{name} wins or draws"),
    (_W, _L): phrase("{name} wins or loses"),
    (_D, _L): phrase("{name} draws or loses"),
}
_WITH_ARMAGEDDON = {
    (_W,): phrase("{name} wins in classical"),
    (_AW,): phrase("{name} wins in Armageddon"),
    (_AL,): phrase("{name} loses in Armageddon"),
    (_L,): phrase("{name} loses in classical"),
    (_W, _AW): phrase("{name} wins in classical or Armageddon"),
    (_W, _AL): phrase("{name} wins or loses in Armageddon"),
    (_W, _L): phrase("{name} wins or loses in classical"),
    (_AW, _AL): phrase("{name} draws"),
    (_AW, _L): phrase("{name} wins in Armageddon or loses in classical"),
    (_AL, _L): phrase("{name} loses in classical or Armageddon"),
    (_W, _AW, _AL): phrase("{name} wins, wins in Armageddon or loses in Armageddon"),
    (_W, _AW, _L): phrase("{name} wins, wins in Armageddon or loses in classical"),
    (_W, _AL, _L): phrase("{name} wins, loses in Armageddon or loses in classical"),
    (_AW, _AL, _L): phrase("{name} wins in Armageddon, loses in Armageddon or loses in classical"),
}
_DENIALS = {
    (_D, _L): phrase("{name} does not win"),
    (_W, _D): phrase("{name} does not lose"),
    (_AW, _AL, _L): phrase("{name} does not win in classical"),
    (_W, _AW, _AL): phrase("{name} does not lose in classical"),
}


def in_words(name: str, meant: list[Outcome], possible: list[Outcome], *, negative: bool) -> str:
    """`negative` is for after "unless", where "does not lose" would be a double negative."""
    phrases = _USUAL if _D in possible else _WITH_ARMAGEDDON
    key = tuple(outcome for outcome in (_W, _AW, _D, _AL, _L) if outcome in meant)
    return say((phrases if negative else phrases | _DENIALS)[key], name=name)


def alternatives(chosen: Flags, most: int) -> list[Condition] | None:
    """Conditions that together cover just the chosen cells; None if that takes over `most`.

    `chosen` has an axis for each game. Conditions grow from a few cells, and the widest is kept.
    """
    found: list[Condition] = []
    uncovered = chosen.copy()
    while uncovered.any():
        if len(found) == most:
            return None
        cells = np.argwhere(uncovered)
        seeds = cells[:: -(-len(cells) // MOST_SEEDS)].tolist()
        condition = max(
            (_grow(chosen, cell) for cell in seeds), key=lambda c: uncovered[np.ix_(*c)].sum()
        )
        uncovered[np.ix_(*condition)] = False
        found.append(condition)
    return found


def _grow(chosen: Flags, cell: list[int]) -> Condition:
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

"""Cards passing through a series of poses, each card on its own schedule."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from mcdesk.gui.shuffle.deck.layout import DEPTH, Pose, X, Y

Times = float | NDArray[np.float64]  # from 0 to 1; one for all cards, or one for each


@dataclass
class Motion:
    start: Pose
    _changes: list[tuple[Pose, Times, Times, float]] = field(default_factory=list)

    @property
    def end(self) -> Pose:
        return sum((change for change, *_ in self._changes), self.start.copy())

    def to(self, pose: Pose, begin: Times, finish: Times, swirl: float = 0) -> Self:
        """Changes may overlap in time, and then blend. `swirl` bends each path into an arc."""
        self._changes.append((pose - self.end, begin, finish, swirl))
        return self

    def restack(self, depths: Pose, moment: Times) -> Self:
        """Changes which card covers which, all at once: best done while they are apart."""
        pose = self.end
        pose[DEPTH] = depths
        return self.to(pose, moment - 1e-6, moment)

    def at(self, time: float) -> Pose:
        pose = self.start.copy()
        for change, begin, finish, swirl in self._changes:
            linear = np.clip((time - begin) / (finish - begin), 0, 1)
            eased = linear * linear * (3 - 2 * linear)
            pose += eased * change
            if swirl:
                bend = swirl * 4 * eased * (1 - eased)
                pose[X] -= bend * change[Y]
                pose[Y] += bend * change[X]
        return pose

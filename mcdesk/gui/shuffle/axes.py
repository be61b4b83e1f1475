"""Ticks for the axes of this tab's charts."""

import itertools

from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.wording import number

PERCENT_STEPS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5)


def whole_ticks(plot: Plot, side: str, span: float, most: int = 8) -> None:
    """For an axis that counts, where pyqtgraph would also mark 0.5 and 1.5."""
    steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    step = next(step for step in steps if span <= most * step)
    axis = plot.plotItem.getAxis(side)
    if axis.tickSpacing(0, span, 100) != [(step, 0)]:  # or it would be drawn anew on every frame
        axis.setTickSpacing(levels=[(step, 0)])


def percent_ticks(plot: Plot, top: float) -> None:
    """For the left axis of a chart of chances."""
    step = next(step for step in PERCENT_STEPS if top < 4.6 * step)
    marks = [step * count for count in range(5) if step * count <= 1]
    labels = [(mark, number(100 * mark, "g") + "%") for mark in marks]
    plot.plotItem.getAxis("left").setTicks([labels])


def distance_ticks(plot: Plot) -> None:
    plot.plotItem.getAxis("left").setTicks([[(y, number(y, "g")) for y in (0, 0.5, 1)]])

"""The timeline as plain shapes, so that HTML and PDF draw the same picture."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mcdesk.formats.palette import ON_LIGHT
from mcdesk.formats.report.chances_by_round import PlayerLine, round_label
from mcdesk.formats.report.colours import MUTED, OTHERS, RULE
from mcdesk.tournament.forecast.forecast import Status
from mcdesk.tournament.forecast.timeline import Point
from mcdesk.wording import number

# In points, from the top left.
WIDTH, HEIGHT = 515, 150
LEFT, RIGHT, TOP, BOTTOM = 26, 398, 6, 135
TEXT_SIZE, LINE_HEIGHT = 7.5, 9.5
MOST_ROUND_LABELS = 20


class Stroke(NamedTuple):
    points: list[tuple[float, float]]
    colour: str
    width: float


class ChartText(NamedTuple):
    x: float
    y: float  # of the baseline
    text: str
    colour: str = MUTED
    anchor: str = "start"


Shape = Stroke | ChartText


def ink(line: PlayerLine) -> str:
    return OTHERS if line.colour is None else ON_LIGHT[line.colour]


def timeline_shapes(timeline: Sequence[Point], lines: Sequence[PlayerLine]) -> list[Shape]:
    """None before the first result, when there is no line to draw."""
    if len(timeline) < 2:
        return []
    highest = max(max(point.win) for point in timeline)
    step = next(step for step in (0.01, 0.02, 0.05, 0.1, 0.25) if highest <= 5 * step)
    steps, latest = math.ceil(highest / step), timeline[-1]

    def at(after: int, chance: float) -> tuple[float, float]:
        x = LEFT + (RIGHT - LEFT) * after / latest.round
        return x, BOTTOM - (BOTTOM - TOP) * chance / (steps * step)

    shapes: list[Shape] = []
    for chance in (step * index for index in range(steps + 1)):
        y = at(0, chance)[1]
        shapes.append(Stroke([(LEFT, y), (RIGHT, y)], RULE, 0.5))
        shapes.append(ChartText(LEFT - 4, y + 2.5, number(chance, ".0%"), anchor="end"))
    for after in range(0, latest.round + 1, math.ceil(latest.round / MOST_ROUND_LABELS)):
        shapes.append(ChartText(at(after, 0)[0], HEIGHT - 3, round_label(after), anchor="middle"))
    named = [line for line in lines if line.label]
    for line in [line for line in lines if not line.label] + named[::-1]:
        points = [at(p.round, chance) for p, chance in zip(timeline, line.chances, strict=True)]
        shapes.append(Stroke(points, ink(line), 1.6 if line.label else 0.6))
        if line.proof and line.label:
            shapes += _proof_mark(line.proof[1], *points[line.proof[0]], ink(line))
    ends = _spread([at(latest.round, line.chances[-1])[1] for line in named])
    for line, y in zip(named, ends, strict=True):
        shapes.append(ChartText(RIGHT + 7, y + 2.5, line.label, ink(line)))
    return shapes


def _proof_mark(status: Status, x: float, y: float, colour: str) -> Iterator[Stroke]:
    if status is Status.ELIMINATED:
        for lean in (-2.5, 2.5):
            yield Stroke([(x - 2.5, y - lean), (x + 2.5, y + lean)], colour, 1.1)
    else:
        yield Stroke([(x - 2, y), (x, y - 2), (x + 2, y), (x, y + 2), (x - 2, y)], colour, 3)


def _spread(heights: list[float]) -> list[float]:
    """Keeps labels a line apart and above the axis. They come from the top down."""
    spread, free = [], -math.inf
    for index, height in enumerate(heights):
        lowest = BOTTOM - LINE_HEIGHT * (len(heights) - 1 - index)
        spread.append(min(max(height, free), lowest))
        free = spread[-1] + LINE_HEIGHT
    return spread

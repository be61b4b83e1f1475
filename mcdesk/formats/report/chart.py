"""The timeline as plain shapes, so that HTML and PDF draw the same picture."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mcdesk.formats.report.colours import CONTENDERS, MUTED, OTHERS, RULE
from mcdesk.tournament.forecast.proofs import Status
from mcdesk.tournament.forecast.timeline import Point
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.wording import percent

# In points, from the top left.
WIDTH, HEIGHT = 515, 150
LEFT, RIGHT, TOP, BOTTOM = 26, 398, 6, 135
TEXT_SIZE, LINE_HEIGHT = 7.5, 9.5
LONGEST_LABEL = 17
MOST_ROUND_LABELS = 20


class Line(NamedTuple):
    points: list[tuple[float, float]]
    colour: str
    width: float


class Label(NamedTuple):
    x: float
    y: float  # of the baseline
    text: str
    colour: str = MUTED
    anchor: str = "start"


Shape = Line | Label


def contender_colours(briefing: Briefing) -> dict[int, str]:
    """Today's three favourites, and then those whose chance was once highest."""
    order = briefing.forecast.order

    def peak(player: int) -> float:
        return max((point.win[player] for point in briefing.timeline), default=0)

    favourites = [player for player in order[:3] if briefing.forecast.win[player]]
    others = sorted((p for p in order if p not in favourites), key=peak, reverse=True)
    return dict(zip(favourites + others, CONTENDERS, strict=False))


def timeline_shapes(briefing: Briefing, colours: Mapping[int, str]) -> list[Shape]:
    """None before the first result, when there is no line to draw."""
    timeline, names = briefing.timeline, briefing.forecast.tournament.short_names
    if len(timeline) < 2:
        return []
    highest = max(max(point.win) for point in timeline)
    step = next(step for step in (0.01, 0.02, 0.05, 0.1, 0.25) if highest <= 5 * step)
    steps, latest = math.ceil(highest / step), timeline[-1]

    def at(number: int, chance: float) -> tuple[float, float]:
        x = LEFT + (RIGHT - LEFT) * number / latest.round
        return x, BOTTOM - (BOTTOM - TOP) * chance / (steps * step)

    shapes: list[Shape] = []
    for chance in (step * index for index in range(steps + 1)):
        y = at(0, chance)[1]
        shapes.append(Line([(LEFT, y), (RIGHT, y)], RULE, 0.5))
        shapes.append(Label(LEFT - 4, y + 2.5, f"{chance:.0%}", anchor="end"))
    for number in range(0, latest.round + 1, math.ceil(latest.round / MOST_ROUND_LABELS)):
        shapes.append(Label(at(number, 0)[0], HEIGHT - 3, str(number or "Start"), anchor="middle"))
    for player in [p for p in range(len(names)) if p not in colours] + [*colours][::-1]:
        colour, points = colours.get(player, OTHERS), [at(p.round, p.win[player]) for p in timeline]
        shapes.append(Line(points, colour, 1.6 if player in colours else 0.6))
        for point, spot in zip(timeline, points, strict=True):
            if point.statuses[player] is not Status.OPEN:
                shapes += _proof_mark(point.statuses[player], *spot, colour)
                break
    labelled = sorted(colours, key=lambda player: -latest.win[player])
    ends = [at(latest.round, latest.win[player])[1] for player in labelled]
    for player, y in zip(labelled, _spread(ends), strict=True):
        shapes.append(Label(RIGHT + 7, y + 2.5, _end_label(names, latest, player), colours[player]))
    return shapes


def _proof_mark(status: Status, x: float, y: float, colour: str) -> Iterator[Line]:
    if status is Status.ELIMINATED:
        for lean in (-2.5, 2.5):
            yield Line([(x - 2.5, y - lean), (x + 2.5, y + lean)], colour, 1.1)
    else:
        yield Line([(x - 2, y), (x, y - 2), (x + 2, y), (x, y + 2), (x - 2, y)], colour, 3)


def _end_label(names: tuple[str, ...], point: Point, player: int) -> str:
    name = names[player]
    name = name if len(name) <= LONGEST_LABEL else name[: LONGEST_LABEL - 1].rstrip() + "…"
    certain = not point.trials or point.statuses[player] is not Status.OPEN
    return f"{percent(point.win[player], certain=certain)} {name}"


def _spread(heights: list[float]) -> list[float]:
    """Keeps labels a line apart and above the axis. They come from the top down."""
    spread, free = [], -math.inf
    for index, height in enumerate(heights):
        lowest = BOTTOM - LINE_HEIGHT * (len(heights) - 1 - index)
        spread.append(min(max(height, free), lowest))
        free = spread[-1] + LINE_HEIGHT
    return spread

"""The chances by round as plain shapes, so that reports and cards draw the same picture."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mcdesk.formats.pictures.colours import LIGHT_INKS, Inks
from mcdesk.formats.pictures.shapes import Anchor, Area, Label, Picture, Shape, Stroke
from mcdesk.formats.pictures.typeface import shortened, text_width
from mcdesk.formats.report.chances_by_round import PlayerLine, round_label
from mcdesk.tournament.forecast.forecast import Status
from mcdesk.tournament.forecast.timeline import Point
from mcdesk.wording import number, say

MOST_LABEL_SHARE = 0.4  # of the width
# In sizes of the text.
LINE_HEIGHT, ROUND_LABEL_ROOM = 1.27, 2.4


class ReportChart(NamedTuple):
    title: str
    timeline: Sequence[Point]  # of two points or more
    lines: Sequence[PlayerLine]

    def picture(self, width: float, height: float, text_size: float) -> Picture:
        area = Area(0, 0, width, height)
        shapes = timeline_shapes(self.timeline, self.lines, area, text_size, LIGHT_INKS)
        return Picture(self.title, width, height, list(shapes))


def timeline_shapes(
    timeline: Sequence[Point], lines: Sequence[PlayerLine], area: Area, size: float, inks: Inks
) -> Iterator[Shape]:
    highest = max(max(point.win) for point in timeline)
    step = next(step for step in (0.01, 0.02, 0.05, 0.1, 0.25) if highest <= 5 * step)
    steps, last = math.ceil(highest / step), timeline[-1].round
    named, small = [line for line in lines if line.label], 0.88 * size
    label_room = max(text_width(line.label, size, bold=True) for line in named)
    label_room = min(label_room, MOST_LABEL_SHARE * area.width)
    plot = Area(
        area.left + text_width(number(steps * step, ".0%"), small) + 0.7 * size,
        area.top + 0.7 * size,
        area.right - label_room - size,
        area.bottom - 1.8 * size,
    )

    def at(after: int, chance: float) -> tuple[float, float]:
        x = plot.left + plot.width * after / last
        return x, plot.bottom - plot.height * chance / (steps * step)

    for chance in (step * index for index in range(steps + 1)):
        x, y = at(0, chance)
        yield Stroke([(x, y), (plot.right, y)], inks.rule, size / 18)
        yield Label(x - size / 2, y, number(chance, ".0%"), small, inks.muted, Anchor.END)
    every = math.ceil(last * ROUND_LABEL_ROOM * small / plot.width)
    for after in [0, *range(last, every - 1, -every)]:
        x, y = at(after, 0)[0], area.bottom - 0.6 * size
        yield Label(x, y, round_label(after), small, inks.muted, Anchor.MIDDLE)
    for line in [line for line in lines if not line.label] + named[::-1]:
        points = [at(p.round, chance) for p, chance in zip(timeline, line.chances, strict=True)]
        colour = inks.of_player(line.colour)
        yield Stroke(points, colour, size * (0.18 if line.label else 0.06))
        if line.proof and line.label:
            yield from _proof_mark(line.proof[1], *points[line.proof[0]], size / 3, colour)
    ends = _spread([at(last, line.chances[-1])[1] for line in named], plot, LINE_HEIGHT * size)
    for line, y in zip(named, ends, strict=True):
        text = shortened(line.label, label_room, size, bold=True)
        yield Label(plot.right + size, y, text, size, inks.of_player(line.colour), bold=True)


def chart_marks(timeline: Sequence[Point], lines: Sequence[PlayerLine]) -> list[str]:
    """What the marks mean, of those that appear."""
    proofs = {line.proof[1] for line in lines if line.proof and line.label}
    is_whole_field = len(lines) == len(timeline[-1].win)
    has_grey = not all(line.label for line in lines)
    notes = (
        (has_grey and is_whole_field, say("Grey: the other players.")),
        (has_grey and not is_whole_field, say("Grey: others who had a chance.")),
        (Status.ELIMINATED in proofs, say("Cross: can no longer win.")),
        (Status.CLINCHED in proofs, say("Diamond: certain to win.")),
    )
    return [note for applies, note in notes if applies]


def _proof_mark(status: Status, x: float, y: float, reach: float, colour: str) -> Iterator[Stroke]:
    if status is Status.ELIMINATED:
        for lean in (-reach, reach):
            yield Stroke([(x - reach, y - lean), (x + reach, y + lean)], colour, 0.44 * reach)
    else:
        corners = [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]
        yield Stroke([*corners, corners[0], corners[2]], colour, 0.8 * reach)


def _spread(heights: list[float], plot: Area, line: float) -> list[float]:
    """Keeps labels a line apart and beside the plot. They come from the top down."""
    spread, free, line = [], -math.inf, min(line, plot.height / max(len(heights) - 1, 1))
    for index, height in enumerate(heights):
        lowest = plot.bottom - line * (len(heights) - 1 - index)
        spread.append(min(max(height, free), lowest))
        free = spread[-1] + line
    return spread

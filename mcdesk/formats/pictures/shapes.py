"""What a picture is made of. Its units are pixels or points, from the top left."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

A4 = (595.28, 841.89)  # points
HALO_WIDTH = 0.07  # on each side of a letter, as a share of the text's size
CAPITAL_HEIGHT = 0.69  # likewise


class Anchor(Enum):
    """Valued as the share of a text that lies left of its x."""

    START = 0.0
    MIDDLE = 0.5
    END = 1.0


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


class Stroke(NamedTuple):
    points: Sequence[tuple[float, float]]
    colour: str
    width: float


class Box(NamedTuple):
    area: Area
    colour: str
    radius: float = 0


class Label(NamedTuple):
    x: float
    y: float  # halfway up its capitals
    text: str
    size: float
    colour: str
    anchor: Anchor = Anchor.START
    bold: bool = False

    @property
    def baseline(self) -> float:
        return self.y + self.size * CAPITAL_HEIGHT / 2


Shape = Stroke | Box | Label


class Picture(NamedTuple):
    title: str
    width: float
    height: float
    shapes: Sequence[Shape]
    background: str | None = None
    halo: str | None = None  # around all text, so that it reads on whatever lies behind


def moved(shape: Shape, across: float, down: float) -> Shape:
    match shape:
        case Stroke(points):
            return shape._replace(points=[(x + across, y + down) for x, y in points])
        case Box(Area(left, top, right, bottom)):
            return shape._replace(
                area=Area(left + across, top + down, right + across, bottom + down)
            )
        case Label(x, y):
            return shape._replace(x=x + across, y=y + down)

"""Lines of text, rules and pictures, each as a strip across the page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mcdesk.formats.passages import Passage
from mcdesk.formats.pictures.colours import ACCENT, BEHIND_SUPPOSED, MUTED, SUPPOSED, TEXT
from mcdesk.formats.pictures.shapes import Area, Box, Label, Picture, Shape, Stroke, moved
from mcdesk.formats.pictures.typeface import wrapped

LINE = 1.28  # in sizes of the text
INSET = 6  # of the text in a box


class Strip(NamedTuple):
    """A page may end between two strips. Its shapes are measured from its own top left."""

    height: float
    shapes: Sequence[Shape] = ()
    keeps_next: bool = False
    heading: "Strip | None" = None  # goes above it, should it come first on a page


class TextStyle(NamedTuple):
    size: float
    colour: str = TEXT
    bold: bool = False
    space_above: float = 1.5


EVENT = TextStyle(11, ACCENT, bold=True, space_above=5)
HEADLINE = TextStyle(19, bold=True)
TITLE = TextStyle(10.5, bold=True, space_above=10)
BODY = TextStyle(8.5)
NOTE = TextStyle(7, MUTED, space_above=3)


def paragraph(text: str, width: float, style: TextStyle = BODY) -> Iterator[Strip]:
    """Bold text is a title, and stays with what follows."""
    height = LINE * style.size
    for number, line in enumerate(wrapped(text, width, style.size, style.bold)):
        above = 0 if number else style.space_above
        label = Label(0, above + height / 2, line, style.size, style.colour, bold=style.bold)
        yield Strip(above + height, [label], keeps_next=style.bold)


def rule(width: float, colour: str, thickness: float, space_above: float = 0) -> Strip:
    line = Box(Area(0, space_above, width, space_above + thickness), colour)
    return Strip(space_above + thickness, [line], keeps_next=True)


def figure(picture: Picture) -> Strip:
    return Strip(picture.height + 3, [moved(shape, 0, 3) for shape in picture.shapes], True)


def masthead(
    above: str, title: str, date: str, warnings: Sequence[Passage], width: float
) -> Iterator[Strip]:
    yield rule(width, ACCENT, 2.5)
    yield from paragraph(above, width, EVENT)
    yield from paragraph(title, width, HEADLINE)
    yield from paragraph(date, width, BODY._replace(colour=MUTED))
    for warning in warnings:
        yield Strip(5)
        yield from _boxed(warning, width)


def _boxed(warning: Passage, width: float) -> Iterator[Strip]:
    room = width - 2 * INSET
    lines = [
        *paragraph(warning.title, room, TITLE._replace(colour=SUPPOSED, space_above=4)),
        *(line for part in warning.parts for line in paragraph(str(part), room)),
        Strip(4),
    ]
    for line in lines:
        # A little taller than its strip, or a viewer would show seams.
        behind = Box(Area(0, 0, width, line.height + 0.5), BEHIND_SUPPOSED)
        edge = Stroke([(0, 0), (0, line.height)], SUPPOSED, 1.5)
        yield line._replace(shapes=[behind, edge, *(moved(s, INSET, 0) for s in line.shapes)])

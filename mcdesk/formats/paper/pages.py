"""Fills pages with strips. To get larger or smaller type, the page itself shrinks or grows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate

from mcdesk.formats.paper.strips import NOTE, Strip
from mcdesk.formats.pictures.shapes import A4, Anchor, Label, Picture, moved
from mcdesk.formats.pictures.typeface import shortened, text_width
from mcdesk.wording import say

MARGIN = 36  # points

Layout = Callable[[float], Iterable[Strip]]  # for a width


def width_at(scale: float) -> float:
    return (A4[0] - 2 * MARGIN) / scale


def scale_for_one_page(layout: Layout, scales: Sequence[float]) -> float | None:
    """The first that will do, if any."""
    for scale in scales:
        bottoms = accumulate(strip.height for strip in layout(width_at(scale)))
        if all(bottom <= _height_at(scale) for bottom in bottoms):
            return scale
    return None


def pages(layouts: Sequence[Layout], scale: float, title: str) -> list[Picture]:
    """Each layout starts a page. Where there are several, each has the title and its number."""
    filled = [
        page for layout in layouts for page in _filled(layout(width_at(scale)), _height_at(scale))
    ]
    width, height, margin = A4[0] / scale, A4[1] / scale, MARGIN / scale
    pictures = []
    for number, strips in enumerate(filled, start=1):
        tops = accumulate((strip.height for strip in strips), initial=margin)
        shapes = [
            moved(shape, margin, top)
            for strip, top in zip(strips, tops, strict=False)
            for shape in strip.shapes
        ]
        if len(filled) > 1:
            count = say("Page {number} of {pages}", number=number, pages=len(filled))
            room = width_at(scale) - text_width(count, NOTE.size) - margin
            foot = Label(margin, height - 0.7 * margin, count, NOTE.size, NOTE.colour)
            shapes.append(foot._replace(text=shortened(title, room, NOTE.size)))
            shapes.append(foot._replace(x=width - margin, anchor=Anchor.END))
        pictures.append(Picture(title, width, height, shapes))
    return pictures


def _height_at(scale: float) -> float:
    return (A4[1] - 2 * MARGIN) / scale


def _filled(strips: Iterable[Strip], height: float) -> Iterator[list[Strip]]:
    page: list[Strip] = []
    free = height
    for group in _kept_together(strips, height / 2):
        if page and sum(strip.height for strip in group) > free:
            yield page
            page, free = [], height
            group = [group[0].heading, *group] if group[0].heading else group
        page += group
        free -= sum(strip.height for strip in group)
    yield page


def _kept_together(strips: Iterable[Strip], most_height: float) -> Iterator[list[Strip]]:
    group: list[Strip] = []
    for strip in strips:
        group.append(strip)
        if not strip.keeps_next or sum(each.height for each in group) > most_height:
            yield group
            group = []
    if group:
        yield group

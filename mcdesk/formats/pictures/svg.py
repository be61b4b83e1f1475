"""A picture as SVG. All its looks are attributes, so it needs no style sheet."""

import html
import re
from collections.abc import Iterator

from mcdesk.formats.pictures.shapes import HALO_WIDTH, Area, Box, Label, Picture, Shape, Stroke
from mcdesk.formats.pictures.typeface import FAMILY, left_to_right, one_line, text_width

FONTS = f"{FAMILY}, 'Fira Sans', Arial, Helvetica, sans-serif"
# Regular and bold. Arial is wider than FiraGO, and not every program obeys a text's stated length.
SIZE_SHARE = {False: 0.97, True: 0.92}
NOT_IN_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")


def svg_file(picture: Picture) -> bytes:
    size = f'width="{picture.width:g}" height="{picture.height:g}"'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{svg_element(picture, size)}\n'.encode()


def svg_element(picture: Picture, attributes: str = "") -> str:
    width, height = picture.width, picture.height
    ground = [Box(Area(0, 0, width, height), picture.background)] if picture.background else []
    parts = (part for shape in (*ground, *picture.shapes) for part in _parts(shape, picture.halo))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" {attributes} '
        f'role="img" font-family="{FONTS}" stroke-linejoin="round" stroke-linecap="round">\n'
        f"<title>{escaped(picture.title)}</title>\n" + "\n".join(parts) + "\n</svg>"
    )


def escaped(text: str) -> str:
    return html.escape(NOT_IN_XML.sub("", left_to_right(one_line(text))))


def _parts(shape: Shape, halo: str | None) -> Iterator[str]:
    match shape:
        case Stroke(points, colour, width):
            path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
            yield (
                f'<polyline points="{path}" fill="none" stroke="{colour}" '
                f'stroke-width="{width:.2f}"/>'
            )
        case Box(area, colour, radius):
            yield (
                f'<rect x="{area.left:.1f}" y="{area.top:.1f}" width="{area.width:.1f}" '
                f'height="{area.height:.1f}" rx="{radius:.1f}" fill="{colour}"/>'
            )
        case Label():
            yield _text(shape, halo)


def _text(label: Label, halo: str | None) -> str:
    """It states its length, so that it keeps its place where another font stands in."""
    length = text_width(label.text, label.size, label.bold)
    size = SIZE_SHARE[label.bold] * label.size
    looks = ' font-weight="bold"' if label.bold else ""
    if halo:
        width = 2 * HALO_WIDTH * label.size
        looks += f' stroke="{halo}" stroke-width="{width:.1f}" paint-order="stroke"'
    return (
        f'<text x="{label.x:.1f}" y="{label.baseline:.1f}" font-size="{size:.1f}" '
        f'fill="{label.colour}" text-anchor="{label.anchor.name.lower()}" '
        f'textLength="{length:.1f}" lengthAdjust="spacingAndGlyphs"{looks}>'
        f"{escaped(label.text)}</text>"
    )

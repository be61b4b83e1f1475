"""A picture as PNG without Qt, for the command line."""

import functools
import io
from typing import Any

from mcdesk.formats.pictures.shapes import HALO_WIDTH, Anchor, Box, Label, Picture, Stroke
from mcdesk.formats.pictures.typeface import font_file, in_own_letters
from mcdesk.wording import phrase

FINER = 3  # Pillow smooths no edges, so it draws this much larger and then reduces
ANCHORS = {Anchor.START: "ls", Anchor.MIDDLE: "ms", Anchor.END: "rs"}
CANNOT_SHOW = phrase(
    "The card's font cannot show {letters!r} in '{text}'. Save it as SVG, or from the window, "
    "where the system's fonts help out."
)


def png_file(picture: Picture) -> bytes:
    from PIL import Image, ImageDraw

    size = round(FINER * picture.width), round(FINER * picture.height)
    image = Image.new("RGBA", size, picture.background or (0, 0, 0, 0))
    pen = ImageDraw.Draw(image)
    for shape in picture.shapes:
        match shape:
            case Stroke(points, colour, width):
                path, reach = [(FINER * x, FINER * y) for x, y in points], FINER * width / 2
                pen.line(path, colour, round(2 * reach))
                for point in path:
                    pen.circle(point, reach, colour)
            case Box(area, colour, radius):
                pen.rounded_rectangle([FINER * edge for edge in area], FINER * radius, colour)
            case Label():
                pen.text(
                    (FINER * shape.x, FINER * shape.baseline),
                    in_own_letters(shape.text, CANNOT_SHOW),
                    shape.colour,
                    _font(FINER * shape.size, shape.bold),
                    ANCHORS[shape.anchor],
                    stroke_width=FINER * HALO_WIDTH * shape.size if picture.halo else 0,
                    stroke_fill=picture.halo,
                )
    file = io.BytesIO()
    image.reduce(FINER).save(file, "PNG")
    return file.getvalue()


@functools.lru_cache(16)
def _font(size: float, bold: bool) -> Any:
    from PIL import ImageFont

    return ImageFont.truetype(io.BytesIO(font_file(bold)), size)

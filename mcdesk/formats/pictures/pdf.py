"""Pictures as the A4 pages of a PDF, without Qt."""

import io
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

from mcdesk import __version__
from mcdesk.formats.pictures.shapes import A4, Box, Label, Picture, Stroke
from mcdesk.formats.pictures.typeface import in_own_letters, loaded_font, one_line, text_width
from mcdesk.wording import phrase
from mcdesk.wording.language import language

ROUNDED = 1
CANNOT_SHOW = phrase(
    "The PDF's font cannot show {letters!r} in '{text}'. Save it as HTML, or from the window, "
    "where the system's fonts help out."
)


def pdf_file(pages: Sequence[Picture]) -> bytes:
    from reportlab.pdfgen.canvas import Canvas  # type: ignore[import-untyped]

    file, font = io.BytesIO(), loaded_font(False).fontName
    canvas = Canvas(file, A4, initialFontName=font, lang=language().locale.language)
    canvas.setTitle(one_line(pages[0].title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"mcdesk {__version__}")
    for page in pages:
        canvas.scale(A4[0] / page.width, A4[0] / page.width)
        _draw(canvas, page)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw(canvas: Any, picture: Picture) -> None:
    top = picture.height
    canvas.setLineCap(ROUNDED)
    canvas.setLineJoin(ROUNDED)
    # Each is passed on only when it differs from the one before, which makes a long table fast.
    pen, fill, font = map(
        lru_cache(1), (partial(_set_pen, canvas), canvas.setFillColor, canvas.setFont)
    )
    for shape in picture.shapes:
        match shape:
            case Stroke(points, colour, width):
                pen(colour, width)
                path = canvas.beginPath()
                for at, (x, y) in enumerate(points):
                    (path.lineTo if at else path.moveTo)(x, top - y)
                canvas.drawPath(path)
            case Box(area, colour, radius):
                fill(colour)
                corner = area.left, top - area.bottom
                canvas.roundRect(*corner, area.width, area.height, radius, stroke=0, fill=1)
            case Label(x, _, text, size, colour, anchor, bold):
                fill(colour)
                font(loaded_font(bold).fontName, size)
                start = x - anchor.value * text_width(text, size, bold)
                canvas.drawString(start, top - shape.baseline, in_own_letters(text, CANNOT_SHOW))


def _set_pen(canvas: Any, colour: str, width: float) -> None:
    canvas.setStrokeColor(colour)
    canvas.setLineWidth(width)

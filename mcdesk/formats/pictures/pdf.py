"""Pictures as the pages of a PDF, or as a figure in one."""

import io
from collections.abc import Sequence
from typing import Any

from reportlab.pdfgen.canvas import Canvas  # type: ignore[import-untyped]

from mcdesk import __version__
from mcdesk.formats.pictures.shapes import Box, Label, Picture, Stroke
from mcdesk.formats.pictures.typeface import (
    REGULAR,
    font_name,
    in_own_letters,
    loaded_font,
    one_line,
    text_width,
)
from mcdesk.wording import phrase
from mcdesk.wording.language import language

ROUNDED = 1
CANNOT_SHOW = phrase(
    "The PDF's font cannot show {letters!r} in '{text}'. Save it as HTML instead: a browser can "
    "print that to PDF."
)


def pdf_file(pages: Sequence[Picture]) -> bytes:
    load_fonts()
    file, size = io.BytesIO(), (pages[0].width, pages[0].height)
    canvas = Canvas(file, size, initialFontName=REGULAR, lang=language().locale.language)
    canvas.setTitle(one_line(pages[0].title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"mcdesk {__version__}")
    for page in pages:
        draw_on(canvas, page)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def load_fonts() -> None:
    for bold in (False, True):
        loaded_font(bold)


def settable(text: str) -> str:
    """All of a PDF's text passes through here, so that none is lost."""
    return in_own_letters(text, CANNOT_SHOW)


def draw_on(canvas: Any, picture: Picture) -> None:
    """From the canvas's origin upwards."""
    top = picture.height
    canvas.setLineCap(ROUNDED)
    canvas.setLineJoin(ROUNDED)
    for shape in picture.shapes:
        match shape:
            case Stroke(points, colour, width):
                canvas.setStrokeColor(colour)
                canvas.setLineWidth(width)
                path = canvas.beginPath()
                for at, (x, y) in enumerate(points):
                    (path.lineTo if at else path.moveTo)(x, top - y)
                canvas.drawPath(path)
            case Box(area, colour, radius):
                canvas.setFillColor(colour)
                corner = area.left, top - area.bottom
                canvas.roundRect(*corner, area.width, area.height, radius, stroke=0, fill=1)
            case Label(x, _, text, size, colour, anchor, bold):
                canvas.setFillColor(colour)
                canvas.setFont(font_name(bold), size)
                start = x - anchor.value * text_width(text, size, bold)
                canvas.drawString(start, top - shape.baseline, settable(text))

"""The PDF's typeface and its styles. All text passes through here, so that none is lost."""

import functools
import io
import unicodedata
from html import escape
from typing import Any

import pymupdf_fonts  # type: ignore[import-untyped]
from reportlab.lib.styles import ParagraphStyle  # type: ignore[import-untyped]
from reportlab.pdfbase import pdfmetrics, ttfonts  # type: ignore[import-untyped]
from reportlab.platypus import Paragraph  # type: ignore[import-untyped]

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import printable
from mcdesk.formats.report.colours import ACCENT, MUTED, SUPPOSED, TEXT
from mcdesk.wording import say

REGULAR, BOLD = "figo", "figbo"  # FiraGO
NEEDS_SHAPING = ("ARABIC", "HEBREW", "DEVANAGARI", "THAI")  # in the font, but would be set wrongly


def _style(font: str, size: float, colour: str = TEXT, **more: float) -> Any:
    return ParagraphStyle(
        "", fontName=font, fontSize=size, leading=1.25 * size, textColor=colour, **more
    )


EVENT = _style(BOLD, 11, ACCENT)
HEADLINE = _style(BOLD, 19, spaceBefore=2, spaceAfter=9)
TITLE = _style(BOLD, 10, spaceBefore=10, spaceAfter=3)
SUPPOSED_TITLE = _style(BOLD, 10, SUPPOSED, spaceAfter=2)
BODY = _style(REGULAR, 8.5, spaceAfter=1)
CELL = _style(REGULAR, 8.5)
NOTE = _style(REGULAR, 7, MUTED, spaceBefore=3, spaceAfter=2)


@functools.cache
def load_fonts() -> frozenset[str]:
    """Returns the characters that can be set."""
    for name in (REGULAR, BOLD):
        pdfmetrics.registerFont(ttfonts.TTFont(name, io.BytesIO(pymupdf_fonts.myfont(name))))
    held = map(chr, pdfmetrics.getFont(REGULAR).face.charToGlyph)
    return frozenset(c for c in held if not unicodedata.name(c, "").startswith(NEEDS_SHAPING))


@functools.lru_cache(maxsize=8192)  # a large table repeats most of its figures
def settable(text: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(printable(text).split()))
    if missing := "".join(dict.fromkeys(c for c in text if c not in load_fonts())):
        raise InputError(
            say(
                "The PDF's font cannot show {letters!r} in '{text}'. Save the report as HTML "
                "instead: a browser can print that to PDF.",
                letters=missing,
                text=text[:60],
            )
        )
    return text


def paragraph(text: str, style: Any = BODY) -> Any:
    return Paragraph(escape(settable(text)), style)


def width_of(text: str, font: str) -> float:
    """In a table's cell."""
    return float(pdfmetrics.stringWidth(settable(text), font, CELL.fontSize))

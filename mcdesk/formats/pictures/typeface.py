"""FiraGO, which comes with the app, so that a picture is laid out the same on every system."""

import functools
import io
import textwrap
import unicodedata
from typing import Any

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import printable
from mcdesk.wording import Phrase, say

FAMILY = "FiraGO"
NAMES = {False: "figo", True: "figbo"}  # regular and bold, in the package of fonts
NEEDS_SHAPING = ("ARABIC", "HEBREW", "DEVANAGARI", "THAI")  # in the font, but would be set wrongly
ROUNDING = 0.01


@functools.cache
def font_file(bold: bool) -> bytes:
    import pymupdf_fonts  # type: ignore[import-untyped]

    return bytes(pymupdf_fonts.myfont(NAMES[bold]))


@functools.cache
def loaded_font(bold: bool) -> Any:
    """Also makes it known to ReportLab, which is too slow to load at the start."""
    from reportlab.pdfbase import pdfmetrics, ttfonts  # type: ignore[import-untyped]

    font = ttfonts.TTFont(NAMES[bold], io.BytesIO(font_file(bold)))
    pdfmetrics.registerFont(font)
    return font


@functools.lru_cache(maxsize=8192)  # a large table repeats most of its figures
def one_line(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(printable(text).split()))


def text_width(text: str, size: float, bold: bool = False) -> float:
    return size * _width_in_ems(text, bold)


def shortened(text: str, room: float, size: float, bold: bool = False) -> str:
    """With an ellipsis, if it does not fit."""
    text = one_line(text)
    if text_width(text, size, bold) <= room + ROUNDING:
        return text
    room -= text_width("…", size, bold)
    for end, letter in enumerate(text):
        if (room := room - text_width(letter, size, bold)) < 0:
            return text[:end].rstrip(" ,") + "…"
    return text


def wrapped(text: str, room: float, size: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in one_line(text).split():
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= room + ROUNDING:
            lines[-1] += f" {word}"
        elif text_width(word, size, bold) <= room + ROUNDING:
            lines.append(word)
        else:  # as in a script without spaces
            lines += textwrap.wrap(word, max(1, int(room / size)))
    return lines


def in_own_letters(text: str, refusal: Phrase) -> str:
    """For a writer that has no other font to turn to."""
    text = one_line(text)
    if missing := "".join(dict.fromkeys(c for c in text if c not in _own_letters())):
        raise InputError(say(refusal, letters=missing, text=text[:60]))
    return text


@functools.cache
def _own_letters() -> frozenset[str]:
    held = map(chr, loaded_font(False).face.charToGlyph)
    return frozenset(c for c in held if not unicodedata.name(c, "").startswith(NEEDS_SHAPING))


@functools.lru_cache(maxsize=8192)
def _width_in_ems(text: str, bold: bool) -> float:
    """A letter from another font is taken to be square, as a Chinese one is."""
    widths = loaded_font(bold).face.charWidths
    return float(sum(widths.get(ord(letter), 1000) for letter in one_line(text))) / 1000

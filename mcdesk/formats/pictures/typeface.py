"""FiraGO, which comes with the app, so that a picture is laid out the same on every system."""

import functools
import io
import re
import unicodedata
from bisect import bisect
from typing import Any

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import printable
from mcdesk.wording import Phrase, say

FAMILY = "FiraGO"
NAMES = {False: "figo", True: "figbo"}  # regular and bold, in the package of fonts
NEEDS_SHAPING = ("ARABIC", "HEBREW", "DEVANAGARI", "THAI")  # in the font, but would be set wrongly
ROUNDING = 0.01
LEFT_TO_RIGHT_MARK = "\u200e"
RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff]+(?:(?:,? |[-'])[\u0590-\u08ff]+)*")
WORD = re.compile(r"\S+?(?:-(?=[^\W\d]{3})| |$)")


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


def left_to_right(text: str) -> str:
    """Marks off each Hebrew or Arabic name, which would else turn a score beside it around."""
    marked = RIGHT_TO_LEFT.sub(f"\\g<0>{LEFT_TO_RIGHT_MARK}", text)
    return marked if marked == text else LEFT_TO_RIGHT_MARK + marked


def text_width(text: str, size: float, bold: bool = False) -> float:
    return size * _width_in_ems(text, bold)


def shortened(text: str, room: float, size: float, bold: bool = False) -> str:
    """With an ellipsis, if it does not fit."""
    text = one_line(text)
    if text_width(text, size, bold) <= room + ROUNDING:
        return text

    def cut_at(end: int) -> str:
        return text[:end].rstrip(" ,") + "…"

    fitting = bisect(range(len(text)), room, key=lambda end: text_width(cut_at(end), size, bold))
    return cut_at(max(fitting - 1, 0))


def wrapped(text: str, room: float, size: float, bold: bool = False) -> list[str]:
    """Lines end at a space or a hyphen, or anywhere in a word that is longer than a line."""

    def fits(line: str) -> bool:
        return text_width(line, size, bold) <= room + ROUNDING

    if fits(text := one_line(text)):
        return [text] if text else []
    lines = [""]
    for word in WORD.findall(text):
        for piece in [word] if fits(word) else word:
            if lines[-1] and not fits(lines[-1] + piece):
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]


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

"""The styles of the report's PDF."""

from html import escape
from typing import Any

from reportlab.lib.styles import ParagraphStyle  # type: ignore[import-untyped]
from reportlab.platypus import Paragraph  # type: ignore[import-untyped]

from mcdesk.formats.pictures.pdf import settable
from mcdesk.formats.pictures.typeface import BOLD, REGULAR
from mcdesk.formats.report.colours import ACCENT, MUTED, SUPPOSED, TEXT


def _style(font: str, size: float, colour: str = TEXT, **more: float) -> Any:
    return ParagraphStyle(
        "", fontName=font, fontSize=size, leading=1.25 * size, textColor=colour, **more
    )


EVENT = _style(BOLD, 11, ACCENT)
HEADLINE = _style(BOLD, 19, spaceBefore=2)
TITLE = _style(BOLD, 10, spaceBefore=10, spaceAfter=3)
SUPPOSED_TITLE = _style(BOLD, 10, SUPPOSED, spaceAfter=2)
BODY = _style(REGULAR, 8.5, spaceAfter=1)
DATE = _style(REGULAR, 8.5, MUTED, spaceBefore=3, spaceAfter=6)
CELL = _style(REGULAR, 8.5)
NOTE = _style(REGULAR, 7, MUTED, spaceBefore=3, spaceAfter=2)


def paragraph(text: str, style: Any = BODY) -> Any:
    return Paragraph(escape(settable(text)), style)

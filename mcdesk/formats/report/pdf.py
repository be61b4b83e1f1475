"""The report as an A4 PDF: one page where that is legible, and then the rest of a large field."""

import io
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from reportlab import platypus  # type: ignore[import-untyped]
from reportlab.lib.pagesizes import A4  # type: ignore[import-untyped]

from mcdesk import __version__
from mcdesk.formats.listing.names import printable
from mcdesk.formats.pictures.pdf import load_fonts
from mcdesk.formats.pictures.typeface import REGULAR
from mcdesk.formats.report import pdf_text
from mcdesk.formats.report.article import Article, small_print
from mcdesk.formats.report.colours import ACCENT, BEHIND_SUPPOSED, MUTED, RULE, SUPPOSED
from mcdesk.formats.report.parts import Passage
from mcdesk.formats.report.pdf_figures import PictureFigure, table_figure
from mcdesk.formats.report.pdf_text import NOTE, TITLE, paragraph
from mcdesk.wording import say
from mcdesk.wording.language import language

WIDTH, MARGIN = 515, 36
SCALES = (1.0, 0.95, 0.9, 0.85, 0.8)  # tried in turn, to keep to one page


def pdf_report(article: Article) -> bytes:
    load_fonts()
    front = replace(article, other_players=None)
    for scale in SCALES:
        data, pages = _set(front, scale)
        if pages == 1:
            return _set(article, scale)[0] if article.other_players else data
    return _set(article, 1.0)[0]


def _set(article: Article, scale: float) -> tuple[bytes, int]:
    """The file and its number of pages. It is laid out on a larger sheet, and then scaled."""
    left, width = (A4[0] - WIDTH) / 2, WIDTH / scale

    def begin_page(canvas: Any, document: Any) -> None:
        if document.page > 1:
            canvas.setFont(REGULAR, NOTE.fontSize)
            canvas.setFillColor(MUTED)
            marks = [warning.title for warning in article.warnings]
            footer = " · ".join([*marks, say("Page {number}", number=document.page)])
            canvas.drawRightString(left + WIDTH, MARGIN / 2, footer)
        canvas.scale(scale, scale)

    frame = platypus.Frame(
        left / scale, MARGIN / scale, width, (A4[1] - 2 * MARGIN) / scale, 0, 0, 0, 0
    )
    file = io.BytesIO()
    document = platypus.BaseDocTemplate(
        file,
        pagesize=A4,
        pageTemplates=[platypus.PageTemplate(frames=[frame], onPage=begin_page)],
        title=printable(article.event),
        subject=article.headline,
        author="",
        creator=f"mcdesk {__version__}",
        lang=language().locale.language,
        initialFontName=REGULAR,
    )
    document.build(_story(article, width))
    return file.getvalue(), document.page


def _story(article: Article, width: float) -> list[Any]:
    story = [
        platypus.HRFlowable("100%", 2.5, "butt", ACCENT, spaceAfter=6),
        paragraph(article.event, pdf_text.EVENT),
        paragraph(article.headline, pdf_text.HEADLINE),
        paragraph(article.date, pdf_text.DATE),
        *(_supposed(section, width) for section in article.warnings),
        table_figure(article.table, width),
        paragraph(article.table.note, NOTE),
        *([paragraph(" ".join(article.caveats))] if article.caveats else []),
        *_sections(article.results + article.last_round, width),
    ]
    if chart := article.chart:
        parts = [
            paragraph(chart.title, TITLE),
            PictureFigure(chart, width / chart.width),
            paragraph(article.chart_note, NOTE),
        ]
        story.append(platypus.KeepTogether(parts))
    story += [
        *_sections(article.answers, width),
        platypus.HRFlowable("100%", 0.5, "butt", RULE, spaceBefore=10),
        paragraph(small_print(article), NOTE),
    ]
    if others := article.other_players:
        story += [platypus.PageBreak(), *_parts(others, width)]
    return story


def _sections(sections: Sequence[Passage], width: float) -> list[Any]:
    return [platypus.KeepTogether(_parts(section, width)) for section in sections]


def _parts(section: Passage, width: float) -> list[Any]:
    parts = (paragraph(p) if isinstance(p, str) else table_figure(p, width) for p in section.parts)
    return [paragraph(section.title, TITLE), *parts]


def _supposed(section: Passage, width: float) -> Any:
    rows = [[paragraph(section.title, pdf_text.SUPPOSED_TITLE)]]
    rows += [[paragraph(str(line))] for line in section.parts]
    style = [
        ("FONTNAME", (0, 0), (-1, -1), REGULAR),
        ("BACKGROUND", (0, 0), (-1, -1), BEHIND_SUPPOSED),
        ("BOX", (0, 0), (-1, -1), 0.7, SUPPOSED, None, (3, 2)),
        ("TOPPADDING", (0, 1), (-1, -1), 0),
    ]
    return platypus.Table(rows, [width], style=style, spaceAfter=4)

"""The sheet on A4, in the largest type that keeps it to one page, and as HTML."""

from collections.abc import Iterator, Sequence
from functools import partial

from mcdesk.formats.paper.pages import pages, scale_for_one_page, width_at
from mcdesk.formats.paper.strips import NOTE, Strip, masthead, paragraph, rule
from mcdesk.formats.paper.tables import passage, usual_width
from mcdesk.formats.passages import Passage, ReportTable
from mcdesk.formats.pictures.colours import RULE
from mcdesk.formats.pictures.shapes import Picture
from mcdesk.formats.pictures.svg import escaped
from mcdesk.formats.report.writers.html import html_header, html_page, html_sections
from mcdesk.formats.sheet.sheet import SheetText
from mcdesk.wording import say

SCALES = (1.4, 1.3, 1.2, 1.1, 1.0, 0.92, 0.85)
SEVERAL_PAGES = (0.95, 0.9, 0.85)


def sheet_pages(sheet: SheetText) -> list[Picture]:
    """On several pages, smaller type is worth it if that makes one table of two."""
    layout = partial(_strips, sheet)
    tables = [part for told in sheet.apart for part in told.parts if isinstance(part, ReportTable)]
    scale = scale_for_one_page(layout, _fitting(tables, SCALES))
    scale = scale or _fitting([sheet.together] if sheet.together else [], SEVERAL_PAGES)[0]
    marks = [warning.title for warning in sheet.warnings]
    return pages([layout], scale, " · ".join([*marks, _title(sheet)]))


def sheet_html(sheet: SheetText, refresh: int = 0) -> bytes:
    """The standings are a table of their own, which a phone has room for."""
    body = [
        html_header(_stage(sheet), sheet.event, sheet.date, sheet.warnings),
        html_sections(sheet.apart),
        f"<p>{escaped(' '.join(sheet.remarks))}</p>" if sheet.remarks else "",
        html_sections(sheet.schedule),
        f"<footer>{escaped(sheet.small_print)}</footer>",
    ]
    return html_page(_title(sheet), body, refresh)


def _fitting(tables: Sequence[ReportTable], scales: Sequence[float]) -> Sequence[float]:
    """Those at which each table is one block, if there are any."""
    widest = max(map(usual_width, tables), default=0)
    return [scale for scale in scales if widest <= width_at(scale)] or scales


def _strips(sheet: SheetText, width: float) -> Iterator[Strip]:
    yield from masthead(_stage(sheet), sheet.event, sheet.date, sheet.warnings, width)
    tables = sheet.apart
    if sheet.together and usual_width(sheet.together) <= width:
        tables = [Passage(say("Standings and crosstable"), [sheet.together])]
    for told in tables:
        yield from passage(told, width)
    yield from paragraph(" ".join(sheet.remarks), width)
    for told in sheet.schedule:
        yield from passage(told, width)
    yield rule(width, RULE, 0.5, space_above=10)
    yield from paragraph(sheet.small_print, width, NOTE)


def _stage(sheet: SheetText) -> str:
    return sheet.stage[:1].upper() + sheet.stage[1:]


def _title(sheet: SheetText) -> str:
    return say("{event}, {stage}", event=sheet.event, stage=sheet.stage)

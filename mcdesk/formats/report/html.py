"""The report as one HTML file that loads nothing and runs nothing."""

import html
from collections.abc import Sequence

from mcdesk.formats.listing.names import printable
from mcdesk.formats.report import chart
from mcdesk.formats.report.article import Article, small_print
from mcdesk.formats.report.chances_by_round import TITLE
from mcdesk.formats.report.colours import (
    ACCENT,
    BEHIND_SUPPOSED,
    MUTED,
    RULE,
    SUPPOSED,
    TEXT,
    TRACK,
)
from mcdesk.formats.report.parts import ColumnKind, Passage, ReportTable
from mcdesk.formats.table import Cell
from mcdesk.wording import say
from mcdesk.wording.language import language

STYLE = f"""
html {{ font: 15px/1.4 "Fira Sans", system-ui, sans-serif; color: {TEXT}; background: white }}
body {{ max-width: 58rem; margin: 2.5rem auto; padding: 0 1rem; overflow-wrap: anywhere }}
header {{ border-top: .25rem solid {ACCENT}; padding-top: .6rem }}
header p {{ color: {ACCENT}; font-weight: 600; font-size: 1.15rem }}
h1 {{ font-size: 2rem; line-height: 1.15; margin: .2rem 0 .8rem }}
h2 {{ font-size: 1.1rem; margin: 1.2rem 0 .3rem; break-after: avoid }}
p {{ margin: .2rem 0 }}
.supposed {{ background: {BEHIND_SUPPOSED}; border: 1px dashed {SUPPOSED}; padding: .5rem .8rem }}
.supposed + .supposed {{ margin-top: .4rem }}
.supposed h2 {{ color: {SUPPOSED}; margin-top: 0 }}
.scroll {{ overflow-x: auto; margin-top: .6rem }}
table {{ width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }}
th, td {{ padding: .2rem .45rem; text-align: right; white-space: nowrap }}
th {{ color: {MUTED}; font-size: .85rem; font-weight: 600; border-bottom: 1px solid {TEXT} }}
td {{ border-bottom: 1px solid {RULE} }}
.words {{ text-align: left; white-space: normal; min-width: 9.5rem }}
.words:last-child {{ min-width: 0; padding-left: 1rem; white-space: nowrap }}
.win {{ font-weight: 700 }}
.bar {{ width: 20%; min-width: 3rem }}
.bar div {{ height: .75rem; background: {TRACK}; print-color-adjust: exact }}
svg {{ display: block; width: 100%; min-width: 34rem; font-size: {chart.TEXT_SIZE}px }}
polyline {{ fill: none; stroke-linejoin: round; stroke-linecap: round }}
summary {{ color: {ACCENT}; font-weight: 600; margin-top: .4rem; cursor: pointer }}
section {{ break-inside: avoid }}
.note, footer {{ color: {MUTED}; font-size: .85rem }}
footer {{ border-top: 1px solid {RULE}; margin-top: 1.2rem; padding-top: .5rem }}
@page {{ size: A4; margin: 12mm }}
@media print {{ html {{ font-size: 10px }} body {{ margin: 0; max-width: none }} }}
"""


def html_report(article: Article) -> bytes:
    lines = [
        f'<!doctype html>\n<html lang="{language().locale.language}">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{_escaped(article.event)}</title>\n<style>{STYLE}</style>",
        f"<header><p>{_escaped(article.event)}</p><h1>{_escaped(article.headline)}</h1></header>",
        _sections(article.warnings, '<section class="supposed">'),
        _table(article.table),
        f'<p class="note">{_escaped(article.table.note)}</p>',
        f"<p>{_escaped(' '.join(article.caveats))}</p>" if article.caveats else "",
        _folded(article.other_players) if article.other_players else "",
        _sections(article.last_round),
        _chart(article) if article.chart else "",
        _sections(article.answers),
        f"<footer>{_escaped(small_print(article))}</footer>\n</html>\n",
    ]
    return "\n".join(filter(None, lines)).encode()


def _sections(sections: Sequence[Passage], opening: str = "<section>") -> str:
    return "\n".join(
        f"{opening}<h2>{_escaped(s.title)}</h2>\n{_parts(s)}</section>" for s in sections
    )


def _folded(section: Passage) -> str:
    return f"<details><summary>{_escaped(section.title)}</summary>\n{_parts(section)}</details>"


def _parts(section: Passage) -> str:
    parts = (f"<p>{_escaped(p)}</p>" if isinstance(p, str) else _table(p) for p in section.parts)
    return "".join(f"{part}\n" for part in parts)


def _table(table: ReportTable) -> str:
    bars = table.bars

    def line(tag: str, row: Sequence[Cell], bar: str) -> str:
        cells = []
        for column, cell in zip(table.columns, row, strict=True):
            text = _escaped("" if cell is None else str(cell))
            if bars and column.kind is ColumnKind.MAIN_CHANCE:
                cells.append(f'<{tag} class="win">{text}</{tag}><{tag} class="bar">{bar}</{tag}>')
            else:
                style = " class=words" if column.kind is ColumnKind.WORDS else ""
                cells.append(f"<{tag}{style}>{text}</{tag}>")
        return f"<tr>{''.join(cells)}</tr>\n"

    drawn = [f'<div><div style="width: {w:.2%}; background: {c}"></div></div>' for w, c in bars]
    body = (line("td", row, drawn[i] if bars else "") for i, row in enumerate(table.rows))
    head = line("th", table.header, "")
    return f'<div class="scroll"><table><thead>{head}</thead>\n{"".join(body)}</table></div>'


def _chart(article: Article) -> str:
    title = _escaped(say(TITLE))
    return (
        f'<h2>{title}</h2>\n<div class="scroll">'
        f'<svg viewBox="0 0 {chart.WIDTH} {chart.HEIGHT}" role="img" aria-label="{title}">\n'
        + "\n".join(map(_shape, article.chart))
        + f'</svg></div>\n<p class="note">{_escaped(article.chart_note)}</p>'
    )


def _shape(shape: chart.Shape) -> str:
    if isinstance(shape, chart.Stroke):
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
        return f'<polyline points="{points}" stroke="{shape.colour}" stroke-width="{shape.width}"/>'
    return (
        f'<text x="{shape.x:.1f}" y="{shape.y:.1f}" fill="{shape.colour}" '
        f'text-anchor="{shape.anchor}">{_escaped(shape.text)}</text>'
    )


def _escaped(text: str) -> str:
    return html.escape(printable(text))

"""The report as one HTML file that loads nothing and runs nothing."""

from collections.abc import Sequence
from html import escape

from mcdesk.formats.report import chart
from mcdesk.formats.report.article import BAR_COLUMN, CHART_TITLE, WORDY_COLUMNS, Article
from mcdesk.formats.report.colours import (
    ACCENT,
    BEHIND_SUPPOSED,
    MUTED,
    RULE,
    SUPPOSED,
    TEXT,
    TRACK,
)
from mcdesk.formats.report.sections import Section
from mcdesk.formats.table import Cell, Table

STYLE = f"""
html {{ font: 15px/1.4 "Fira Sans", system-ui, sans-serif; color: {TEXT}; background: white }}
body {{ max-width: 58rem; margin: 2.5rem auto; padding: 0 1rem; overflow-wrap: anywhere }}
header {{ border-top: .25rem solid {ACCENT}; padding-top: .6rem }}
header p {{ color: {ACCENT}; font-weight: 600; font-size: 1.15rem }}
h1 {{ font-size: 2rem; line-height: 1.15; margin: .2rem 0 .8rem }}
h2 {{ font-size: 1.1rem; margin: 1.2rem 0 .3rem; break-after: avoid }}
p {{ margin: .2rem 0 }}
.supposed {{ background: {BEHIND_SUPPOSED}; border: 1px dashed {SUPPOSED}; padding: .5rem .8rem }}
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
section {{ break-inside: avoid }}
.note, footer {{ color: {MUTED}; font-size: .85rem }}
footer {{ border-top: 1px solid {RULE}; margin-top: 1.2rem; padding-top: .5rem }}
@page {{ size: A4; margin: 12mm }}
@media print {{ html {{ font-size: 10px }} body {{ margin: 0; max-width: none }} }}
"""


def html_report(article: Article) -> bytes:
    lines = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(article.event)}</title>\n<style>{STYLE}</style>",
        f"<header><p>{escape(article.event)}</p><h1>{escape(article.headline)}</h1></header>",
        _sections(article.what_if, '<section class="supposed">'),
        _table(article.table, article.bars),
        f'<p class="note">{escape(article.table_note)}</p>',
        _sections(article.last_round),
        _chart(article) if article.chart else "",
        _sections(article.answers),
        f"<footer>{escape(article.method)}</footer>\n</html>\n",
    ]
    return "\n".join(filter(None, lines)).encode()


def _sections(sections: Sequence[Section], opening: str = "<section>") -> str:
    lines = []
    for section in sections:
        lines.append(f"{opening}<h2>{escape(section.title)}</h2>")
        lines += [f"<p>{escape(p)}</p>" if isinstance(p, str) else _table(p) for p in section.parts]
        lines.append("</section>")
    return "\n".join(lines)


def _table(table: Table, bars: Sequence[tuple[float, str]] = ()) -> str:
    def line(tag: str, row: Sequence[Cell], bar: str) -> str:
        cells = []
        for title, cell in zip(table.header, row, strict=True):
            text = escape("" if cell is None else str(cell))
            if bars and title == BAR_COLUMN:
                cells.append(f'<{tag} class="win">{text}</{tag}><{tag} class="bar">{bar}</{tag}>')
            else:
                cells.append(f"<{tag}{' class=words' * (title in WORDY_COLUMNS)}>{text}</{tag}>")
        return f"<tr>{''.join(cells)}</tr>\n"

    drawn = [f'<div><div style="width: {w:.2%}; background: {c}"></div></div>' for w, c in bars]
    body = (line("td", row, drawn[i] if bars else "") for i, row in enumerate(table.rows))
    head = line("th", table.header, "")
    return f'<div class="scroll"><table><thead>{head}</thead>\n{"".join(body)}</table></div>'


def _chart(article: Article) -> str:
    return (
        f'<h2>{CHART_TITLE}</h2>\n<div class="scroll">'
        f'<svg viewBox="0 0 {chart.WIDTH} {chart.HEIGHT}" role="img" aria-label="{CHART_TITLE}">\n'
        + "\n".join(map(_shape, article.chart))
        + f'</svg></div>\n<p class="note">{escape(article.chart_note)}</p>'
    )


def _shape(shape: chart.Shape) -> str:
    if isinstance(shape, chart.Line):
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
        return f'<polyline points="{points}" stroke="{shape.colour}" stroke-width="{shape.width}"/>'
    return (
        f'<text x="{shape.x:.1f}" y="{shape.y:.1f}" fill="{shape.colour}" '
        f'text-anchor="{shape.anchor}">{escape(shape.text)}</text>'
    )

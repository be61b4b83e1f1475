"""The report and the notice-board sheet, each as one file that loads nothing and runs nothing."""

from collections.abc import Sequence

from mcdesk.formats.passages import ColumnKind, Passage, ReportColumn, ReportTable
from mcdesk.formats.pictures.colours import (
    ACCENT,
    BEHIND_SUPPOSED,
    MUTED,
    RULE,
    SUPPOSED,
    TEXT,
    TRACK,
)
from mcdesk.formats.pictures.svg import escaped, svg_element
from mcdesk.formats.report.article import Article, small_print
from mcdesk.formats.report.chart import ReportChart
from mcdesk.formats.table import Cell
from mcdesk.wording.language import language

WIDE_CHART, NARROW_CHART = (900, 280, 13), (358, 260, 11.5)  # width, height and size of text
NOT_ON_A_PHONE = ("rating", "expected", "swing")  # the keys of columns
# A shadow at the edge, which the white cover reaches once there is no more to scroll to.
MORE_TO_THE_RIGHT = (
    "linear-gradient(white, white) right / 1rem no-repeat local, "
    "linear-gradient(to left, #0004, #0000) right / .8rem no-repeat"
)
STYLE = f"""
html {{ font: 15px/1.4 "Fira Sans", system-ui, sans-serif; color: {TEXT}; background: white }}
body {{ max-width: 58rem; margin: 2.5rem auto; padding: 0 1rem; overflow-wrap: anywhere }}
header {{ border-top: .25rem solid {ACCENT}; padding-top: .6rem }}
header p {{ color: {ACCENT}; font-weight: 600; font-size: 1.15rem }}
h1 {{ font-size: 2rem; line-height: 1.15; margin: .2rem 0 }}
h2 {{ font-size: 1.1rem; margin: 1.2rem 0 .3rem; break-after: avoid }}
p {{ margin: .2rem 0 }}
.supposed {{ background: {BEHIND_SUPPOSED}; border: 1px dashed {SUPPOSED}; padding: .5rem .8rem }}
.supposed {{ margin-top: .6rem }}
.supposed h2 {{ color: {SUPPOSED}; margin-top: 0 }}
.scroll {{ overflow-x: auto; margin-top: .6rem; background: {MORE_TO_THE_RIGHT} }}
table {{ width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }}
th, td {{ padding: .2rem .45rem; text-align: right; white-space: nowrap }}
th {{ color: {MUTED}; font-size: .85rem; font-weight: 600; border-bottom: 1px solid {TEXT} }}
td {{ border-bottom: 1px solid {RULE} }}
.words {{ text-align: left; white-space: normal; overflow-wrap: break-word; max-width: 22rem }}
.name {{ min-width: 9rem }}
.game {{ text-align: center; border-inline: 1px solid {RULE} }}
.rank {{ width: 1% }}
td.win, td.points {{ font-weight: 700 }}
.bar {{ width: 20%; min-width: 3rem }}
.bar div {{ height: .75rem; background: {TRACK}; print-color-adjust: exact }}
summary {{ color: {ACCENT}; font-weight: 600; margin-top: .4rem; cursor: pointer }}
.note, footer {{ color: {MUTED}; font-size: .85rem }}
footer {{ border-top: 1px solid {RULE}; margin-top: 1.2rem; padding-top: .5rem }}
@media screen and (max-width: 600px) {{
  html {{ font-size: 14px }}
  body {{ margin: 1rem auto; padding: 0 .8rem }}
  header p {{ font-size: 1rem }}
  h1 {{ font-size: 1.5rem }}
  th, td {{ padding: .25rem .3rem }}
  th {{ white-space: normal; overflow-wrap: normal; vertical-align: bottom }}
  table {{ font-size: .93rem }}
  .words {{ max-width: 9.5rem }}
  .name {{ min-width: 0; position: sticky; left: 0; background: white }}
  .bar, .minor, svg.wide {{ display: none }}
  svg.narrow {{ display: block }}
}}
@page {{ size: A4; margin: 12mm }}
@media print {{ html {{ font-size: 10px }} body {{ margin: 0; max-width: none }} }}
"""


def html_report(article: Article, refresh: int = 0) -> bytes:
    body = [
        html_header(article.event, article.headline, article.date, article.warnings),
        _table(article.table),
        f"<p>{escaped(' '.join(article.caveats))}</p>" if article.caveats else "",
        _folded(article.other_players) if article.other_players else "",
        html_sections(article.results + article.last_round),
        _chart(article.chart, article.chart_note) if article.chart else "",
        html_sections(article.answers),
        f"<footer>{escaped(small_print(article))}</footer>",
    ]
    return html_page(article.event, body, refresh)


def html_page(title: str, body: Sequence[str], refresh: int) -> bytes:
    lines = [
        f'<!doctype html>\n<html lang="{language().locale.language}">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="refresh" content="{refresh}">' if refresh else "",
        f"<title>{escaped(title)}</title>\n<style>{STYLE}</style>",
        *body,
        "</html>\n",
    ]
    return "\n".join(filter(None, lines)).encode()


def html_header(above: str, title: str, date: str, warnings: Sequence[Passage]) -> str:
    return (
        f"<header><p>{escaped(above)}</p><h1>{escaped(title)}</h1></header>\n"
        f'<p class="note">{escaped(date)}</p>\n'
        + html_sections(warnings, '<section class="supposed">')
    )


def html_sections(sections: Sequence[Passage], opening: str = "<section>") -> str:
    return "\n".join(
        f"{opening}<h2>{escaped(s.title)}</h2>\n{_parts(s)}</section>" for s in sections
    )


def _folded(section: Passage) -> str:
    return f"<details><summary>{escaped(section.title)}</summary>\n{_parts(section)}</details>"


def _parts(section: Passage) -> str:
    parts = (f"<p>{escaped(p)}</p>" if isinstance(p, str) else _table(p) for p in section.parts)
    return "".join(f"{part}\n" for part in parts)


def _table(table: ReportTable) -> str:
    bars, classes = table.bars, [*map(_classes, table.columns)]

    def line(tag: str, row: Sequence[Cell], bar: str) -> str:
        cells = []
        for column, looks, cell in zip(table.columns, classes, row, strict=True):
            cells.append(f"<{tag}{looks}>{escaped('' if cell is None else str(cell))}</{tag}>")
            if bars and column.kind is ColumnKind.MAIN_CHANCE:
                cells.append(f'<{tag} class="bar">{bar}</{tag}>')
        return f"<tr>{''.join(cells)}</tr>\n"

    drawn = [f'<div><div style="width: {w:.2%}; background: {c}"></div></div>' for w, c in bars]
    body = (line("td", row, drawn[i] if bars else "") for i, row in enumerate(table.rows))
    head = line("th", table.header, "")
    notes = " ".join(
        f"<span{' class=minor' * (column.key in NOT_ON_A_PHONE)}>{escaped(column.note)}</span>"
        for column in table.columns
        if column.note
    )
    return f'<div class="scroll"><table><thead>{head}</thead>\n{"".join(body)}</table></div>' + (
        f'\n<p class="note">{notes}</p>' if notes else ""
    )


def _classes(column: ReportColumn) -> str:
    kinds = {ColumnKind.WORDS: "words", ColumnKind.MAIN_CHANCE: "win", ColumnKind.GAME: "game"}
    names = [kinds[column.kind]] if column.kind in kinds else []
    names += [column.key] * (column.key in ("rank", "name", "points"))
    names += ["minor"] * (column.key in NOT_ON_A_PHONE)
    return f' class="{" ".join(names)}"' if names else ""


def _chart(chart: ReportChart, note: str) -> str:
    """Only the style sheet brings out the one for a phone."""
    wide, narrow = chart.picture(*WIDE_CHART), chart.picture(*NARROW_CHART)
    return "\n".join(
        [
            f"<h2>{escaped(wide.title)}</h2>",
            svg_element(wide, 'class="wide" width="100%"'),
            svg_element(narrow, 'class="narrow" width="100%" display="none"'),
            f'<p class="note">{escaped(note)}</p>',
        ]
    )

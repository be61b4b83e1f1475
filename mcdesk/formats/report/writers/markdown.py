"""The forecast as Markdown, for a forum post."""

import re
from collections.abc import Sequence

from mcdesk.formats.listing.names import printable
from mcdesk.formats.passages import ColumnKind, Passage, ReportTable
from mcdesk.formats.report.article import Article, small_print
from mcdesk.formats.table import Cell

MARKUP = re.compile(r"[\\`*_\[\]|~$^]|<(?![\d.]+%)|&(?=[#\w])")
BLOCK_START = re.compile(r"^(\d+(?=[.)]))?(?(1)|(?=[#>+=-]))")  # a list, heading or quotation


def markdown_post(article: Article) -> str:
    blocks = [
        f"## {_text(article.event)}",
        _paragraph(article.date),
        *_sections(article.warnings),
        f"**{_text(article.headline)}**",
        _table(article.table),
        _paragraph(" ".join([*article.caveats, article.table.note])),
        *_sections(article.results + article.last_round + article.answers),
        f"*{_text(small_print(article))}*",
    ]
    return "\n\n".join(blocks) + "\n"


def markdown_report(article: Article) -> bytes:
    return markdown_post(article).encode()


def _sections(sections: Sequence[Passage]) -> list[str]:
    blocks = []
    for section in sections:
        blocks.append(f"### {_text(section.title)}")
        blocks += [_paragraph(p) if isinstance(p, str) else _table(p) for p in section.parts]
    return blocks


def _table(table: ReportTable) -> str:
    """Padded, so that it also reads well where tables are not rendered."""
    columns = []
    for column, *values in zip(table.columns, *table.rows, strict=True):
        title, cells = _text(column.title), [*map(_text, values)]
        width, wordy = max(3, len(title), *map(len, cells)), column.kind is ColumnKind.WORDS
        rule = ":".ljust(width, "-") if wordy else ":".rjust(width, "-")
        columns.append([c.ljust(width) if wordy else c.rjust(width) for c in (title, rule, *cells)])
    return "\n".join(f"| {' | '.join(row)} |" for row in zip(*columns, strict=True))


def _paragraph(text: str) -> str:
    return BLOCK_START.sub(r"\g<0>\\", _text(text), count=1)


def _text(cell: Cell) -> str:
    return "" if cell is None else MARKUP.sub(r"\\\g<0>", " ".join(printable(str(cell)).split()))

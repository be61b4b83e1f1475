"""The forecast as Markdown, for a forum post."""

import re
from collections.abc import Sequence

from mcdesk.formats.report.article import WORDY_COLUMNS, Article
from mcdesk.formats.report.sections import Section
from mcdesk.formats.table import Cell, Table

MARKUP = re.compile(r"[\\`*_\[\]|~$^]|<(?![\d.]+%)|&(?=[#\w])")
BLOCK_START = re.compile(r"^(\d+(?=[.)]))?(?(1)|(?=[#>+=-]))")  # a list, heading or quotation


def markdown_post(article: Article, further: Sequence[Section] = ()) -> str:
    blocks = [
        f"## {_text(article.event)}",
        *_sections(article.what_if),
        f"**{_text(article.headline)}**",
        _table(article.table),
        _paragraph(article.table_note),
        *_sections(further),
        f"*{_text(article.method)}*",
    ]
    return "\n\n".join(blocks) + "\n"


def markdown_report(article: Article) -> bytes:
    return markdown_post(article, article.last_round + article.answers).encode()


def _sections(sections: Sequence[Section]) -> list[str]:
    blocks = []
    for section in sections:
        blocks.append(f"### {_text(section.title)}")
        blocks += [_paragraph(p) if isinstance(p, str) else _table(p) for p in section.parts]
    return blocks


def _table(table: Table) -> str:
    """Padded, so that it also reads well where tables are not rendered."""
    columns = []
    for column in zip(table.header, *table.rows, strict=True):
        title, *cells = map(_text, column)
        width, wordy = max(3, len(title), *map(len, cells)), column[0] in WORDY_COLUMNS
        rule = ":".ljust(width, "-") if wordy else ":".rjust(width, "-")
        columns.append([c.ljust(width) if wordy else c.rjust(width) for c in (title, rule, *cells)])
    return "\n".join(f"| {' | '.join(row)} |" for row in zip(*columns, strict=True))


def _paragraph(text: str) -> str:
    return BLOCK_START.sub(r"\g<0>\\", _text(text), count=1)


def _text(cell: Cell) -> str:
    return "" if cell is None else MARKUP.sub(r"\\\g<0>", " ".join(str(cell).split()))

"""The forecast as sentences and tables, for a terminal."""

from collections.abc import Sequence

from mcdesk.formats.passages import Passage
from mcdesk.formats.report.article import Article
from mcdesk.formats.table import Table


def text_report(article: Article) -> list[str | Table]:
    return [
        article.event,
        *_passages(article.warnings),
        "",
        article.headline,
        article.table,
        *article.caveats,
        article.table.note,
        *article.method,
        *_passages(article.last_round + article.answers),
    ]


def _passages(passages: Sequence[Passage]) -> list[str | Table]:
    return [part for passage in passages for part in ("", passage.title, *passage.parts)]

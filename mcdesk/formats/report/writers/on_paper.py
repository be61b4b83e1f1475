"""The report on A4: one page where that is legible, and then the rest of a large field."""

from collections.abc import Iterator
from functools import partial

from mcdesk.formats.paper.pages import Layout, pages, scale_for_one_page
from mcdesk.formats.paper.strips import NOTE, TITLE, Strip, figure, masthead, paragraph, rule
from mcdesk.formats.paper.tables import passage, table
from mcdesk.formats.pictures.colours import RULE
from mcdesk.formats.pictures.shapes import Picture
from mcdesk.formats.report.article import Article, small_print

SCALES = (1.0, 0.95, 0.9, 0.85, 0.8, 0.75)
CHART_HEIGHT, CHART_TEXT = 150, 7.5


def report_pages(article: Article) -> list[Picture]:
    layouts: list[Layout] = [partial(_front, article)]
    if article.other_players:
        layouts.append(partial(passage, article.other_players))
    title = " · ".join([*(warning.title for warning in article.warnings), article.event])
    return pages(layouts, scale_for_one_page(layouts[0], SCALES) or 1, title)


def _front(article: Article, width: float) -> Iterator[Strip]:
    yield from masthead(article.event, article.headline, article.date, article.warnings, width)
    yield from table(article.table, width)
    yield from paragraph(" ".join(article.caveats), width)
    for told in article.results + article.last_round:
        yield from passage(told, width)
    if article.chart:
        chart = article.chart.picture(width, CHART_HEIGHT, CHART_TEXT)
        yield from paragraph(chart.title, width, TITLE)
        yield figure(chart)
        yield from paragraph(article.chart_note, width, NOTE)
    for told in article.answers:
        yield from passage(told, width)
    yield rule(width, RULE, 0.5, space_above=10)
    yield from paragraph(small_print(article), width, NOTE)

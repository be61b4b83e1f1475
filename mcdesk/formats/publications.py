"""What can be published: a card, the notice-board sheet or the report, and its file.

What draws each one is imported late, since the window needs only the choices to start.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

import msgspec

from mcdesk.errors import InputError
from mcdesk.formats.cards.design import CardDesign, CardKind
from mcdesk.formats.pictures.pdf import pdf_file
from mcdesk.formats.pictures.png import png_file
from mcdesk.formats.pictures.shapes import Picture
from mcdesk.formats.pictures.svg import svg_file
from mcdesk.formats.report.contents import PAGE, Contents
from mcdesk.tournament.questions.briefing import Briefing, Request
from mcdesk.wording import listed, say


class Painters(NamedTuple):
    """The window has its own, which can turn to the system's fonts."""

    png: Callable[[Picture], bytes] = png_file
    pdf: Callable[[Sequence[Picture]], bytes] = pdf_file


WITHOUT_QT = Painters()


class Edition(NamedTuple):
    """A publication as it stands at one moment. Nothing is laid out until it is asked for."""

    pages: Callable[[], list[Picture]]
    texts: Mapping[str, Callable[[], bytes]] = {}  # by suffix

    def file(self, suffix: str, painters: Painters = WITHOUT_QT) -> bytes:
        if suffix in self.texts:
            return self.texts[suffix]()
        if suffix == ".pdf":
            return painters.pdf(self.pages())
        return (painters.png if suffix == ".png" else svg_file)(self.pages()[0])


class _Publication(msgspec.Struct, frozen=True, omit_defaults=True):
    """An edition needs the finished briefing on its `question`, if it has one.

    With `refresh`, a browser reads its HTML again after that many seconds.
    """

    suffixes: ClassVar[tuple[str, ...]]

    def suffix_of(self, path: Path) -> str:
        if (suffix := path.suffix.lower()) not in self.suffixes:
            raise InputError(
                say(
                    "The name must end in {suffixes}, unlike '{path}'.",
                    suffixes=listed(self.suffixes, "or"),
                    path=path,
                )
            )
        return suffix


class ShareCard(_Publication, frozen=True, tag="card"):
    suffixes = (".png", ".svg")
    design: CardDesign = CardDesign()

    def question(self, request: Request) -> Request:
        return replace(request, timeline=True, with_change=self.design.kind is CardKind.STANDINGS)

    def edition(self, request: Request, briefing: Briefing | None, refresh: int = 0) -> Edition:
        from mcdesk.formats.cards.card import drawn_card

        assert briefing
        return Edition(lambda: [drawn_card(briefing, self.design).picture])


class NoticeSheet(_Publication, frozen=True, tag="sheet"):
    suffixes = (".pdf", ".html")
    chances: bool = False  # where there can be a forecast

    def question(self, request: Request) -> Request | None:
        return request if self.chances and not request.real_job.tournament.obstacle else None

    def edition(self, request: Request, briefing: Briefing | None, refresh: int = 0) -> Edition:
        from mcdesk.formats.sheet.sheet import sheet
        from mcdesk.formats.sheet.writers import sheet_html, sheet_pages

        told = sheet(request, briefing.forecast if briefing else None)
        return Edition(partial(sheet_pages, told), {".html": partial(sheet_html, told, refresh)})


class ForecastReport(_Publication, frozen=True, tag="report"):
    suffixes = (".html", ".pdf", ".md")
    contents: Contents = PAGE

    def question(self, request: Request) -> Request:
        from mcdesk.formats.report.article import for_report

        return for_report(request)

    def edition(self, request: Request, briefing: Briefing | None, refresh: int = 0) -> Edition:
        from mcdesk.formats.report.article import article
        from mcdesk.formats.report.writers.html import html_report
        from mcdesk.formats.report.writers.markdown import markdown_report
        from mcdesk.formats.report.writers.on_paper import report_pages

        assert briefing
        told = article(briefing, self.contents)
        texts = {
            ".html": partial(html_report, told, refresh),
            ".md": partial(markdown_report, told),
        }
        return Edition(partial(report_pages, told), texts)


Publication = ShareCard | NoticeSheet | ForecastReport

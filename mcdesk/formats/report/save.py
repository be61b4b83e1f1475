"""Writes a report in the format that its suffix names."""

from pathlib import Path

from mcdesk.errors import InputError
from mcdesk.formats.files import write_atomically
from mcdesk.formats.report.article import Article
from mcdesk.formats.report.html import html_report
from mcdesk.formats.report.markdown import markdown_report
from mcdesk.wording import listed, say


def _pdf_report(article: Article) -> bytes:
    from mcdesk.formats.report.pdf import pdf_report  # ReportLab is slow to load

    return pdf_report(article)


WRITERS = {".html": html_report, ".pdf": _pdf_report, ".md": markdown_report}


def report_suffix(path: Path) -> str:
    suffix = path.suffix.lower()
    if suffix not in WRITERS:
        raise InputError(
            say(
                "A report's name ends in {suffixes}, unlike '{path}'.",
                suffixes=listed([*WRITERS], "or"),
                path=path,
            )
        )
    return suffix


def save_report(article: Article, path: Path, suffix: str) -> None:
    write_atomically(path, WRITERS[suffix](article))

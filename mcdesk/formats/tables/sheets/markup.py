"""Parses a web page into what a visitor sees: lines of text, and tables whose cells hold more."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from mcdesk.errors import InputError
from mcdesk.formats.listing.place import Place
from mcdesk.formats.words.notations import COLOUR_CLASSES
from mcdesk.wording import say

DEEPEST = 100  # tables within tables
MOST_COLUMNS_SPANNED, MOST_ROWS_SPANNED = 99, 9999

_HEADINGS = {"h1", "h2", "h3", "h4", "caption"}
_BREAKS = {*_HEADINGS, "h5", "h6", "br", "hr", "p", "div", "li", "dt", "dd", "section", "pre"}
_TABLE_TAGS = {"table", "tr", "td", "th"}
_UNSEEN = {"script", "style", "select", "template", "nav", "title"}
_FOOTNOTE_OR_HIDDEN = re.compile(r"\breference\b|\bsortkey\b|display: ?none")


@dataclass(slots=True)
class TextRun:
    line: int
    tag: str  # the one that starts it
    parts: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Cell:
    line: int
    columns: int = 1
    rows: int = 1
    content: list["TextRun | Grid"] = field(default_factory=list)


@dataclass(slots=True)
class Grid:
    rows: list[list[Cell]] = field(default_factory=list)


class WebPage(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.body = Cell(1)
        self.title: list[str] = []
        self.headings: list[TextRun] = []
        self._grids: list[Grid] = []  # those that are open
        self._cells: list[Cell | None] = [self.body]  # and the open cell of the body and of each
        self._text: TextRun | None = None
        self._tag = self._unseen = ""
        try:
            self.feed(re.sub(r"\r\n?", "\n", markup))
            self.close()
        except AssertionError:  # how the parser refuses a broken declaration
            raise self._damaged() from None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {key: value or "" for key, value in attrs}
        if tag in _TABLE_TAGS and self._unseen in ("sup", "span"):
            self._unseen = ""
        if self._unseen or tag in _UNSEEN or _is_footnote_or_hidden(tag, given):
            self._unseen = self._unseen or tag
        elif tag in _TABLE_TAGS:
            self._start(tag, given)
        elif tag in _BREAKS and self._tag == "pre":
            self.handle_data("\n")
        elif tag in _BREAKS:
            self._text, self._tag = None, tag
            if colour := COLOUR_CLASSES.get(given.get("class", "")):
                self.handle_data(f"{colour} ")

    def handle_endtag(self, tag: str) -> None:
        if self._unseen:
            self._unseen = "" if tag == self._unseen else self._unseen
        elif tag in _TABLE_TAGS and self._grids:
            self._text, self._tag, self._cells[-1] = None, "", None
            if tag == "table":
                del self._grids[-1], self._cells[-1]
        elif tag == "pre" or (tag in _BREAKS and self._tag != "pre"):
            self._text, self._tag = None, ""

    def handle_data(self, data: str) -> None:
        if self._unseen:
            self.title += [data] if self._unseen == "title" else []
        elif self._text:
            self._text.parts.append(data)
        elif data.strip():
            self._text = TextRun(self.getpos()[0], self._tag, [data])
            self.headings += [self._text] if self._tag in _HEADINGS else []
            if cell := self._cells[-1]:
                cell.content.append(self._text)
            else:  # a caption, or text astray between rows
                self._grids[-1].rows.append([Cell(self._text.line, content=[self._text])])

    def _start(self, tag: str, given: dict[str, str]) -> None:
        self._text, self._tag = None, ""
        if tag == "table":
            if self._cells[-1] is None:  # the table before it was never closed
                del self._grids[-1], self._cells[-1]
            if len(self._grids) == DEEPEST:
                raise self._damaged()
            self._grids.append(Grid())
            (self._cells[-1] or self.body).content.append(self._grids[-1])
            self._cells.append(None)
        elif self._grids:
            rows = self._grids[-1].rows
            rows += [[]] if tag == "tr" or not rows else []
            self._cells[-1] = None
            if tag != "tr":
                columns = _span(given.get("colspan", ""), MOST_COLUMNS_SPANNED)
                lines = _span(given.get("rowspan", ""), MOST_ROWS_SPANNED)
                self._cells[-1] = cell = Cell(self.getpos()[0], columns, lines)
                rows[-1].append(cell)

    def _damaged(self) -> InputError:
        return Place(0, self.getpos()[0]).problem(say("The web page is damaged here."))


def _is_footnote_or_hidden(tag: str, given: dict[str, str]) -> bool:
    looks = (given.get(key, "") for key in ("class", "style"))
    return tag in ("sup", "span") and any(map(_FOOTNOTE_OR_HIDDEN.search, looks))


def _span(text: str, most: int) -> int:
    return int(text) if re.fullmatch(r"[1-9][0-9]{0,3}", text) and int(text) <= most else 1

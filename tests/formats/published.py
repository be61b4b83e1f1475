"""Reads what is published back, with parsers that are not ours."""

import functools
import gettext
import re
import shutil
import subprocess
from contextlib import contextmanager
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from mcdesk.engine.batches import last
from mcdesk.formats.pictures.shapes import Label
from mcdesk.formats.pictures.typeface import text_width
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.questions.briefing import EVERY_QUESTION, Request, briefings
from mcdesk.wording.language import ENGLISH, Language, use_language

NAMES = ["<b>A</b> &amp; Co", "*B* | [x](y)", "Непомнящий Ян", "Đặng Sơn", "ძაგნიძე", "1. `C`_d_"]
CACHE = ForecastCache()


class Page(HTMLParser):
    """Of HTML or SVG."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts, self.tables = set(), set(), [], []
        self._is_in_cell = False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)
        if tag == "table":
            self.tables.append([])
        elif tag == "tr":
            self.tables[-1].append([])
        elif tag in ("td", "th"):
            self.tables[-1][-1].append("")
            self._is_in_cell = True

    def handle_endtag(self, tag):
        self._is_in_cell &= tag not in ("td", "th")

    def handle_data(self, data):
        self.texts += [data] * bool(data.strip())
        if self._is_in_cell:
            self.tables[-1][-1][-1] += data

    @property
    def text(self):
        return " ".join(self.texts)


class _LongerWords(gettext.NullTranslations):
    """Each word grows by a third, which is more than in Dutch."""

    def gettext(self, message):
        return re.sub(
            r"\{.*?\}|([a-zA-Z]+)", lambda m: m[0] + "n" * (len(m[1] or "") // 3), message
        )

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


@contextmanager
def longer_words():
    use_language(Language(ENGLISH.locale, _LongerWords()))
    try:
        yield
    finally:
        use_language(ENGLISH)


def pdf_texts(pdf):
    """A text for each page."""
    if not shutil.which("pdftotext"):
        pytest.skip("needs Poppler's pdftotext")
    text = subprocess.check_output(["pdftotext", "-raw", "-", "-"], input=pdf)
    return [" ".join(page.split()) for page in text.decode().split("\f")[:-1]]


def named(tournament, names):
    """The first name is also the event's."""
    renamed = (replace(p, name=name) for p, name in zip(tournament.players, names, strict=False))
    players = (*renamed, *tournament.players[len(names) :])
    return replace(tournament, name=names[0], players=players)


@functools.cache
def answered(publication, tournament, *what_if):
    """The request, and the briefing that the publication needs."""
    request = Request(ForecastJob(tournament, 1000, 77, EVERY_QUESTION), dict(what_if))
    question = publication.question(request)
    return request, last(briefings(question, CACHE)) if question else None


def edition(publication, tournament, *what_if):
    return publication.edition(*answered(publication, tournament, *what_if))


def assert_nothing_collides(picture):
    """No text leaves the picture or runs into another."""
    boxes = []
    for label in sorted((s for s in picture.shapes if isinstance(s, Label)), key=lambda s: s.y):
        width = text_width(label.text, label.size, label.bold)
        left, reach = label.x - label.anchor.value * width, 0.42 * label.size
        assert 20 <= left <= left + width <= picture.width - 20, label
        assert reach <= label.y <= picture.height - reach, label
        boxes = [box for box in boxes if box[2] > label.y - 40]
        for other_left, other_right, bottom, other in boxes:
            is_beside = other_right <= left + 0.1 or left + width <= other_left + 0.1
            assert is_beside or bottom <= label.y - reach, (other, label)
        boxes.append((left, left + width, label.y + reach, label))

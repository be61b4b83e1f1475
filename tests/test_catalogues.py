"""Every catalogue has every phrase, with the same fields. `tests.catalogues` adds new ones."""

import re
import string

import pytest
from babel.messages.pofile import read_po

from mcdesk.assets import resource
from mcdesk.catalogues import language_codes
from tests.source import phrases


@pytest.fixture(scope="module", params=language_codes()[1:])
def messages(request):
    with resource("languages", f"{request.param}.po").open("rb") as file:
        return [message for message in read_po(file, abort_invalid=True) if message.id]


def pairs(message):
    """Each form in English, with its translation."""
    if not message.pluralizable:
        return [(message.id, message.string)]
    return [(message.id[min(at, 1)], text) for at, text in enumerate(message.string)]


def workings(text):
    """What a translation must keep: the fields, argparse's, markup, and a menu's marks."""
    fields = {tuple(parts) for _, *parts in string.Formatter().parse(text) if parts[0] is not None}
    marks = re.findall(r"%\(\w+\)s|%%|</?[a-z]+>|(?<![\w-])--[a-z][a-z-]*[a-z]|&(?=\w)|…$", text)
    return fields, sorted(marks)


def test_it_holds_the_phrases_of_the_source_and_no_others(messages):
    assert {message.id for message in messages} ^ set(phrases()) == set()


def test_every_phrase_is_translated(messages):
    assert [m.id for m in messages if m.fuzzy or not all(text for _, text in pairs(m))] == []


def test_every_translation_keeps_its_fields(messages):
    translated = (pair for message in messages for pair in pairs(message) if pair[1])
    assert [pair for pair in translated if workings(pair[0]) != workings(pair[1])] == []

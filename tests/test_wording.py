"""The way that phrases take to the user, and that the source keeps to it."""

import ast
import string
from collections import Counter

import pytest

from mcdesk.wording import listed, number, percent, say, say_count, shortlist
from tests.source import calls, trees


def test_a_field_is_never_parsed_and_follows_the_language(pseudo_language):
    assert say("{name} has {points:.1f}", name="{x} 1.5", points=4.5) == "{x} 1.5 has 4,5"
    assert say_count("{count:,} game", "{count:,} games", 1234) == "⟦1.234 games⟧"
    assert (number(1234.5), listed(["A", "B", "C"])) == ("1.234,5", "A, B en C")


def test_lists():
    assert listed(["A", "B", "C"], "or") == "A, B or C"
    assert shortlist([*"ABCDE"], 2) == "A, B and 3 more"
    assert shortlist(["Wei, Yi", "So, W"]) == "Wei, Yi; So, W"


@pytest.mark.parametrize(
    ("chance", "trials", "text"),
    [(1, 1, ">5%"), (0, 100, "<3%"), (0, 1000, "<0.3%"), (1, 3000, ">99.9%"), (0.5, 2, "50.0%")],
)
def test_a_sample_claims_no_more_than_it_shows(chance, trials, text):
    assert percent(chance, trials=trials) == text


def test_no_phrase_or_error_is_put_together_from_pieces():
    glued = (ast.JoinedStr, ast.BinOp, ast.IfExp)
    faults = [
        at for at, call in calls("say", "say_count", "phrase") if isinstance(call.args[0], glued)
    ]
    for at, call in calls("InputError"):
        pieces = (
            n.value
            for n in getattr(call.args[0], "values", call.args[:1])
            if isinstance(n, ast.Constant)
        )
        faults += [at] * any(letter.isalpha() for piece in pieces for letter in piece)
    assert not faults


def test_every_phrase_is_given_its_fields():
    faults = []
    for at, call in calls("say", "say_count"):
        given = {keyword.arg for keyword in call.keywords} | {"count"}
        for text in call.args[: 1 + (call.func.id == "say_count")]:
            if isinstance(text, ast.Constant) and None not in given:
                wanted = {field for _, field, _, _ in string.Formatter().parse(text.value)}
                faults += [at] * bool(wanted - given - {None})
    assert not faults


def test_no_two_classes_share_a_name():
    classes = (
        node for tree in trees().values() for node in tree.body if isinstance(node, ast.ClassDef)
    )
    uses = Counter(node.name for node in classes if not node.name.startswith("_"))
    assert [name for name, count in uses.items() if count > 1] == []

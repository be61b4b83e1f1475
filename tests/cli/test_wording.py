"""Every phrase of the commands, the reports and the readers goes through `wording`."""

import ast
import json
import re
from pathlib import Path

import pytest

import mcdesk
from mcdesk.cli.dispatch import COMMANDS, parser_of, window_parser
from mcdesk.formats import saved
from mcdesk.formats.pictures import pdf
from tests.formats.published import Page
from tests.formats.test_knockouts import cup
from tests.pseudo_language import untranslated
from tests.tournaments import random_event, random_swiss

DATA = ["Player", "Test", "BH-C1", "BH", "SB", "PS", "DE", "WIN", "BWG"]
QUESTIONS = ("--stakes", "--scores", "--timeline", "--way", "Player 2", "--trials", 300)


@pytest.fixture(params=["round-robin", "last round", "swiss", "knockout", "match"])
def event(request, tmp_path):
    tournament = {
        "round-robin": random_event(1, 8),
        "last round": random_event(1, 6),
        "swiss": random_swiss(1, 45, 7),
        "knockout": cup(1, 64),
        "match": cup(1, 2, 12),
    }[request.param]
    (path := tmp_path / "Test.mcdesk").write_bytes(saved.write(tournament))
    return path


def test_help(pseudo_language):
    for parser in (window_parser(), *map(parser_of, COMMANDS)):
        texts = [parser.description, parser.epilog, *(each.help for each in parser._actions)]
        texts += [group.title for group in parser._action_groups[2:]]  # argparse titles two itself
        assert untranslated(filter(None, texts)) == [], parser.prog


def test_commands(pseudo_language, cli, event):
    forecast = ("forecast", event, "--after-round", 4, "--what-if", "1:Player 1=1", *QUESTIONS)
    runs = [
        cli(*forecast),
        cli(*forecast, "--format", "markdown"),
        cli("standings", event, "--after-round", 4, "--why", "Player 1", "Player 2"),
        cli("convert", event, event.with_suffix(".csv"), "--rules", "norway"),
    ]
    assert [code for code, _, _ in runs] == [0] * len(runs)
    lines = [line for _, *texts in runs for text in texts for line in text.splitlines()]
    assert untranslated(lines, DATA) == []


def test_json_is_the_same_in_every_language(cli, event):
    goals = ("--after-round", 4, "--k", 20, "--prizes", "30,20", "--format", "json")
    for command in (
        ("forecast", event, *goals, "--trials", 100, "--way", "Player 2", "--player", "Player 1"),
        ("standings", event, *goals, "--why", "Player 1", "Player 2"),
    ):
        code, out, _ = cli(*command, "--language", "nl")
        assert (code, out) == (0, cli(*command, "--language", "en")[1])


def test_a_report_beside_the_json_keeps_its_language(pseudo_language, cli, tmp_path):
    flags = ("--after-round", 13, "--format", "json", "--report", tmp_path / "a.md")
    out = cli("forecast", "--example", "candidates-2024", "--trials", 300, *flags)[1]
    sentence = json.loads(out)["last_round"][0]
    assert untranslated([sentence])
    assert f"⟦{sentence}⟧" in (tmp_path / "a.md").read_text("utf-8")


def test_pair(pseudo_language, cli, tmp_path):
    (path := tmp_path / "a.mcdesk").write_bytes(saved.write(random_swiss(4, 21, 7, 3)))
    code, out, _ = cli("pair", path)
    assert (code, untranslated(out.splitlines(), DATA)) == (0, [])


def test_reports(pseudo_language, cli, event, monkeypatch):
    in_pdf = []  # whose font has no brackets
    monkeypatch.setattr(pdf, "in_own_letters", lambda text, _: in_pdf.append(text) or "")
    for suffix in (".html", ".pdf"):
        flags = (
            "--after-round",
            4,
            "--what-if",
            "1:Player 1=1",
            "--report",
            event.with_suffix(suffix),
        )
        code, _, err = cli("forecast", event, *flags, *QUESTIONS)
        assert code == 0, err
    html = re.sub("(?s)<style>.*</style>", "", event.with_suffix(".html").read_text("utf-8"))
    assert len(in_pdf) > 30
    assert untranslated([*Page(html).texts, " ".join(in_pdf)], DATA) == []


def test_the_sheet(pseudo_language, cli, event):
    page = event.with_suffix(".html")
    assert cli("sheet", event, page, "--after-round", 4, "--chances", "--trials", 300)[0] == 0
    html = re.sub("(?s)<style>.*</style>", "", page.read_text("utf-8"))
    assert untranslated(Page(html).texts, DATA) == []


def test_no_error_or_note_is_bare_text():
    """Most need a file of their own to appear, so these are looked for in the source."""
    root, bare = Path(mcdesk.__file__).parent, []
    for path in (*root.glob("formats/**/*.py"), *root.glob("cli/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
            if re.search(
                r"(Input|File|Type)Error$|\.problem$|notes\.append$|^warn$|\.error$", called
            ):
                text = node.args[0]
                parts = text.values if isinstance(text, ast.JoinedStr) else [text]
                words = " ".join(part.value for part in parts if isinstance(part, ast.Constant))
                bare += [f"{path.name}: {words}"] * bool(re.search(r"(?<![-\w])[A-Za-z]{2}", words))
    assert bare == []

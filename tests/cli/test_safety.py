"""No command loses a file, misreads a number, or passes off a supposition as real."""

import json
import os
import re
from dataclasses import replace

import pytest

from mcdesk.formats import saved
from tests.formats.reading import pgn
from tests.tournaments import random_event, random_swiss

FORECAST = ("forecast", "--example", "candidates-2024", "--after-round", 2, "--trials", 200)
WRITING = [("convert",), ("forecast", "--report"), ("pair", "--save")]


@pytest.mark.skipif(os.name != "posix", reason="links need privileges on Windows")
@pytest.mark.parametrize("command", WRITING, ids=" ".join)
def test_neither_the_input_nor_a_read_only_file_is_replaced(cli, tmp_path, command):
    suffix = ".html" if "--report" in command else ".csv"
    source, link, twin, locked = (tmp_path / f"{name}{suffix}" for name in "abcd")
    source.write_bytes(data := saved.write(random_swiss(1, 8, 3, 1)))
    link.symlink_to(source)
    twin.hardlink_to(source)
    locked.touch(0o444)
    for target in (source, link, twin, locked):
        code, out, err = cli(command[0], source, *command[1:], target)
        assert (code, out) == (2, "")
        assert ("read-only" if target is locked else "itself") in err
    assert (source.read_bytes(), locked.read_bytes()) == (data, b"")


@pytest.mark.parametrize("form", ["table", "markdown", "json", "csv"])
def test_control_characters_reach_no_terminal_and_no_page(cli, tmp_path, form):
    odd = "A\x1b[2J\x07\x9b\u202eB"
    own, games = tmp_path / "own.mcdesk", tmp_path / "games.pgn"
    own.write_bytes(saved.write(replace(random_event(1, 4, left=2), name=odd, note=odd)))
    games.write_text(pgn(f"1 {odd} C 1-0", f"2 C {odd}x *", Event=odd), encoding="utf-8")
    report = tmp_path / "report.html"
    for path in (own, games):
        code, *texts = cli("forecast", path, "--format", form, "--trials", 9, "--report", report)
        assert code == 0
        assert not re.search("[\x1b\x07\x9b\u202e]", "".join([*texts, report.read_text("utf-8")]))
    assert "\x1b" not in cli("standings", tmp_path / "no\x1b[2Jfile.pgn")[2]


@pytest.mark.parametrize("text", ["2000", "2,000", "2.000", "2 000", "2e3", "2_000", "2000.0"])
def test_a_count_reads_as_it_is_meant(cli, text):
    assert json.loads(cli(*FORECAST, "--trials", text, "--format", "json")[1])["trials"] == 2000


def test_a_decimal_reads_with_either_mark(cli):
    outputs = {cli(*FORECAST, "--draw-rate", text)[1] for text in ("0.4", "0,4", ".40", "4e-1")}
    assert len(outputs) == 1
    assert "40% draws" in outputs.pop()


@pytest.mark.parametrize(
    "flags",
    [
        *(("--trials", text) for text in ("2,5", "1.5e0", "1.234e0", "nan", "1e999", "9" * 5000)),
        ("--after-round", "9" * 5000),
        ("--what-if", "9" * 5000 + ":Gukesh=1"),
        ("--draw-rate", "inf"),
    ],
    ids=lambda flags: " ".join(flags)[:20],
)
def test_a_number_that_cannot_be_meant_is_refused_in_a_line(cli, flags):
    code, _, err = cli(*FORECAST, *flags)
    assert (code, len(err.splitlines()[-1]) < 200) == (2, True)


def test_one_trial_claims_no_more_than_it_shows(cli):
    out = cli(*FORECAST, "--trials", 1, "--stakes", "--scores", "--timeline")[1]
    assert not re.search(r"99\.9%|<0\.1%|100%", out)


def test_a_look_back_and_a_what_if_say_so_in_every_form(cli, tmp_path):
    command = (*FORECAST, "--what-if", "Gukesh=0")
    cli(*command, "--report", tmp_path / "a.html")
    pages = [cli(*command, "--format", form)[1] for form in ("table", "markdown")]
    for page in (*pages, (tmp_path / "a.html").read_text("utf-8")):
        assert "A look back to after round 2" in page
        assert "supposed, not real" in page
    assert cli(*command, "--format", "csv")[1].splitlines()[1].endswith(",yes,2")
    assert json.loads(cli(*command, "--format", "json")[1])["after_round"] == 2
    standings = ("standings", "--example", "candidates-2024", "--after-round")
    assert "A look back" in cli(*standings, 2)[1]
    assert "A look back" not in cli(*standings, 14)[1]

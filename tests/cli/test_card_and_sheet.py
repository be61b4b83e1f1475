import json
import subprocess
import sys

import pytest

from mcdesk.formats.saved import tournament as saved
from tests.formats.published import Page
from tests.formats.reading import pgn
from tests.tournaments import written

EVENT = ["--example", "candidates-2024", "--after-round", "2", "--trials", "2000"]


@pytest.mark.parametrize("command", [["card", "a.svg"], ["sheet", "a.html", "--chances"]])
def test_it_has_the_chances_of_the_forecast_and_says_that_it_looks_back(cli, tmp_path, command):
    name, out, *flags = command
    assert cli(name, tmp_path / out, *EVENT, *flags) == (0, "", "")
    page = Page((tmp_path / out).read_text("utf-8"))
    favourite = json.loads(cli("forecast", *EVENT, "--format", "json")[1])["players"][0]
    assert f"{favourite['win']:.1%}" in page.texts
    assert "A look back to after round 2" in page.texts


def test_a_card_follows_its_flags(cli, tmp_path):
    flags = ["--kind", "stakes", "--shape", "Portrait", "--theme", "dark", "--what-if", "Gukesh=1"]
    cli("card", *EVENT, tmp_path / "a.svg", *flags, "--title", "Today", "--credit", "Us")
    svg = (tmp_path / "a.svg").read_text("utf-8")
    assert 'height="1350"' in svg
    assert {"Today", "Us", "Drawn"} <= {*Page(svg).texts}
    assert "Supposed: Round 3" in svg


def test_a_card_with_nothing_to_show_is_saved_with_a_warning(cli, tmp_path):
    (tmp_path / "a.mcdesk").write_bytes(saved.write(written("A B 1-0")))
    code, _, warning = cli("card", tmp_path / "a.mcdesk", tmp_path / "a.svg", "--kind", "stakes")
    assert code == 0
    assert "First place is decided." in warning
    assert "First place is decided." in (tmp_path / "a.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["card", "a.pdf"], ".png or .svg"),
        (["sheet", "a.png"], ".pdf or .html"),
        (["card", "no/a.png"], "Cannot save"),
        (["card", "a.png", "--kind", "bracket"], "Only a knockout"),
    ],
)
def test_what_cannot_be_made_is_refused(cli, tmp_path, command, cause):
    code, _, error = cli(command[0], tmp_path / command[1], *EVENT, *command[2:])
    assert code == 2
    assert cause in error
    assert not list(tmp_path.iterdir())


def test_a_sheet_needs_no_forecast_unless_chances_are_asked_for(cli, tmp_path):
    (tmp_path / "a.pgn").write_text(pgn("1 A B 1-0", "1 C D 0-1"))
    command = ["sheet", tmp_path / "a.pgn", tmp_path / "a.html", "--system", "swiss"]
    assert "--planned-rounds" in cli(*command, "--chances")[2]
    assert cli(*command)[0] == 0
    assert "Crosstable" in (tmp_path / "a.html").read_text("utf-8")


def test_a_png_needs_no_qt(tmp_path):
    script = "import sys; sys.modules['PySide6'] = None; from mcdesk.__main__ import main; main()"
    command = [sys.executable, "-c", script, "card", *EVENT, tmp_path / "a.png"]
    subprocess.run(command, check=True, capture_output=True)
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")

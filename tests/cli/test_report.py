import json
import subprocess
import sys

import pytest

FORECAST = ["forecast", "--example", "candidates-2024", "--after-round", "2", "--trials", "2000"]


@pytest.mark.parametrize(
    ("name", "start"), [("a.html", b"<!doctype"), ("a.PDF", b"%PDF"), ("a.md", b"## FIDE")]
)
def test_the_suffix_picks_the_format_and_the_usual_output_stays(cli, tmp_path, name, start):
    assert cli(*FORECAST, "--report", tmp_path / name) == cli(*FORECAST)
    assert (tmp_path / name).read_bytes().startswith(start)


def test_the_report_has_the_figures_of_the_json_and_follows_the_flags(cli, tmp_path):
    path = tmp_path / "a.md"
    _, out, _ = cli(
        *FORECAST, "--format", "json", "--stakes", "gukesh", "--top", 2, "--report", path
    )
    text = path.read_text("utf-8")
    assert f"Caruana wins {json.loads(out)['players'][0]['win']:.1%} of" in text
    assert "The chance that Gukesh D wins" in text
    assert "Top 2" in text


@pytest.mark.parametrize(
    ("name", "cause"), [("a.docx", ".html, .pdf or .md"), ("no/a.md", "Cannot save")]
)
def test_a_bad_name_is_refused(cli, tmp_path, name, cause):
    code, out, error = cli(*FORECAST, "--report", tmp_path / name)
    assert (code, out) == (2, "")
    assert cause in error


def test_markdown_prints_the_table_and_only_the_questions_asked(cli):
    _, out, _ = cli(*FORECAST, "--format", "markdown", "--scores")
    assert "| Caruana, Fabiano" in out
    assert [line for line in out.splitlines() if line.startswith("###")] == [
        "### A look back to after round 2",
        "### The score it takes",
    ]


def test_a_pdf_needs_no_qt(tmp_path):
    script = "import sys; sys.modules['PySide6'] = None; from mcdesk.__main__ import main; main()"
    command = [sys.executable, "-c", script, *FORECAST, "--report", tmp_path / "a.pdf"]
    subprocess.run(command, check=True, capture_output=True)
    assert (tmp_path / "a.pdf").exists()

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from mcdesk.formats.saved.examples import example
from mcdesk.tournament.rules import PRESETS
from mcdesk.tournament.systems.catalogue import SWISS
from tests.desk import answering, press
from tests.formats.reading import games, read
from tests.gui.save_dialogs import save_as
from tests.tournaments import written


@pytest.fixture
def tab(desk):
    desk.load(example("candidates-2024").after_round(2))
    tab = desk.tab
    tab.html, tab.pdf, tab.markdown = tab.publisher.actions
    yield tab
    QApplication.clipboard().clear()


def test_all_that_is_asked_for_is_made_as_it_stood_then(tab, settle, tmp_path):
    suggested = save_as(tab.pdf, tmp_path / "report")
    tab.markdown.trigger()
    save_as(tab.html, tmp_path / "report")
    tab.document.load(example("candidates-2013"))
    settle(tab)
    assert suggested == "fide-candidates-2024-after-round-2-of-14.pdf"
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")
    assert "2024, after round 2 of 14" in (tmp_path / "report.html").read_text("utf-8")
    assert "| Caruana, Fabiano" in QApplication.clipboard().text()
    assert tab.banner.text() == f"Saved the report as {tmp_path / 'report.html'}."


def test_a_cancelled_dialog_does_nothing(tab, settle):
    save_as(tab.html, None)
    settle(tab)
    assert not tab.banner.text()


def test_a_problem_reaches_the_banner_and_the_next_request_works(tab, settle, tmp_path):
    tab.document.load(replace(tab.document.tournament, name="候选人赛"))
    save_as(tab.pdf, tmp_path / "report.pdf")
    settle(tab)
    assert "font cannot show" in tab.banner.text()
    assert not list(tmp_path.iterdir())
    tab.markdown.trigger()
    settle(tab)
    assert "候选人赛" in QApplication.clipboard().text()


def test_an_event_without_a_forecast_is_refused_before_any_dialog(tab):
    tab.document.load(replace(tab.document.tournament, system=SWISS))
    tab.pdf.trigger()
    assert "how many rounds" in tab.banner.text()


@pytest.fixture(params=["what-if", "looking-back"])
def mark(request, desk):
    """Puts the desk in that view, and gives the words that must leave with every figure."""
    desk.settle()
    if request.param == "what-if":
        press("Ctrl+I", "1")
    else:
        desk.tab.answers.timeline.setFocus()
        press("Left", "Left")
    desk.settle()
    yield "What if" if request.param == "what-if" else "A look back to after round 5"
    QApplication.clipboard().clear()


@pytest.mark.parametrize(("page", "chart"), [("Places", "places"), ("Score needed", "scores")])
def test_a_picture_its_data_and_its_name_carry_the_mark(desk, mark, tmp_path, page, chart):
    desk.open_page(page)
    _, _, svg, _, data = getattr(desk.tab.answers, chart).export_menu().actions()
    assert mark.lower().replace(" ", "-") in save_as(svg, tmp_path / "picture.svg")
    assert mark in (tmp_path / "picture.svg").read_text("utf-8")
    save_as(data, tmp_path / "data.csv")
    header = (tmp_path / "data.csv").read_text("utf-8").splitlines()[0].split(",")
    assert ("what_if" if mark == "What if" else "looking_back_to_round") in header


def test_copied_cells_carry_the_mark_and_still_paste_back(desk, mark):
    desk.click("Sindarov", "R8")
    press("Ctrl+C")
    assert QApplication.clipboard().text().splitlines()[1:] == [mark]
    press("Ctrl+V")
    assert not desk.tab.banner.is_problem


def test_a_report_and_its_name_carry_the_mark(desk, mark, tmp_path):
    html, _, markdown = desk.tab.publisher.actions
    assert save_as(html, tmp_path / "report.html").startswith(mark.lower().replace(" ", "-"))
    markdown.trigger()
    desk.settle()
    for text in ((tmp_path / "report.html").read_text("utf-8"), QApplication.clipboard().text()):
        assert mark in text


def test_the_games_are_exported_as_they_really_stand_and_it_says_so(desk, mark, tmp_path):
    with answering(tmp_path / "games.csv"):
        desk.choose("File", "Export", "Tournament as CSV")
        desk.settle()
    desk.settle()
    assert games(read(tmp_path / "games.csv").tournament) == games(desk.event)
    assert "real results" in desk.tab.banner.text()


def test_what_a_format_cannot_hold_is_said_when_saving(desk, tmp_path):
    desk.load(written("A B 1/2-1/2 (1-0), B A 1-0", rules=PRESETS["norway"]))
    with answering(tmp_path / "games.trf"):
        desk.choose("File", "Export", "Tournament as TRF")
        desk.settle()
    desk.settle()
    assert "Armageddon" in desk.tab.banner.text()

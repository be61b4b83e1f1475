from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from mcdesk.formats.examples import example
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.tournament.publishing import Publisher
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.questions.briefing import Request
from mcdesk.tournament.systems.catalogue import SWISS
from tests.gui.save_dialogs import save_as


@pytest.fixture
def tab(show):
    tab = QWidget()
    tab.banner, tab.tournament = Banner(), example("candidates-2024").after_round(2)
    QVBoxLayout(tab).addWidget(tab.banner)
    publisher = Publisher(
        tab, tab.banner, ForecastCache(), lambda: Request(ForecastJob(tab.tournament, 2000))
    )
    tab.html, tab.pdf, tab.markdown = publisher.actions
    yield show(tab)
    QApplication.clipboard().clear()


def test_all_that_is_asked_for_is_made_as_it_stood_then(tab, settle, tmp_path):
    suggested = save_as(tab.pdf, tmp_path / "report")
    tab.markdown.trigger()
    save_as(tab.html, tmp_path / "report")
    tab.tournament = example("candidates-2013")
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
    tab.tournament = replace(tab.tournament, name="候选人赛")
    save_as(tab.pdf, tmp_path / "report.pdf")
    settle(tab)
    assert "font cannot show" in tab.banner.text()
    assert not list(tmp_path.iterdir())
    tab.markdown.trigger()
    settle(tab)
    assert "候选人赛" in QApplication.clipboard().text()


def test_an_event_without_a_forecast_is_refused_before_any_dialog(tab):
    tab.tournament = replace(tab.tournament, system=SWISS)
    tab.pdf.trigger()
    assert "needs every pairing" in tab.banner.text()

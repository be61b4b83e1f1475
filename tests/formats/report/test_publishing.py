"""Each format is read back by a parser that is not ours."""

import functools
import re
from dataclasses import replace
from datetime import date
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from mcdesk.engine.batches import last
from mcdesk.errors import InputError
from mcdesk.formats.passages import ColumnKind, Passage, ReportColumn, ReportTable
from mcdesk.formats.pictures.pdf import pdf_file
from mcdesk.formats.pictures.shapes import Anchor, Label, Stroke
from mcdesk.formats.report.article import article, for_report
from mcdesk.formats.report.contents import TABLE_ONLY
from mcdesk.formats.report.writers.html import html_report
from mcdesk.formats.report.writers.markdown import markdown_post, markdown_report
from mcdesk.formats.report.writers.on_paper import report_pages
from mcdesk.formats.saved.examples import example
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.questions.briefing import Request, briefings
from mcdesk.tournament.result import Result
from tests.formats.published import NAMES, Page, named, pdf_texts
from tests.tournaments import SIMPLE, random_event, written

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def pdf_pages(story):
    return pdf_texts(pdf_file(report_pages(story)))


READERS = {
    "html": lambda story: " ".join(Page(html_report(story).decode()).texts),
    "markdown": lambda story: " ".join(
        Page(MARKDOWN.render(markdown_report(story).decode())).texts
    ),
    "pdf": lambda story: " ".join(pdf_pages(story)),
}


@pytest.fixture(params=READERS)
def read(request):
    return READERS[request.param]


@functools.cache
def briefed(tournament, *what_if):
    request = Request(ForecastJob(tournament, 2000, seed=77), dict(what_if))
    return last(briefings(for_report(request), ForecastCache()))


def test_it_holds_the_table_the_answers_and_the_method(read):
    briefing = briefed(example("candidates-2024").after_round(9))
    text, forecast = read(article(briefing)), briefing.forecast
    for index, player in enumerate(forecast.tournament.players):
        assert re.search(rf"{player.name} {player.rating} \S+ {forecast.win_text(index)}", text)
    for phrase in ("after round 9 of 14", "What is at stake", "The score it takes", "One way for"):
        assert phrase in text
    assert re.search("Estimated from 2,000 trials.*Seed 77.*Model: calibrated", text)
    assert "What if" not in text


def test_it_has_the_change_since_the_round_before():
    event = example("candidates-2024")
    now, before = (briefed(event.after_round(number)) for number in (7, 6))
    header, *rows = Page(html_report(article(now)).decode()).tables[0]
    changes = {row[1]: row[header.index("Since R6")] for row in rows}
    change = 100 * (now.forecast.win[0] - before.forecast.win[0])
    assert changes[event.players[0].name] == f"{change:+.1f}".replace("-", "−")


def test_a_right_to_left_name_cannot_turn_a_score_around():
    html = html_report(article(briefed(named(written("A B 1-0, B A *"), ["גלפנד", "سالم"]))))
    assert "\u200eגלפנד\u200e 1–0 سالم\u200e." in html.decode()


def test_it_has_the_date_and_the_results_of_the_round(read):
    text = read(article(briefed(example("candidates-2024").after_round(7))))
    assert f"{date.today().day} {date.today():%B %Y}" in text
    assert re.search("Results of round 7 .*Firouzja 1–0 Gukesh D", text)


def test_the_chart_needs_no_style_sheet():
    html = html_report(article(briefed(example("candidates-2024").after_round(7)))).decode()
    wide, narrow = map(ElementTree.fromstring, re.findall("<svg.*?</svg>", html, re.DOTALL))
    assert (wide.get("display"), narrow.get("display")) == (None, "none")
    for line in wide.findall("{*}polyline"):
        assert (line.get("fill"), line.get("stroke")[0]) == ("none", "#")
    assert all(text.get("font-size") and text.get("fill") for text in wide.findall("{*}text"))


def test_an_exact_last_round_is_told_in_words(read):
    text = read(article(briefed(example("candidates-2024").after_round(13))))
    assert "A win against Nakamura clinches first place for Gukesh D." in text
    assert "Exact if the model's odds are right: all 81 outcomes" in text
    assert text.count("eliminated") >= 4


def test_a_what_if_is_labelled_before_any_figure(read):
    event = random_event(1, 6, left=6)
    text = read(article(briefed(event, (14, Result.BLACK_WINS))))
    assert text.index("supposed, not real") < text.index("Rating")
    assert "What if: Player" in text


def test_names_stay_text(read):
    text = read(article(briefed(named(random_event(1, 6, left=6), NAMES))))
    for name in NAMES:
        assert re.search(re.escape(name) + r" 2\d\d\d", text)


def test_html_loads_and_runs_nothing():
    event = named(random_event(1, 2, 4, left=2), ["<script>x</script>", '"><img src=x>'])
    page = Page(html_report(article(briefed(event))).decode())
    assert "svg" in page.tags
    assert not page.tags & {"script", "img", "link"}
    assert not page.attributes & {"src", "href"}


@given(st.text("a1 .)#>+-=*_`[]()<&;|\\~!/%", min_size=1).map(lambda t: " ".join(t.split())))
def test_markdown_shows_any_text_as_it_is(text):
    story = article(briefed(random_event(1, 6, left=6)))
    table = ReportTable.of({ReportColumn("name", "Player", ColumnKind.WORDS): [f"{text} x"]})
    story = replace(story, answers=[Passage("Title", [f"{text} wins", table])])
    texts = Page(MARKDOWN.render(markdown_post(story))).texts
    assert texts[-4:-1] == [f"{text} wins".strip(), "Player", f"{text} x".strip()]


def test_fourteen_long_names_fit_one_page():
    names = [f"Vachier-Lagrave-Praggnanandhaa {n}, Maxime" for n in range(14)]
    event = named(random_event(2, 14, left=21, model=SIMPLE), names)
    assert len(pdf_pages(article(briefed(event, (90, Result.DRAW))))) == 1


def test_a_hundred_players_run_on_under_a_repeated_header():
    event = random_event(3, 100, left=50, model=SIMPLE)
    request = Request(ForecastJob(event, 100), {4949: Result.DRAW})
    pages = pdf_pages(article(last(briefings(request, ForecastCache())), TABLE_ONLY))
    assert all("Player Rating" in page and "supposed" in page for page in pages[:2])
    assert len(set(re.findall(r"Player (\d+) 2\d\d\d", " ".join(pages)))) == 100


@pytest.mark.parametrize("name", ["丁立人", "גלפנד"])
def test_a_name_that_the_pdf_cannot_show_is_refused(name):
    story = article(briefed(named(random_event(1, 2, 4, left=2), ["Anna", name])))
    with pytest.raises(InputError, match=f"cannot show.*{name}.*HTML"):
        pdf_file(report_pages(story))


def test_the_chart_draws_the_timeline_to_scale_and_labels_do_not_collide():
    briefing = briefed(example("candidates-2024").after_round(13))
    shapes, favourite = (
        article(briefing).chart.picture(500, 150, 8).shapes,
        briefing.forecast.order[0],
    )
    labels = [shape for shape in shapes if isinstance(shape, Label)]
    axis = {label.text: label.y for label in labels if label.anchor is Anchor.END}
    ends = [label for label in labels if label.anchor is Anchor.START]
    line = next(s for s in shapes if isinstance(s, Stroke) and s.colour == ends[0].colour)
    drawn = [0.5 * (y - axis["0%"]) / (axis["50%"] - axis["0%"]) for _, y in line.points]
    assert drawn == pytest.approx([point.win[favourite] for point in briefing.timeline])
    assert ends[0].text == f"{briefing.forecast.win_text(favourite)} Gukesh D"
    assert all(b.y - a.y >= a.size for a, b in pairwise(ends))

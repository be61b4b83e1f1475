import json
from operator import attrgetter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel
from scipy import stats

from mcdesk.basics.choices import RealCoin, RealDie
from mcdesk.basics.die import mystery_die
from mcdesk.gui.basics import landing_strip
from mcdesk.gui.basics.bases_table import BOUND, VERDICT
from mcdesk.gui.basics.tab import BasicsTab
from tests.gui.painted import painted_texts, visible_plots
from tests.gui.texts import texts_of
from tests.pseudo_language import untranslated

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
OWN_WEIGHTS, MYSTERY, REAL = 4, 5, 6


@pytest.fixture
def tab(show, lesson, monkeypatch):
    monkeypatch.setattr(landing_strip, "FLIGHT_MS", 20)
    return show(BasicsTab(lesson))


@pytest.fixture
def predicting(lesson):
    """List it before `tab`."""
    lesson.set_predicting(True)


@pytest.fixture
def land(tab, qtbot, settle):
    def land():
        settle(tab)
        flight = tab.page.strip.flight
        qtbot.waitUntil(lambda: flight.state() == flight.State.Stopped)

    return land


@pytest.fixture
def click(qtbot, land):
    def click(*buttons):
        for button in buttons:
            qtbot.mouseClick(button, LEFT)
            land()

    return click


@pytest.fixture
def choose(qtbot, tab, settle):
    def choose(box, index):
        for key in [Key.Key_Home] + [Key.Key_Down] * index:
            qtbot.keyClick(box, key)
        settle(tab)

    return choose


@pytest.fixture
def go_to(tab, qtbot, settle):
    def go_to(index):
        titles = tab.titles.tabBar()
        qtbot.mouseClick(titles, LEFT, pos=titles.tabRect(index).center())
        settle(tab)
        return tab.open_page(tab.titles.currentIndex())

    return go_to


@pytest.fixture
def enter(tab, qtbot, settle):
    def enter(field, text):
        field.selectAll()
        qtbot.keyClicks(field, text)
        qtbot.keyClick(field, Key.Key_Return)
        settle(tab)

    return enter


def column(table, index):
    return [table.item(row, index).text() for row in range(table.rowCount())]


def test_only_the_open_page_shows_its_headline_and_run_bar(go_to):
    die, coin = go_to(0), go_to(1)
    assert [part.isVisible() for part in (die.headline, die.run_bar)] == [False, False]
    assert [part.isVisible() for part in (coin.headline, coin.run_bar)] == [True, True]


def test_a_fair_die_is_said_to_be_built_fair_and_not_proven_fair(go_to):
    page = go_to(0)
    assert page.headline.text() == "1,000 throws show no sign that the die is loaded"
    assert page.truth.text().startswith("We built this die fair.")
    assert "cannot prove" in page.evidence.text()


def test_a_loaded_die_is_caught_with_the_command_lines_counts(go_to, choose, enter, cli):
    page = go_to(0)
    choose(page.fields.die_box, OWN_WEIGHTS)
    for box, text in zip(page.fields.weight_boxes, ["1", "1", "1", "1", "1", "2,5"], strict=True):
        enter(box, text)
    assert page.headline.text() == "1,000 throws are strong evidence that the die is loaded"
    data = json.loads(cli("die", "--weights", "1,1,1,1,1,2.5", "--format", "json")[1])
    assert [row._asdict() for row in page.chart.table().rows] == data["faces"]
    assert next(iter(page.chart.exported_table().rows))[-3:] == ["1:1:1:1:1:2.5", 1000, 1]


def test_presets_and_throwing_again(go_to, choose, click):
    page = go_to(0)
    choose(page.fields.die_box, 1)
    assert "catch it about 11% of the time" in page.truth.text()
    before = page.strip.latest
    click(page.again_button)
    assert (page.strip.latest != before, page.outcome.faces.throws) == (True, 1000)


def test_one_die_at_a_time_is_counted_only_when_it_has_landed(go_to, click, qtbot, settle):
    page = go_to(0)
    click(page.clear_button, *[page.more.buttons[1]] * 3)
    first = page.strip.latest
    assert [row.throws for row in page.chart.rows] == [first.count(n) for n in range(1, 7)]
    page.strip.flight.setDuration(10**6)
    qtbot.mouseClick(page.more.buttons[1], LEFT)
    settle(page)
    assert page.strip.latest[:-1] == first
    assert page.headline.text().startswith("3 throws are too few")
    page.strip.flight.setCurrentTime(10**6)
    assert page.headline.text().startswith("4 throws are too few")


def test_a_die_with_no_weight_is_refused(go_to, choose, enter, click):
    page = go_to(0)
    choose(page.fields.die_box, OWN_WEIGHTS)
    for box in page.fields.weight_boxes:
        enter(box, "0")
    click(page.more.buttons[10])
    assert "above 0" in page.banner.text()
    assert page.chart.table().rows == []


@pytest.mark.parametrize("seed", [1, 2])
def test_a_mystery_die_keeps_its_secret_until_the_bet(go_to, choose, enter, click, seed):
    page, die = go_to(0), mystery_die(seed)
    choose(page.fields.die_box, MYSTERY)
    enter(page.run_bar.seed_box, str(seed))
    click(page.more.buttons[1000])
    assert "built" not in page.truth.text()
    assert "weights" not in page.chart.exported_table().header
    assert {row.chance for row in page.chart.rows} == {None}
    click(page.fair_button)
    outcome = "Right! We built this die fair" if seed == 1 else "Wrong. We built this die loaded"
    assert page.truth.text().startswith(outcome)
    assert tuple(row.chance for row in page.chart.rows) == die.chances
    click(page.again_button)
    assert (page.chart.rows, page.fair_button.isEnabled()) == ([], True)


def test_a_real_die_is_clicked_keyed_or_typed_and_kept(
    go_to, choose, click, enter, land, qtbot, lesson, show, settle
):
    page = go_to(0)
    choose(page.fields.die_box, REAL)
    for box, count in zip(page.tally.boxes, ["8", "12", "9", "11", "5", "1,013"], strict=True):
        enter(box, count)
    click(page.tally.buttons[5], page.tally.buttons[1], page.tally.undo_button)
    page.strip.setFocus()
    with qtbot.waitSignal(page.tally.changed):
        qtbot.keyClick(page.strip, Key.Key_3)
    land()
    counts = (8, 12, 10, 11, 5, 1014)
    assert (page.strip.latest, lesson.part(RealDie).counts) == ((6, 3), counts)
    assert page.outcome.test.chi_square == pytest.approx(stats.chisquare(counts).statistic)
    assert "seed" not in page.chart.exported_table().header
    again = show(BasicsTab(lesson))
    settle(again)
    assert again.page.headline.text().startswith("1,060 throws are strong evidence")


def test_the_coins_charts_tell_one_story_toss_by_toss(go_to, click):
    page = go_to(1)
    click(page.more.buttons[1])
    (tosses, share, *_), (_, lead, *_) = (
        plot.table().rows[-1] for plot in (page.run_charts.share_plot, page.run_charts.lead_plot)
    )
    assert (tosses, lead) == (10_001, pytest.approx(10_001 * (2 * share - 1)))
    assert f"lead by {abs(lead):.0f}" in page.headline.text()
    click(
        page.clear_button, *[page.more.buttons[1], page.strip.viewport()] * 2, page.more.buttons[1]
    )
    assert page.run_charts.share_plot.table().rows[-1][:2] == (5, sum(page.strip.latest) / 5)


def test_seven_of_ten_and_other_sets(go_to, choose, enter):
    page = go_to(1)
    choose(page.question_box, 1)
    assert page.headline.text() == "7 heads in 10 tosses is nothing unusual for a fair coin"
    assert "exactly this 11.7%" in page.moral.text()
    enter(page.heads_box, "70")
    assert "10 tosses cannot give 70 heads" in page.banner.text()
    assert page.sets_chart.table().rows == []
    enter(page.size_box, "100")
    assert page.banner.text() == ""
    assert "70 heads in 100 tosses is unusual" in page.headline.text()
    enter(page.heads_box, "50")
    assert "100% of the time" in page.moral.text()


def test_a_real_coin_is_judged_and_its_bins_are_named(go_to, choose, click, enter, lesson):
    page = go_to(1)
    choose(page.question_box, 2)
    enter(page.tally.boxes[0], "2,047")
    enter(page.tally.boxes[1], "1992")
    click(page.tally.buttons[0])
    assert (lesson.part(RealCoin), page.strip.latest) == (RealCoin(2048, 1992), (1,))
    assert f"{stats.binomtest(2048, 4040).pvalue:.1%} of the time" in page.moral.text()
    assert "cannot prove" in page.moral.text()
    assert "Heads in 4,040 fair tosses, in bins of 6" in painted_texts(page.sets_chart)
    click(page.tally.clear_button, page.tally.undo_button)
    assert lesson.part(RealCoin) == RealCoin(2048, 1992)


def test_while_the_class_predicts_pages_start_empty_and_hide_their_verdicts(
    predicting, go_to, click, lesson, tab, settle
):
    def shown(page):
        return " ".join(each.text() for each in page.findChildren(QLabel) if each.isVisible())

    for index, answer in ((0, "cannot prove"), (1, "on average")):
        page = go_to(index)
        assert page.throws_so_far() == 0
        click(page.more.buttons[100])
        assert (page.throws_so_far(), page.headline.text()[-1]) == (100, "?")
        assert answer not in shown(page)
    assert (go_to(2).headline.text(), tab.page.table.isVisible()) == ("Is it prime?", False)
    lesson.set_predicting(False)
    for index, answer in enumerate(("We built this die fair", "on average", "for certain")):
        assert answer in shown(go_to(index))


def test_every_word_can_be_translated(pseudo_language, tab, go_to, choose):
    texts = []
    for index, box in enumerate(("fields.die_box", "question_box", "examples_box")):
        box = attrgetter(box)(page := go_to(index))
        for choice in range(min(box.count(), 7 if index == 0 else 6)):
            choose(box, choice)
            QApplication.processEvents()
            texts += texts_of(tab)
            for plot in visible_plots(page):
                texts += [" ".join(painted_texts(plot)), plot.picture().caption]
    assert untranslated(texts) == []


def test_an_example_shows_its_liars_and_its_witness(go_to, qtbot, settle, qtmodeltester):
    page = go_to(2)
    qtmodeltester.check(page.table.model())
    for _ in range(3):
        qtbot.keyClick(page.examples_box, Key.Key_Down)
    settle(page)
    verdicts = column(page.table, VERDICT)
    witness = page.table.item(verdicts.index("proves composite"), 0).text()
    assert verdicts[:4] == ["was fooled"] * 4
    assert page.headline.text() == f"3,215,031,751 is composite: base {witness} proves it"


def test_a_typed_prime_gets_a_bound(go_to, enter):
    page = go_to(2)
    enter(page.number_box, "1,000,003")
    assert "probably prime: it passed 20 random bases" in page.headline.text()
    assert column(page.table, BOUND)[:9] == [f"at most 1 in {4**bases:,}" for bases in range(1, 10)]


def test_a_long_test_can_be_stopped_and_a_longer_number_is_refused(go_to, enter, qtbot):
    page = go_to(2)
    qtbot.keyClick(page.examples_box, Key.Key_End)
    qtbot.waitUntil(lambda: "1,000-digit number is probably prime" in page.headline.text())
    qtbot.mouseClick(page.run_bar.stop_button, LEFT)
    assert 0 < page.table.rowCount() < 20
    assert f"passes {page.table.rowCount()} random" in page.certainty.text()
    enter(page.number_box, "10^1000 + 453")
    assert "up to 1,000 digits" in page.banner.text()
    assert (page.table.rowCount(), page.headline.text()) == (0, "Is it prime?")

import json

import pytest
from PySide6.QtCore import Qt

from mcdesk.gui.basics.rounds_table import BOUND, VERDICT
from mcdesk.gui.basics.tab import BasicsTab

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


@pytest.fixture
def tab(show):
    return show(BasicsTab())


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


def test_a_loaded_die_is_caught_with_the_command_lines_counts(go_to, enter, cli):
    page = go_to(0)
    assert "no sign of loading" in page.headline.text()
    enter(page.fields.weight_boxes[5], "2")
    assert page.headline.text() == "1,000 throws say that the die is loaded"
    data = json.loads(cli("die", "--weights", "1,1,1,1,1,2", "--format", "json")[1])
    assert [row._asdict() for row in page.plot.table().rows] == data["faces"]


def test_presets_and_throwing_again(go_to, qtbot, settle):
    page = go_to(0)
    qtbot.keyClick(page.fields.preset_box, Key.Key_Down)
    settle(page)
    assert "catch it about 11% of the time" in page.reasons.text()
    before = page.dice.faces
    qtbot.mouseClick(page.again_button, LEFT)
    settle(page)
    assert page.dice.faces != before


def test_a_die_with_no_weight_is_refused(go_to, enter):
    page = go_to(0)
    for box in page.fields.weight_boxes:
        enter(box, "0")
    assert "above 0" in page.banner.text()
    assert page.plot.table().rows == []


def test_the_coins_charts_tell_one_story(go_to):
    page = go_to(1)
    (tosses, share, *_), (_, lead, *_) = (
        plot.table().rows[-1] for plot in (page.share_plot, page.lead_plot)
    )
    assert (tosses, lead) == (10_000, pytest.approx(10_000 * (2 * share - 1)))
    assert f"lead by {abs(lead):.0f}" in page.headline.text()


def test_seven_of_ten_and_other_sets(go_to, enter):
    page = go_to(1)
    assert "7 heads in 10 is unremarkable. Its exact chance is 11.7%" in page.sets.summary.text()
    enter(page.sets.heads_box, "70")
    assert "10 tosses cannot give 70 heads" in page.banner.text()
    enter(page.sets.size_box, "100")
    assert page.banner.text() == ""
    assert "70 heads in 100 is unusual" in page.sets.summary.text()
    enter(page.sets.heads_box, "50")
    assert "100% of the time" in page.sets.summary.text()


def test_an_example_shows_its_liars_and_its_witness(go_to, qtbot, settle, qtmodeltester):
    page = go_to(2)
    qtmodeltester.check(page.table.model())
    for _ in range(3):
        qtbot.keyClick(page.examples_box, Key.Key_Down)
    settle(page)
    verdicts = column(page.table, VERDICT)
    witness = page.table.item(verdicts.index("witness"), 0).text()
    assert verdicts[:4] == ["liar"] * 4
    assert page.headline.text() == f"3,215,031,751 is composite: base {witness} is a witness"


def test_a_typed_prime_gets_a_bound(go_to, enter):
    page = go_to(2)
    enter(page.number_box, "1,000,003")
    assert "probably prime: it passed 20 random bases" in page.headline.text()
    assert column(page.table, BOUND) == [f"1 in {4**bases:,}" for bases in range(1, 21)]


def test_a_long_test_can_be_stopped_and_a_longer_number_is_refused(go_to, enter, qtbot):
    page = go_to(2)
    qtbot.keyClick(page.examples_box, Key.Key_End)
    qtbot.waitUntil(lambda: "1,000-digit number is probably prime" in page.headline.text())
    qtbot.mouseClick(page.run_bar.stop_button, LEFT)
    assert 0 < page.table.rowCount() < 20
    assert f"4^−{page.table.rowCount()}," in page.certainty.text()
    enter(page.number_box, "10^1000 + 453")
    assert "up to 1,000 digits" in page.banner.text()
    assert (page.table.rowCount(), page.headline.text()) == (0, "Is it prime?")

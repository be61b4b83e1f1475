import pytest
from PySide6.QtCore import QTimer

from mcdesk.formats.publications import ShareCard
from mcdesk.formats.saved import tournament as saved
from mcdesk.formats.saved.examples import example
from mcdesk.gui.tournament.publishing import keeper
from mcdesk.gui.tournament.publishing import press as publishing
from mcdesk.tournament.result import Result
from tests.desk import press
from tests.formats.published import Page
from tests.gui.save_dialogs import publish

EVENT = example("candidates-2024").after_round(1)


@pytest.fixture
def card(desk, tmp_path):
    desk.load(EVENT)
    publish(desk, "Card", "Keep Up to Date…", tmp_path / "overlay.svg")
    desk.settle()
    return tmp_path / "overlay.svg"


def told(path):
    return Page(path.read_text("utf-8")).text


def test_it_follows_real_results_with_finished_figures_only(desk, card, monkeypatch):
    assert "after round 1" in told(card)
    assert "overlay.svg is kept up to date" in desk.tab.banner.text()
    written, write = [], publishing.write_atomically
    monkeypatch.setattr(
        publishing, "write_atomically", lambda *a: (written.append(a[1]), write(*a))
    )
    desk.tab.forecaster.run_bar.trials_box.setCurrentText("100,000")
    desk.click("Caruana", "R2")
    press("1")
    desk.settle()
    assert "during round 2" in told(card)
    assert desk.forecast.win_text(desk.player("Caruana")) in told(card)
    assert all("100,000 simulations" in Page(data.decode()).text for data in written)

    count = len(written)
    press("Ctrl+I", "0")
    desk.settle()
    desk.document.look_back(0)
    desk.settle()
    assert len(written) == count
    assert [path.name for path in card.parent.iterdir()] == ["overlay.svg"]


def test_results_that_keep_coming_do_not_put_it_off(desk, card, qtbot, monkeypatch):
    monkeypatch.setattr(keeper, "PATIENCE_MS", 150)

    def correct():
        is_drawn = desk.event.games[4].result is Result.DRAW
        desk.document.enter({4: Result.WHITE_WINS if is_drawn else Result.DRAW})

    timer = QTimer(interval=90, timeout=correct)
    timer.start()
    qtbot.waitUntil(lambda: "during round 2" in told(card), timeout=60_000)
    timer.stop()
    desk.settle()
    assert desk.forecast.win_text(desk.forecast.order[0]) in told(card)


def test_another_event_leaves_it_alone_and_its_own_takes_it_up_again(
    open_desk, desk, card, tmp_path
):
    desk.document.mark_saved(path := tmp_path / "event.mcdesk", desk.event)
    path.write_bytes(saved.write(example("candidates-2024").after_round(2)))
    desk.load(example("candidates-2013").after_round(1))
    desk.settle()
    assert "2024 after round 1" in told(card)
    desk.window.close()
    open_desk(path).settle()
    assert "2024 after round 2" in told(card)


def test_a_file_has_one_window_that_keeps_it(open_desk, desk, card):
    desk.document.enter({4: Result.DRAW})
    desk.settle()
    other = open_desk()
    other.load(EVENT)
    other.settle()
    assert "during round 2" in told(card)
    other.tab.publisher.keeper.keep(ShareCard(), card)
    other.settle()
    desk.document.enter({5: Result.DRAW})
    desk.settle()
    assert "after round 1" in told(card)


def test_it_stops_from_the_menu_for_good(desk, card):
    desk.choose("File", "Export", "Stop Keeping", "overlay.svg")
    desk.document.enter({4: Result.DRAW})
    desk.settle()
    desk.load(EVENT.with_results({4: Result.DRAW}))
    desk.settle()
    assert "after round 1" in told(card)


def test_a_file_that_cannot_be_saved_is_named_and_holds_up_no_other(
    desk, card, tmp_path, monkeypatch
):
    monkeypatch.setattr(keeper, "RETRY_MS", 0)
    publish(desk, "Notice", "Keep Up to Date…", page := tmp_path / "club.html")
    desk.settle()
    assert 'http-equiv="refresh"' in page.read_text("utf-8")
    page.unlink()
    page.mkdir()
    desk.document.enter({4: Result.DRAW})
    desk.settle()
    assert "club.html is out of date" in desk.tab.banner.text()
    assert "during round 2" in told(card)
    page.rmdir()
    desk.document.undo()
    desk.settle()
    assert "After round 1" in told(page)
    assert not desk.tab.banner.is_problem

import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat
from PySide6.QtWidgets import QApplication, QDialog

from mcdesk.formats.cards.design import CardDesign, CardShape, CardTheme
from mcdesk.formats.publications import WITHOUT_QT, ShareCard
from mcdesk.formats.saved.examples import example
from mcdesk.gui.tournament.publishing.painting import WITH_QT
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.systems.catalogue import SWISS
from tests.desk import answering, click_button, press
from tests.formats.published import Page, edition, named, pdf_texts
from tests.formats.reading import games, read
from tests.gui.save_dialogs import publish, save_as
from tests.tournaments import written


@pytest.fixture
def early(desk):
    desk.load(example("candidates-2024").after_round(2))
    yield desk
    QApplication.clipboard().clear()


def test_all_that_is_asked_for_is_made_as_it_stood_then(early, tmp_path):
    publish(early, "Report", "Save…", tmp_path / "report", form="PDF")
    early.choose("File", "Export", "Copy the Table")
    publish(early, "Report", "Save…", tmp_path / "report")
    early.load(example("candidates-2013"))
    early.settle()
    assert "2024, after round 2 of 14" in pdf_texts((tmp_path / "report.pdf").read_bytes())[0]
    assert "2024, after round 2 of 14" in (tmp_path / "report.html").read_text("utf-8")
    assert "| Caruana, Fabiano" in QApplication.clipboard().text()


def test_a_card_is_previewed_as_it_is_typed_and_saved_at_its_own_size(early, tmp_path):
    early.choose("File", "Export", "Card")
    dialog = early.dialog()
    dialog.shape.setFocus()
    press("Down", "Tab", "Down", "Down", "Tab", *"<b>Hi", "Tab", *"Us")
    early.settle()
    assert dialog.preview.pages[0].title == "<b>Hi"
    click_button(dialog, "Copy")
    early.settle()
    assert QApplication.clipboard().image().size().toTuple() == (1080, 1080)
    with answering(tmp_path / "card"):
        dialog.title.setFocus()
        press("Return")
    early.settle()
    image = Image.open(tmp_path / "card.png")
    assert (image.size, image.getpixel((5, 1000))[3]) == ((1080, 1080), 0)
    assert early.tab.banner.text() == f"Saved {tmp_path / 'card.png'}."

    early.load(example("candidates-2013"))
    early.choose("File", "Export", "Card")
    dialog = early.dialog()
    assert dialog.publication.design == CardDesign(
        shape=CardShape.SQUARE, theme=CardTheme.TRANSPARENT, credit="Us"
    )
    dialog.reject()


def test_qt_and_pillow_paint_the_same_card(qapp):
    made = edition(ShareCard(), example("candidates-2024").after_round(3))
    one, other = (
        Image.open(io.BytesIO(made.file(".png", painters))).convert("L").reduce(24)
        for painters in (WITH_QT, WITHOUT_QT)
    )
    assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] < 3


def test_ctrl_p_previews_and_prints_the_sheet_without_a_forecast(desk, tmp_path, monkeypatch):
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "nobody"))  # so that it finds no real printer
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={tmp_path / 'nobody'}")
    desk.load(replace(written("Ada Bram 1-0, Bram Cleo *"), system=SWISS))
    desk.choose("File", "Export", "Report")
    assert "how many rounds" in desk.tab.banner.text()
    desk.focus()
    press("Ctrl+P")
    dialog = desk.dialog()
    desk.settle()
    assert dialog.preview.pages
    assert not dialog.chances.isVisible()

    def print_to_a_file(printing):
        printing.printer().setOutputFileName(str(tmp_path / "paper.pdf"))
        QDialog.accept(printing)

    with answering(print_to_a_file):
        click_button(dialog, "Print…")
    desk.settle()
    (text,) = pdf_texts((tmp_path / "paper.pdf").read_bytes())
    assert "Pairings of round 2" in text
    assert "Ada 2000" in text
    assert not QApplication.activeModalWidget()


def test_the_window_saves_a_pdf_with_names_that_its_own_font_lacks(early, tmp_path):
    early.load(named(early.event, ["Taft גלפנד 丁立人"]))
    publish(early, "Notice", "Save…", tmp_path / "sheet")
    early.settle()
    assert "Taft" in pdf_texts((tmp_path / "sheet.pdf").read_bytes())[0]


def test_a_problem_is_named_and_the_next_request_works(early, tmp_path):
    early.choose("File", "Export", "Card")
    dialog = early.dialog()
    with answering(tmp_path / "card.jpg"):
        click_button(dialog, "Save…")
    assert ".png or .svg" in dialog.banner.text()
    with answering(tmp_path / "card.png"):
        click_button(dialog, "Save…")
    (tmp_path / "card.png").mkdir()
    early.settle()
    assert "it is a folder" in early.tab.banner.text()
    early.choose("File", "Export", "Copy the Table")
    early.settle()
    assert "Caruana" in QApplication.clipboard().text()


def test_the_table_is_copied_with_its_headings_as_text_and_as_html(early):
    early.load(named(early.event, ["<b>A</b> & Co", "=cmd(1)"]))
    early.settle()
    early.click("Vidit", "R1")
    press("Ctrl+A", "Ctrl+C")
    data = QApplication.clipboard().mimeData()
    (header, *rows), lines = Page(data.html()).tables[0], data.text().splitlines()
    assert lines[0].split("\t") == header
    assert {"Player", "R1", "Chance to win"} <= {*header}
    assert len(rows) == len(lines) - 1 == 8
    assert {"<b>A</b> & Co", "'=cmd(1)"} <= {row[header.index("Player")] for row in rows}


def test_cells_paste_back_with_their_headings_by_way_of_another_program(early):
    before = early.event
    early.click("Vidit", "R1")
    press("Shift+Right", "Ctrl+C", "Del")
    assert early.event != before
    QApplication.clipboard().setText(QApplication.clipboard().text())
    press("Ctrl+V")
    assert early.event == before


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
    assert publish(desk, "Report", "Save…", tmp_path / "report.html").startswith(
        mark.lower().replace(" ", "-")
    )
    desk.choose("File", "Export", "Copy the Table")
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

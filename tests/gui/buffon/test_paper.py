import re
import zlib

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTransform
from PySide6.QtPrintSupport import QPrintDialog

from mcdesk.buffon.choices import PaperSize, RuledPaper
from mcdesk.buffon.classroom import Classroom, PupilGroup
from mcdesk.gui.buffon.real_throws.paper import as_pdf
from mcdesk.gui.buffon.real_throws.paper_dialog import PaperDialog

MM = 25.4 / 72  # in a PDF's unit
SHEETS = {PaperSize.A4: (210, 297), PaperSize.LETTER: (215.9, 279.4)}


def level_lines(pdf):
    """The height and length in millimetres of each, by following the first page's operators."""
    stream = zlib.decompress(re.search(rb"stream\n(x.*?)endstream", pdf, re.DOTALL)[1])
    matrices, operands, lines, start = [QTransform()], [], [], None
    for word in stream.split():
        if re.fullmatch(rb"-?[\d.]+", word):
            operands.append(float(word))
            continue
        if word == b"q":
            matrices.append(matrices[-1])
        elif word == b"Q":
            matrices.pop()
        elif word == b"cm":
            matrices[-1] = QTransform(*operands) * matrices[-1]
        elif word in (b"m", b"l"):
            point = MM * complex(*matrices[-1].map(*operands))
            if word == b"l" and point.imag == start.imag:
                lines.append((point.imag, abs(point - start)))
            start = point
        operands = []
    return np.array(lines)


def assert_true_size(pdf, paper):
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert MM * np.array(boxes, float) == pytest.approx(np.array([SHEETS[paper.size]] * 2), abs=0.2)
    *rules, ruler = level_lines(pdf)
    heights = np.array(rules)[:, 0]
    assert -np.diff(heights) == pytest.approx(paper.spacing_mm, abs=0.001)
    assert len(heights) >= 3
    assert 0 < ruler[0] < heights.min() < heights.max() < SHEETS[paper.size][1]
    assert ruler[1] == pytest.approx(100, abs=0.001)


@pytest.mark.parametrize(
    "paper", [RuledPaper(), RuledPaper(42.5, 47.3, PaperSize.LETTER), RuledPaper(120, 120)], ids=str
)
def test_the_pdf_is_at_true_size(qapp, paper):
    assert_true_size(as_pdf(paper), paper)


@pytest.fixture
def ask(tab, click):
    def ask():
        page = tab.open_page(1)
        click(page.buttons.paper_button)
        return page.findChild(PaperDialog)

    return ask


def test_printing_is_at_true_size_and_sets_the_tables_lengths(
    ask, enter, click, qtbot, lesson, tmp_path, monkeypatch
):
    def choose_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", choose_file)
    dialog = ask()
    dialog.needle_box.selectAll()
    qtbot.keyClicks(dialog.needle_box, "42,5")
    qtbot.keyClick(dialog.needle_box, Qt.Key.Key_Tab)
    dialog.needle_box.interpretText()
    click(dialog.print_button)
    assert_true_size((tmp_path / "printed.pdf").read_bytes(), RuledPaper(42.5, 42.5))
    assert lesson.part(Classroom) == Classroom((), 42.5, 42.5)


def test_saving_refuses_a_needle_too_long_and_leaves_earlier_counts_alone(
    lesson, ask, click, tmp_path, monkeypatch
):
    lesson.keep(classroom := Classroom((PupilGroup("A", 100, 50),), 4, 5))
    path = tmp_path / "paper.pdf"
    monkeypatch.setattr(f"{PaperDialog.__module__}.ask_where_to_save", lambda *_: path)
    dialog = ask()
    dialog.spacing_box.setValue(50)
    click(dialog.save_button)
    assert ("at least a needle's length" in dialog.banner.text(), path.exists()) == (True, False)
    dialog.spacing_box.setValue(70)
    click(dialog.save_button)
    assert_true_size(path.read_bytes(), RuledPaper(65, 70))
    assert (lesson.part(RuledPaper), lesson.part(Classroom)) == (RuledPaper(65, 70), classroom)

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QToolTip, QVBoxLayout

import mcdesk.gui
from mcdesk.errors import InputError
from mcdesk.formats.typed_numbers import read_decimal, read_whole
from mcdesk.gui.shared.fields import WholeChoice, decimal_field, whole_field
from mcdesk.limits import Limit
from mcdesk.wording import number, phrase
from mcdesk.wording.language import ENGLISH, use_language
from tests.pseudo_language import PSEUDO

COUNT = Limit(phrase("The count"), -(10**9), 10**9)
CARDS = Limit(phrase("The number of cards"), 2, 2000)
LENGTH = Limit(phrase("The length"), 0.01, 50.0)
MONEY = Limit(phrase("The prize"), -1e9, 1e9)


@pytest.mark.parametrize(
    "text", ["1354", "1,354", "1.354", "1 354", "1'354", " +1354.0 ", "1354,00"]
)
def test_a_whole_number_is_read_however_it_is_grouped(text):
    assert read_whole(text, COUNT) == 1354


@pytest.mark.parametrize(
    "text", ["", ",", "4,5", "4.5", "1,35,4", "0,354", "13 54", "1e3", "nan", "1_0", "9" * 5000]
)
def test_anything_else_is_refused_as_a_whole_number(text):
    with pytest.raises(InputError, match="whole number"):
        read_whole(text, COUNT)


@pytest.mark.parametrize(
    ("text", "limit", "value"),
    [
        ("4,5", LENGTH, 4.5),
        ("0,8", LENGTH, 0.8),
        (",8", LENGTH, 0.8),
        ("4½", LENGTH, 4.5),
        ("1,250", LENGTH, 1.25),
        ("1.250", MONEY, 1.25),
        ("1,354", Limit(phrase("The rating"), 100.0, 4000.0), 1354),
        ("1.354,5", MONEY, 1354.5),
        ("−1,354.5", MONEY, -1354.5),
    ],
)
def test_both_decimal_marks_are_read(text, limit, value):
    assert read_decimal(text, limit, 2) == value


@pytest.mark.parametrize(
    ("text", "said"), [("4,125", "4.125 or 4125"), ("0,125", "2 decimals"), ("1.2.3", "a number")]
)
def test_a_doubtful_number_is_refused_with_the_reason(text, said):
    with pytest.raises(InputError, match=said):
        read_decimal(text, MONEY, 2)


@given(st.integers(COUNT.low, COUNT.high), st.sampled_from([ENGLISH, PSEUDO]))
def test_what_the_app_prints_can_be_typed_back(count, language):
    use_language(language)
    try:
        assert read_whole(number(count), COUNT) == count
        assert read_decimal(number(count / 100, ",.2f"), MONEY, 2) == count / 100
        assert read_decimal(number(count / 1000, ",.3f"), MONEY, 3) == count / 1000
    finally:
        use_language(ENGLISH)


@pytest.fixture
def type_into(show, qtbot):
    def type_into(field, text, key):
        dialog = QDialog()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok, accepted=dialog.accept)
        column = QVBoxLayout(dialog)
        for widget in (field, QLineEdit(), buttons):
            column.addWidget(widget)
        show(dialog)
        field.setFocus()
        qtbot.keyClick(field, "a", Qt.KeyboardModifier.ControlModifier)
        qtbot.keyClicks(field, text)
        qtbot.keyClick(field, key)
        return dialog

    yield type_into
    QToolTip.hideText()


FIELDS = {
    "length": lambda: decimal_field(LENGTH, 7, 0.1, suffix=" × line spacing"),
    "percent": lambda: decimal_field(LENGTH, 7, 1, suffix="%"),
    "whole": lambda: whole_field(CARDS, 7),
    "choice": lambda: WholeChoice(CARDS, (7, 32, 52), 7),
}


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Tab])
@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        ("length", "4,5", 4.5),
        ("length", "0,8", 0.8),
        ("percent", "4.5%", 4.5),
        ("whole", "1,354", 1354),
        ("choice", "1,354", 1354),
        ("choice", "3", 3),
    ],
)
def test_fields_read_what_is_typed(type_into, kind, text, value, key):
    field = FIELDS[kind]()
    type_into(field, text, key)
    assert field.value() == value


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Tab])
@pytest.mark.parametrize("text", ["4,5,6", "50000", "1o", "-3"])
@pytest.mark.parametrize("kind", FIELDS)
def test_fields_keep_their_value_and_say_why_rather_than_misread(type_into, kind, text, key):
    field = FIELDS[kind]()
    dialog = type_into(field, text, key)
    assert field.value() == 7
    assert field.findChild(QLineEdit).text().startswith("7")
    assert "must be" in QToolTip.text()
    assert dialog.isVisible()


def test_no_screen_makes_a_number_field_of_its_own():
    raw = re.compile(r"SpinBox\(|class .*SpinBox|Q(Int|Double)Validator|Dialog\.get(Int|Double)")
    sources = Path(mcdesk.gui.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if raw.search(path.read_text("utf-8"))] == ["fields.py"]

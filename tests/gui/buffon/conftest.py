import pytest
from PySide6.QtCore import Qt

from mcdesk.buffon.choices import DigitsChoices, LazzariniChoices
from mcdesk.gui.buffon.needles import flight, thrower
from mcdesk.gui.buffon.tab import BuffonTab
from mcdesk.gui.buffon.why_pi import wire_picture


@pytest.fixture
def open_tab(show, lesson, monkeypatch):
    """Builds the tab afresh, as the window does after Open or when it hides the answers."""
    monkeypatch.setattr(flight, "SECONDS", 0.05)
    monkeypatch.setattr(thrower, "SECONDS_FOR_DROP", 0.05)
    monkeypatch.setattr(wire_picture, "BENDING_MS", 30)
    lesson.keep(DigitsChoices(100))
    lesson.keep(LazzariniChoices(1000))
    return lambda: show(BuffonTab(lesson))


@pytest.fixture
def tab(open_tab):
    return open_tab()


@pytest.fixture
def click(qtbot):
    return lambda button: qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


@pytest.fixture
def enter(qtbot):
    def enter(field, text):
        field.selectAll()
        qtbot.keyClicks(field, text)
        qtbot.keyClick(field, Qt.Key.Key_Return)

    return enter

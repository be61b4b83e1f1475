import pytest
from PySide6.QtCore import Qt

from mcdesk.gui.buffon import flight, thrower
from mcdesk.gui.buffon.tab import BuffonTab


@pytest.fixture
def tab(show, monkeypatch):
    monkeypatch.setattr(flight, "SECONDS", 0.05)
    monkeypatch.setattr(thrower, "SECONDS_FOR_DROP", 0.05)
    return show(BuffonTab())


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

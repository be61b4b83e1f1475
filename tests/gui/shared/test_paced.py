"""The order of keys and repaints after a slow change. No time is measured."""

from types import SimpleNamespace

import pytest
from PySide6.QtGui import QExposeEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from typing_extensions import override

from mcdesk.gui.shared import paced
from mcdesk.gui.shared.paced import Paced


class Diary(Paced, QWidget):
    def __init__(self):
        super().__init__()
        self.events = []

    @override
    def paintEvent(self, event):
        self.events.append("paint")

    @override
    def keyPressEvent(self, event):
        self.events.append("key")


def uncover(window):
    window.update()
    QApplication.sendEvent(window.windowHandle(), QExposeEvent(window.rect()))


@pytest.mark.parametrize("ask_to_paint", [Diary.repaint, uncover])
@pytest.mark.parametrize(("is_late", "order"), [(True, "key paint"), (False, "paint key")])
def test_a_key_goes_before_a_repaint_only_in_a_long_turn(
    show, qtbot, monkeypatch, ask_to_paint, is_late, order
):
    monkeypatch.setattr(paced, "PULSE", pulse := SimpleNamespace(is_late=False, begin=lambda: None))
    window = show(Diary())
    qtbot.waitUntil(lambda: bool(window.events))
    window.events.clear()
    pulse.is_late = is_late
    ask_to_paint(window)
    QTest.keyClick(window, "1")
    qtbot.waitUntil(lambda: "paint" in window.events)  # even if every turn stays long
    assert window.events[:2] == order.split()

import pytest
from PySide6.QtCore import QPoint, Qt

from mcdesk.gui.shuffle.tab import PAGES, ShuffleTab


class User:
    """Works the tab with real keys and clicks."""

    def __init__(self, tab, qtbot, settle):
        self.tab, self._qtbot, self._settle = tab, qtbot, settle

    def click(self, widget, at=None):
        position = QPoint(*map(round, at)) if at else QPoint(8, widget.height() // 2)
        self._qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=position)

    def click_chart(self, chart, x, y):
        point = chart.plotItem.vb.mapViewToScene(QPoint(x, y).toPointF())
        self.click(chart.viewport(), point.toTuple())

    def press(self, widget, *keys):
        for key in keys:
            self._qtbot.keyClick(widget, Qt.Key[f"Key_{key}"])

    def enter(self, field, text):
        field.setFocus()
        self._qtbot.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        self._qtbot.keyClicks(field, str(text))
        self.press(field, "Return")
        self.wait()

    def choose(self, box, text):
        self.press(box, "Home", *["Down"] * box.findText(text, Qt.MatchFlag.MatchStartsWith))
        self.wait()

    def open(self, kind):
        titles = self.tab.pages.tabBar()
        self.click(titles, titles.tabRect(PAGES.index(kind)).center().toTuple())
        self.wait()
        return self.tab.page

    def watch(self, player):
        """Until the animation ends, at its highest speed."""
        self.press(player.speed_box, "End")
        self._qtbot.waitUntil(lambda: not player.moving)

    def wait(self):
        self._settle(self.tab)


@pytest.fixture
def tab(show, settle, monkeypatch):
    monkeypatch.setattr("mcdesk.gui.shuffle.tab.TRIAL_CHOICES", (300, 2_000_000))
    monkeypatch.setattr("mcdesk.gui.shuffle.tab.DEFAULT_DECKS", 300)
    tab = show(ShuffleTab())
    settle(tab)
    return tab


@pytest.fixture
def user(tab, qtbot, settle):
    return User(tab, qtbot, settle)

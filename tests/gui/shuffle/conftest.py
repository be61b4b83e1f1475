import pytest
from PySide6.QtCore import QPoint, QPointF, Qt

from mcdesk.gui.shuffle.tab import ShuffleTab
from mcdesk.shuffle.methods.overhand import Overhand


class User:
    """Works the tab with real keys and clicks."""

    def __init__(self, tab, qtbot, settle):
        self.tab, self._qtbot, self._settle = tab, qtbot, settle

    @property
    def headline(self):
        return self.tab.page.headline.text()

    @property
    def words(self):
        return self.tab.page.argument.words

    @property
    def status(self):
        return self.tab.page.run_bar.status.text()

    def click(self, widget, at=None):
        position = QPoint(*map(round, at)) if at else QPoint(8, widget.height() // 2)
        self._qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=position)

    def click_chart(self, chart, x, y):
        self.click(chart.viewport(), chart.plotItem.vb.mapViewToScene(QPointF(x, y)).toTuple())

    def press(self, widget, *keys):
        for key in keys:
            self._qtbot.keyClick(widget, Qt.Key[f"Key_{key}"])

    def type(self, field, text):
        field.setFocus()
        self._qtbot.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        self._qtbot.keyClicks(field, str(text))

    def enter(self, field, text):
        self.type(field, text)
        self.press(field, "Return")
        self.wait()

    def choose(self, box, text):
        self.press(box, "Home", *["Down"] * box.findText(text, Qt.MatchFlag.MatchStartsWith))
        self.wait()

    def open(self, title, step=1):
        """Goes to a page and one of its steps, and returns that step's picture."""
        titles = self.tab.titles.tabBar()
        index = [title in titles.tabText(each) for each in range(titles.count())].index(True)
        self.click(titles, titles.tabRect(index).center().toTuple())
        argument = self.tab.page.argument
        while (ahead := step - 1 - argument.index) != 0:
            self.click(argument.next_button if ahead > 0 else argument.back_button)
        self.wait()
        return self.tab.page.picture

    def every_step(self):
        titles = self.tab.titles
        for title in map(titles.tabText, range(titles.count())):
            yield self.open(title)
            for step in range(1, len(self.tab.page.pictures)):
                yield self.open(title, step + 1)

    def watch(self, player):
        """Until the animation ends, at its highest speed."""
        self.press(player.speed_box, "End")
        self._qtbot.waitUntil(lambda: not player.moving, timeout=30_000)

    def wait(self):
        self._settle(self.tab)


@pytest.fixture
def start(show, settle, qtbot, lesson, monkeypatch):
    """Builds the tab from the lesson as it then is, with few decks."""
    monkeypatch.setattr("mcdesk.gui.shuffle.page.TRIAL_CHOICES", (300, 2_000_000))
    monkeypatch.setattr("mcdesk.shuffle.comparison.PEELING", Overhand(0.3))  # ends much sooner

    def start():
        user = User(show(ShuffleTab(lesson)), qtbot, settle)
        user.wait()
        return user

    return start


@pytest.fixture
def user(start):
    return start()

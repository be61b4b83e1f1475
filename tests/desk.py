"""Drives the real window with keys and clicks."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit, QMenu

from mcdesk.gui.shared.relayout import relayout
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.gui.tournament.dialogs.progress import ProgressDialog
from mcdesk.gui.tournament.files.writer import Writer

LEFT = Qt.MouseButton.LeftButton


def click(widget, position=None):
    QTest.mouseClick(widget, LEFT, pos=position or widget.rect().center())


def click_cell(view, index):
    view.scrollTo(index)
    click(view.viewport(), view.visualRect(index).center())


def click_button(parent, title):
    buttons = parent.findChildren(QAbstractButton)
    (button,) = (b for b in buttons if b.text().replace("&", "") == title and b.isVisible())
    click(button, QPoint(8, button.height() // 2))


def focused():
    active = QApplication.activeWindow()
    if isinstance(active, QMenu) and not active.isVisible():  # off screen, a menu can stay active
        while isinstance(active, QMenu):
            active = active.parentWidget().window()
        active.activateWindow()
        QApplication.processEvents()
    widget = QApplication.activePopupWidget() or QApplication.focusWidget()
    assert widget, "no window is active, and QTest would abort"
    return widget


def press(*keys):
    """Names like 'Return' and 'Ctrl+Z', or single characters."""
    for key in keys:
        if len(key) > 1:
            QTest.keySequence(focused(), QKeySequence(key))
        elif key.isascii():
            QTest.keyClick(focused(), key)
        else:
            event = QKeyEvent(QKeyEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, key)
            QApplication.sendEvent(focused(), event)
        QApplication.processEvents()
    while relayout().isActive():
        QApplication.processEvents()


def press_save():
    """And waits until the file is written."""
    press("Ctrl+S")
    writers = [each for top in QApplication.topLevelWidgets() for each in top.findChildren(Writer)]
    while any(writer.busy for writer in writers):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def fill(field, text):
    field.setFocus()
    press("Ctrl+A", "Backspace", *text, "Tab")


def edit_cell(view, index, text):
    click_cell(view, index)
    view.setFocus()
    press("F2", "Ctrl+A", "Backspace", *text, "Return")


def player_cell(dialog, row, attribute):
    """Clicks through the Players dialog's tabs until that column shows."""
    column, bar = [f.attribute for f in dialog.records.fields].index(attribute), dialog.group_bar
    for tab in range(bar.count()):
        if dialog.view.isColumnHidden(column):
            click(bar, bar.tabRect(tab).center())
    return dialog.records.index(row, column)


@contextmanager
def answering(*answers):
    """Meets each modal dialog in turn with a button's title, a path, or a function."""
    waiting, timer = list(answers), QTimer(interval=10)

    def answer():
        dialog = QApplication.activeModalWidget()
        if waiting and isinstance(dialog, QFileDialog):
            field = dialog.findChild(QLineEdit, "fileNameEdit")
            field.setText(str(waiting.pop(0)))
            QTest.keyClick(field, Qt.Key.Key_Return)
        elif waiting and dialog and dialog.inherits("QMessageBox") and not callable(waiting[0]):
            click_button(dialog, waiting.pop(0))
        elif waiting and dialog and callable(waiting[0]):
            waiting.pop(0)(dialog)

    timer.timeout.connect(answer)
    timer.start()
    yield
    timer.stop()
    assert not waiting, f"never asked: {waiting}"


class Desk:
    def __init__(self, window, qtbot, settle, windows):
        self.windows = windows
        self.window, self.tab, self._qtbot, self._settle = window, window.tournament, qtbot, settle
        self.document, self.view = self.tab.document, self.tab.crosstable
        self.table = self.view.table

    @property
    def event(self):
        return self.document.tournament

    @property
    def snapshot(self):
        return self.document.snapshot

    @property
    def forecast(self):
        return self.snapshot.forecast

    def content(self, cell):
        return self.table.contents.content_at(cell.row(), cell.column())

    def settle(self):
        self._settle(self.window)

    def wait_for_file(self):
        self._qtbot.waitUntil(lambda: not self.tab.files.reader.busy, timeout=60_000)

    def others(self):
        """The desks of this start's other windows."""
        windows = (window for window in self.windows.all if window is not self.window)
        return [Desk(window, self._qtbot, self._settle, self.windows) for window in windows]

    def load(self, tournament):
        self.document.load(tournament, None)

    def open_sample(self, name, folder):
        """A copy, so that the test may save it."""
        path = Path(
            shutil.copy(Path(__file__).parent / "journeys/samples" / f"{name}.mcdesk", folder)
        )
        self.drop(path)
        self._qtbot.waitUntil(lambda: self.document.path == path)
        self.focus()
        return path

    def focus(self):
        self.window.activateWindow()
        self._qtbot.waitUntil(self.window.isActiveWindow)
        self.tab.results.setFocus()

    def player(self, name):
        return self.event.short_names.index(name)

    def cell(self, name, column):
        """`column` is a heading such as 'R8', or a PlayerColumn."""
        layout = self.table.layout
        if isinstance(column, PlayerColumn):
            number = layout.number_of[column]
        else:
            numbers = range(len(layout.columns))
            number = [self.table.headerData(n, Qt.Orientation.Horizontal) for n in numbers].index(
                column
            )
        return self.table.index(layout.row_of[self.player(name)], number)

    def text(self, name, column):
        return self.cell(name, column).data()

    def click(self, name, column):
        self.focus()
        click_cell(self.view, self.cell(name, column))

    def chance(self, name):
        return float(self.text(name, PlayerColumn.CHANCE).strip("<>%"))

    def choose(self, *titles):
        """Clicks through the menu bar."""
        holder = self.window.menuBar()
        for title in titles:
            action = next(
                a for a in holder.actions() if a.text().replace("&", "").startswith(title)
            )
            click(holder, holder.actionGeometry(action).center())
            holder = action.menu()
            if holder:
                self._qtbot.waitUntil(holder.isVisible)

    def open_page(self, title):
        bar = self.tab.answers.tabBar()
        number = [bar.tabText(n) for n in range(bar.count())].index(title)
        assert bar.isTabVisible(number)
        click(bar, bar.tabRect(number).center())
        self.settle()

    def right_click(self, name, column, title):
        self.click(name, column)
        spot = self.view.visualRect(self.view.currentIndex()).center()
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, spot)
        QApplication.sendEvent(self.view.viewport(), event)
        menu = QApplication.activePopupWidget()
        (action,) = (action for action in menu.actions() if action.text().startswith(title))
        click(menu, menu.actionGeometry(action).center())

    def dialog(self, kind=QDialog):
        """Not the progress that a slow machine shows on the way to it."""

        def is_up():
            top = QApplication.activeModalWidget()
            return isinstance(top, kind) and not isinstance(top, ProgressDialog)

        self._qtbot.waitUntil(is_up)
        dialog = QApplication.activeModalWidget()
        dialog.activateWindow()
        self._qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(
                QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
            )
            QApplication.sendEvent(self.window, event)
        QApplication.processEvents()
        self.wait_for_file()

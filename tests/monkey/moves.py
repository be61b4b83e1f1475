"""What the monkey does. It knows no screen, only kinds of control, and sends real input."""

from collections import Counter

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QSplitterHandle,
    QTabBar,
    QWidget,
)

from mcdesk.gui.tournament.dialogs.progress import ProgressDialog
from mcdesk.gui.window import Window

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier
FIELDS = QLineEdit | QPlainTextEdit | QAbstractSpinBox
CONTROLS = (
    FIELDS | QAbstractButton | QAbstractScrollArea | QAbstractSlider | QComboBox | QSplitterHandle
)
KEYS = (
    *"10=10=+-", "Del", "Backspace", "Return", "Return", "Tab", "Tab", "Esc", "Space", "F2", "Menu",
    "Up", "Down", "Left", "Right", "Home", "End", "PgUp", "PgDown", "PgDown", "Shift+Down",
    "Shift+Right", "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+Z", "Ctrl+Y",
)  # fmt: skip
TEXTS = (
    "", "0", "1", "2", "3", "7", "12", "52", "90", "100", "2650", "4,5", "0,8", "1,354", "-1",
    "9" * 25, "x", "Ada", "<b>&", "1-0", "QH 10S", "1 3 2 4",
)  # fmt: skip
PASTES = (
    "1\t0\n=\t1", "Ada\t100\t64\nBram\t100\t90", "white,black,result\nAda,Bram,1-0\nBram,Cor,",
    "Ada 2100\nBram\nCor 1900", "½", "\x1b[31m\0",
    "Player 1 - Player 2 1-0", "Round 9\nGiri - Wei\nCaruana - Nakamura 0-1",
    "a;Ada;Bram;x\nb;Bram;Cor;y", "White,Black,Result\nAda,Bram,peace\nBram,Cor,1-0",
)  # fmt: skip


class Monkey:
    def __init__(self, rng, folder, announce):
        self.rng, self.folder, self.announce = rng, folder, announce
        # A start takes as long as fifty steps.
        self.visits = Counter({"&Quit": 8, "New W&indow": 2})

    @property
    def windows(self):
        shown = (
            w for w in QApplication.topLevelWidgets() if isinstance(w, Window) and w.isVisible()
        )
        return sorted(shown, key=lambda window: window.number)

    @property
    def window(self):
        return next((each for each in self.windows if each.isActiveWindow()), self.windows[-1])

    def move(self):
        if not self.top().isActiveWindow() and not QApplication.activePopupWidget():
            self.top().activateWindow()
            QApplication.processEvents()
        top = self.top()
        if isinstance(top, QFileDialog):
            moves = {self.name_a_file: 9, self.dismiss: 1}
        elif top.inherits("QPrintDialog"):
            moves = {self.dismiss: 1}
        elif isinstance(top, ProgressDialog):  # QTest crashes if it goes between two keys
            moves = {self.watch: 3, self.dismiss: 1}
        elif isinstance(top, QMenu):
            moves = {self.choose_from_menu: 15, self.dismiss: 1}
        elif top.windowType() == Qt.WindowType.Popup:
            moves = {self.use_a_control: 6, self.press_a_key: 1, self.dismiss: 1}
        elif not isinstance(top, Window):
            moves = {self.use_a_control: 12, self.press_a_key: 4, self.confirm: 2, self.dismiss: 1}
        else:
            moves = {
                self.use_a_control: 100, self.press_a_key: 40, self.turn_a_page: 18,
                self.open_a_menu: 16, self.press_a_shortcut: 14, self.drop_a_file: 4,
                self.copy_something: 2, self.resize: 1, self.dismiss: 0.4 * len(self.windows) ** 2,
                self.turn_to_another_window: 3 * (len(self.windows) - 1),
            }  # fmt: skip
        self.rng.choices(list(moves), moves.values())[0](top)

    def top(self):
        if top := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            return top
        shown = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        return next((w for w in shown if w.windowType() == Qt.WindowType.Dialog), self.window)

    def use_a_control(self, top):
        controls = [w for w in self.usable(top, CONTROLS) if not isinstance(w, QScrollArea)]
        if not controls:
            return self.press_a_key(top)
        control = self.pick(controls, describe)
        target = control.viewport() if isinstance(control, QAbstractScrollArea) else control
        here, there = self.point_in(target), self.point_in(target)
        if isinstance(control, QAbstractButton):
            here = QPoint(min(8, control.width() // 2), control.height() // 2)
        elif isinstance(control, QAbstractItemView):  # more often on a row than below the last
            here = next((p for p in (here, there) if control.indexAt(p).isValid()), QPoint(40, 8))
        gesture = "click"
        if isinstance(control, FIELDS):
            gesture = self.rng.choice(["click", "type", "type"])
        elif not isinstance(control, QAbstractButton | QComboBox):
            gesture = self.rng.choice(["click"] * 4 + ["double click", "right click", "drag"])
        self.announce(f"{gesture} {describe(control)} at {here.toTuple()}")
        handle, here, there = top.windowHandle(), target.mapTo(top, here), target.mapTo(top, there)
        here, there = within(top, here), within(top, there)
        if gesture == "drag":
            QTest.mousePress(handle, LEFT, PLAIN, here)
            for place in ((here + there) / 2, there):
                QTest.mouseMove(handle, place)
            QTest.mouseRelease(handle, LEFT, PLAIN, there)
        elif gesture == "double click":
            QTest.mouseDClick(handle, LEFT, PLAIN, here)
        elif gesture == "type":
            control.setFocus()
            for key in ("Ctrl+A", "Del"):
                QTest.keySequence(control, QKeySequence(key))
            QTest.keyClicks(control, self.rng.choice(TEXTS))
            QTest.keyClick(control, self.rng.choice([Qt.Key.Key_Return, Qt.Key.Key_Tab]))
        else:
            QTest.mouseClick(handle, RIGHT if gesture == "right click" else LEFT, PLAIN, here)
        return None

    def press_a_key(self, top):
        field = QApplication.focusWidget()
        if isinstance(field, QAbstractItemView | FIELDS) and self.rng.random() < 0.2:
            text = self.rng.choice(TEXTS)[:6]
            self.announce(f"type {text!r} into {describe(field)}")
            for letter in text:
                if typed_into := QApplication.focusWidget():
                    QTest.keyClicks(typed_into, letter)
        else:
            self.press(top, self.rng.choice(KEYS))

    def press_a_shortcut(self, top):
        keys = {action.shortcut().toString() for action in top.findChildren(QAction)}
        keys |= {shortcut.key().toString() for shortcut in top.findChildren(QShortcut)}
        self.press(top, self.rng.choice(sorted(keys - {"", "Ctrl+Q"})))  # `dismiss` quits

    def turn_a_page(self, top):
        tabs = [(bar, n) for bar in self.usable(top, QTabBar) for n in range(bar.count())]
        if not tabs:
            return self.press_a_key(top)
        bar, index = self.pick(tabs, lambda tab: tab[0].tabText(tab[1]))
        return self.click(top, bar, bar.tabRect(index), f"the tab {bar.tabText(index)}")

    def open_a_menu(self, top):
        bar = top.findChild(QMenuBar)
        (action,) = self.rng.choices(
            bar.actions(), [len(a.menu().actions()) for a in bar.actions()]
        )
        self.click(top, bar, bar.actionGeometry(action), f"the menu {action.text()}")

    def choose_from_menu(self, menu):
        actions = [a for a in menu.actions() if a.isEnabled() and a.isVisible() and a.text()]
        if actions:
            action = self.pick(actions, QAction.text)
            self.announce(f"choose {action.text()}")
            menu.setActiveAction(action)
            if not action.menu():
                QTest.keyClick(menu, Qt.Key.Key_Return)
        else:
            self.dismiss(menu)

    def name_a_file(self, dialog):
        """It never clicks in a file dialog, which could reach the rest of the disk."""
        path = self.a_file()
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            suffix = dialog.defaultSuffix() or "csv"
            path = self.folder / f"saved-{self.rng.randrange(3)}.{suffix}"
        self.announce(f"name the file {path.name}")
        field = dialog.findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)

    def drop_a_file(self, top):
        path, data = self.a_file(), QMimeData()
        self.announce(f"drop {path.name}")
        data.setUrls([QUrl.fromLocalFile(path)])
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
            QApplication.sendEvent(top, event)

    def turn_to_another_window(self, top):
        window = self.rng.choice([each for each in self.windows if each is not top])
        self.announce(f"turn to window {window.number}")
        window.activateWindow()

    def copy_something(self, _):
        text = self.rng.choice(PASTES)
        self.announce(f"put {text!r} on the clipboard")
        QApplication.clipboard().setText(text)

    def resize(self, top):
        size = self.rng.choice([(1280, 720), (1280, 720), (1024, 600), (640, 480)])
        self.announce(f"resize to {size}")
        top.showNormal()
        top.resize(*size)

    def confirm(self, dialog):
        defaults = [button for button in self.usable(dialog, QPushButton) if button.isDefault()]
        if defaults:
            self.click(dialog, defaults[0], defaults[0].rect(), describe(defaults[0]))
        else:
            self.dismiss(dialog)

    def watch(self, top):
        self.announce(f"watch {describe(top)}")

    def dismiss(self, top):
        self.announce(f"close {describe(top)}")
        top.close()

    def press(self, top, key):
        self.announce(f"press {key} in {describe(QApplication.focusWidget() or top)}")
        QTest.keySequence(top.windowHandle(), QKeySequence(key))

    def click(self, top, widget, area, name):
        self.announce(f"click {name}")
        QTest.mouseClick(
            top.windowHandle(), LEFT, PLAIN, within(top, widget.mapTo(top, area.center()))
        )

    def usable(self, top, kind):
        return [
            widget
            for widget in top.findChildren(QWidget)
            if widget.isVisible()
            and isinstance(widget, kind)
            and widget.isEnabled()
            and widget.window() is top
            and top.rect().intersects(widget.rect().translated(widget.mapTo(top, QPoint())))
        ]

    def pick(self, options, name):
        """It prefers what it has tried least."""
        names = [name(option) for option in options]
        (index,) = self.rng.choices(range(len(names)), [1 / (1 + self.visits[n]) for n in names])
        self.visits[names[index]] += 1
        return options[index]

    def point_in(self, widget):
        return QPoint(*(1 + self.rng.randrange(max(1, n - 1)) for n in widget.size().toTuple()))

    def a_file(self):
        return self.rng.choice(sorted(self.folder.glob("[!.]*.*")))


def within(window, point):
    """A control may be scrolled partly out of sight."""
    x, y = (
        min(max(1, at), end - 1)
        for at, end in zip(point.toTuple(), window.size().toTuple(), strict=True)
    )
    return QPoint(x, y)


def describe(widget):
    words = widget.text() if isinstance(widget, QAbstractButton) else ""
    return f"{type(widget).__name__} {words or widget.accessibleName()}".strip()

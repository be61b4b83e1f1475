"""The View menu's choices: light or dark, and the size of the text. Both are remembered."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from mcdesk.engine.checkpoints import PULSE
from mcdesk.gui.shared.preferences import change_preferences, preferences
from mcdesk.gui.shared.relayout import relayout
from mcdesk.gui.shared.theme import DARK, LIGHT, apply_theme
from mcdesk.wording import phrase, say

THEMES = {
    "system": phrase("Follow the &System"),
    "light": phrase("&Light"),
    "dark": phrase("&Dark"),
}
TEXT_PERCENTS = (85, 100, 115, 130, 150, 175, 200)
_THEME, _TEXT = "view/theme", "view/text_percent"


class Appearance(QObject):
    """One for all windows, whose menus share its actions."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._theme = str(preferences().get(_THEME, "system"))
        percents = {str(percent): percent for percent in TEXT_PERCENTS}
        self._percent = percents.get(str(preferences().get(_TEXT)), 100)
        self._usual_points = QApplication.font().pointSizeF()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self._apply_theme()
        self._apply_text_size()
        self._themes, self._sizes = QActionGroup(self), list[QAction]()
        for name, words in THEMES.items():
            action = QAction(say(words), self._themes, checkable=True)
            action.setChecked(name == self._theme)
            action.triggered.connect(partial(self._choose_theme, name))
        for title, keys, step in (
            (say("Lar&ger Text"), ["Ctrl++", "Ctrl+="], 1),
            (say("S&maller Text"), ["Ctrl+-"], -1),
            (say("&Usual Text Size"), ["Ctrl+0"], 0),
        ):
            self._sizes.append(action := QAction(title, self))
            action.setShortcuts([QKeySequence(key) for key in keys])
            action.triggered.connect(partial(self._resize_text, step))

    def fill(self, menu: QMenu) -> None:
        menu.addMenu(say("&Colours")).addActions(self._themes.actions())
        menu.addMenu(say("Text Si&ze")).addActions(self._sizes)

    def _choose_theme(self, name: str) -> None:
        PULSE.begin()
        self._theme = name
        change_preferences({_THEME: name})
        self._apply_theme()

    def _resize_text(self, step: int) -> None:
        PULSE.begin()
        place = min(max(TEXT_PERCENTS.index(self._percent) + step, 0), len(TEXT_PERCENTS) - 1)
        before, self._percent = self._percent, TEXT_PERCENTS[place] if step else 100
        if self._percent != before:
            self._apply_text_size()
            relayout().follow_the_font()
        change_preferences({_TEXT: self._percent})

    def _apply_theme(self) -> None:
        system_is_dark = QGuiApplication.styleHints().colorScheme() is Qt.ColorScheme.Dark
        apply_theme(
            {"light": LIGHT, "dark": DARK}.get(self._theme, DARK if system_is_dark else LIGHT)
        )

    def _apply_text_size(self) -> None:
        font = QApplication.font()
        font.setPointSizeF(self._usual_points * self._percent / 100)
        if font != QApplication.font():
            QApplication.setFont(font)

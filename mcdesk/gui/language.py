"""The window's language: the one chosen in View, or else the system's."""

from functools import partial
from typing import Any

from babel import Locale
from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from mcdesk.catalogues import language_codes, language_of
from mcdesk.gui.shared.preferences import change_preferences, preferences
from mcdesk.wording import say
from mcdesk.wording.language import ENGLISH, language, use_language

_KEY, _OF_SYSTEM = "view/language", "system"


class _QtsPhrases(QTranslator):
    def translate(self, context: str, source: str, note: str | None = None, n: int = -1) -> Any:
        """Qt's catalogues have some of the file dialog's words without their &, or elsewhere."""
        found = super().translate(context, source, note, n)
        if not found and context in ("QFileDialog", "QAbstractFileIconProvider"):
            found = super().translate("QFileDialog", source.replace("&", ""), note, n)
        return found or None


_qts_phrases = _QtsPhrases()


def preferred_language() -> str:
    of_system = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    wishes, offered = (str(preferences().get(_KEY)), *of_system), language_codes()
    return next((code for code in wishes if code in offered), ENGLISH.code)


def speak(code: str) -> None:
    """For widgets that are built from now on, Qt's own dialogs included."""
    use_language(language_of(code))
    QLocale.setDefault(QLocale(code))  # fields spell numbers as the text does
    QApplication.removeTranslator(_qts_phrases)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != ENGLISH.code and _qts_phrases.load(f"qtbase_{code}", folder):
        QApplication.installTranslator(_qts_phrases)


class LanguageMenu(QMenu):
    chosen = Signal()  # `preferred_language` may be another

    def __init__(self, parent: QWidget) -> None:
        super().__init__(say("L&anguage"), parent)
        self._group = QActionGroup(self)
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        """Each language goes by its own name, for those who cannot read the present one."""
        self.clear()
        stored = preferences().get(_KEY)
        follows_system = stored not in language_codes() and preferred_language() == language().code
        names = {code: str(Locale(code).language_name) for code in language_codes()}
        for code, name in ({_OF_SYSTEM: say("Follow the &System")} | names).items():
            action = self._group.addAction(self.addAction(name, partial(self._choose, code)))
            action.setCheckable(True)
            action.setChecked(code == (_OF_SYSTEM if follows_system else language().code))

    def _choose(self, code: str) -> None:
        change_preferences({_KEY: code})
        self.chosen.emit()

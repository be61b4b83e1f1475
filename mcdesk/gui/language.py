"""The window's language: the one chosen in View, or else the system's."""

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from mcdesk.catalogues import language_codes, language_of
from mcdesk.gui.shared.preferences import preferences
from mcdesk.wording.language import ENGLISH, use_language

_KEY = "view/language"
_qts_phrases = QTranslator()


def preferred_language() -> str:
    of_system = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    wishes = (str(preferences().value(_KEY)), *of_system)
    return next((code for code in wishes if code in language_codes()), ENGLISH.code)


def speak(code: str) -> None:
    """For widgets that are built from now on, Qt's own dialogs included."""
    use_language(language_of(code))
    QLocale.setDefault(QLocale(code))  # fields spell numbers as the text does
    QApplication.removeTranslator(_qts_phrases)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != ENGLISH.code and _qts_phrases.load(f"qtbase_{code}", folder):
        QApplication.installTranslator(_qts_phrases)

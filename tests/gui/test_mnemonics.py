import re
from collections import Counter

import pytest
from PySide6.QtWidgets import QMenu

from mcdesk.catalogues import language_codes
from mcdesk.gui.language import speak


@pytest.fixture(params=language_codes())
def each_language(qapp, request):
    speak(request.param)
    yield
    speak("en")


def test_no_letter_stands_for_two_entries_of_a_menu(each_language, desk):
    for holder in (desk.window.menuBar(), *desk.window.findChildren(QMenu)):
        titles = [action.text().replace("&&", "") for action in holder.actions()]
        letters = Counter(re.findall(r"&(\w)", " ".join(titles).lower()))
        assert [letter for letter, uses in letters.items() if uses > 1] == [], titles

import gc
import weakref

import pytest

from mcdesk.gui.shared import collector
from mcdesk.gui.shared.collector import MOST_NEW_OBJECTS


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def no_library_is_new(qapp, monkeypatch):
    monkeypatch.setattr(collector, "MODULES_OF_A_LIBRARY", 10**6)


def test_new_cycles_go_while_the_user_works_and_old_ones_once_they_have_left(qtbot, monkeypatch):
    monkeypatch.setattr(collector, "_is_in_front", lambda: True)
    kept = Cycle()
    gc.collect(1)
    old, kept = weakref.ref(kept), None
    new = [weakref.ref(Cycle()) for _ in range(2 * MOST_NEW_OBJECTS)]
    qtbot.waitUntil(lambda: new[0]() is None)
    assert old()
    monkeypatch.setattr(collector, "_is_in_front", lambda: False)
    qtbot.waitUntil(lambda: old() is None)

"""Preferences reach the disk beside the user's work."""

from configparser import RawConfigParser
from threading import Event

import pytest

from mcdesk.gui.shared.disk import DISK
from mcdesk.gui.shared.preferences import change_preferences, preferences
from mcdesk.gui.tournament.files import recent
from tests.desk import press


@pytest.fixture
def release(desk):
    """The disk takes nothing until this is called."""
    DISK.wait()
    released = Event()
    DISK.queue(lambda: released.wait(60))
    yield released.set
    released.set()


def stored(home, section, key):
    file = RawConfigParser()
    file.read(home / "preferences.ini")
    return file.get(section, key, fallback=None)


def test_choices_hold_at_once_and_are_all_written_by_the_time_it_has_closed(
    desk, release, path, home
):
    desk.drop(path)
    desk.focus()
    press("Ctrl+=", "Ctrl+=", "Ctrl+0")
    desk.tab.files.open_example("world-cup-2025")
    desk.wait_for_file()
    copy = desk.tab.files.come_back_to
    assert (recent.recent_files(), recent.last_windows()) == ([path], [copy])
    assert (stored(home, "tournament", "recent"), copy.exists()) == (None, False)
    release()
    assert desk.window.close()
    assert stored(home, "view", "text_percent") == "100"
    assert stored(home, "tournament", "recent") == str(path)
    assert (stored(home, "tournament", "last"), copy.exists()) == (str(copy), True)


def test_what_another_mcdesk_stores_meanwhile_is_kept(release, home):
    change_preferences({"ours/gone": "1", "ours/kept": "2"})
    change_preferences({"ours/gone": None})
    (home / "preferences.ini").write_text("[theirs]\nkept=3\n")
    release()
    DISK.wait()
    assert preferences() == {"ours/kept": "2", "theirs/kept": "3"}

"""Says in the run bar that a feed is followed, and how old the results are when it fails."""

import time
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton

from mcdesk.gui.shared.labels import literal, tooltip
from mcdesk.gui.tournament.following.follower import Follower
from mcdesk.wording import say, say_count
from mcdesk.wording.dates import short_time

OVERDUE = 60.0  # seconds after a poll was due, as when a reply hangs or the computer has slept
LONGEST_NAME = 20  # letters


class FollowingStatus(QToolButton):
    """It shows only while something is followed."""

    def __init__(self, follower: Follower, menu: QMenu) -> None:
        super().__init__(autoRaise=True, popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self._follower = follower
        self.setMenu(menu)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)  # nothing moves
        self._clock = QTimer(self, interval=1000)
        self._clock.timeout.connect(self._show)
        follower.changed.connect(self._show)
        self.hide()

    def _show(self) -> None:
        follower, feed, read_at = self._follower, self._follower.feed, self._follower.read_at
        self.setVisible(feed is not None)
        if not feed:
            self._clock.stop()
            return
        self._clock.start()
        width = LONGEST_NAME * self.fontMetrics().averageCharWidth()
        name = self.fontMetrics().elidedText(feed.name, Qt.TextElideMode.ElideMiddle, width)
        age = time.time() - (read_at or time.time())
        is_late = bool(follower.trouble) or age > feed.pause + OVERDUE
        if read_at is None:
            text = say("⚠ Not up to date") if is_late else say("Reading {file}…", file=name)
        elif is_late:
            text = _age_in_words(age)
        else:
            fields = {"name": name, "time": short_time(datetime.fromtimestamp(read_at))}
            text = say("● Following {name}, read at {time}", **fields)
        place = str(feed.origin) if isinstance(feed.origin, Path) else feed.origin.host
        self.setText(literal(text))
        self.setToolTip(tooltip(follower.trouble or place))
        font = self.font()
        if font.bold() != is_late:
            font.setBold(is_late)
            self.setFont(font)


def _age_in_words(seconds: float) -> str:
    if seconds < 120:
        return say_count(
            "⚠ Last read {count} second ago", "⚠ Last read {count} seconds ago", int(seconds)
        )
    if seconds < 7200:
        return say_count(
            "⚠ Last read {count} minute ago", "⚠ Last read {count} minutes ago", int(seconds / 60)
        )
    return say_count(
        "⚠ Last read {count} hour ago", "⚠ Last read {count} hours ago", int(seconds / 3600)
    )

"""Remembers what is being followed, so that the next start goes on with it.

That is a preference and no part of the saved file: a file from someone else never goes online.
"""

import hashlib
from pathlib import Path

from PySide6.QtCore import QObject

from mcdesk.formats.feeds.address import Address
from mcdesk.gui.shared.preferences import change_preferences, preferences
from mcdesk.gui.tournament.following.follower import Follower
from mcdesk.gui.tournament.state.document import Document

_GROUP = "following/"


class FollowingMemory(QObject):
    def __init__(self, document: Document, follower: Follower) -> None:
        super().__init__(follower)
        self._document, self._follower = document, follower
        self._stored: dict[str, str] = {}
        follower.changed.connect(self._store)
        document.changed.connect(self._store)

    @property
    def key(self) -> str:
        """Of the open tournament: its file, or while it has none its name."""
        known_as = self._document.path or self._document.tournament.name
        return hashlib.sha256(str(known_as).encode(errors="replace")).hexdigest()[:16]

    def recalled(self) -> Path | Address | None:
        text = str(preferences().get(_GROUP + self.key, ""))
        return Address.found_in(text) or (Path(text) if Path(text).is_absolute() else None)

    def _store(self) -> None:
        wanted = {}
        if feed := self._follower.feed:
            origin = feed.origin
            where = str(origin.absolute()) if isinstance(origin, Path) else origin.url
            wanted = {_GROUP + self.key: where}
        if wanted != self._stored:
            change_preferences(dict.fromkeys(self._stored) | wanted)
            self._stored = wanted

"""Starts and stops following, and takes in what the feed brings."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.feeds.address import Address
from mcdesk.formats.feeds.catalogue import feed_of
from mcdesk.formats.feeds.feed import Feed
from mcdesk.formats.tables.guidance import NO_GUIDANCE, Guidance
from mcdesk.formats.updating.update import Update
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.tournament.files.recent import file_to_open
from mcdesk.gui.tournament.following.follower import Follower
from mcdesk.gui.tournament.following.memory import FollowingMemory
from mcdesk.gui.tournament.following.news import Bulletin
from mcdesk.gui.tournament.following.status import FollowingStatus
from mcdesk.gui.tournament.following.token_dialog import TokenDialog
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.wording import say, shortlist

MOST_GAMES_IN_A_REMARK = 3


class Following(QObject):
    started = Signal()
    told = Signal(object)  # a Bulletin
    review_asked = Signal(object)  # the feed's last reply, of which the user wants to pick games

    def __init__(self, parent: QWidget, document: Document, banner: Banner) -> None:
        super().__init__(parent)
        self._widget, self._document, self._banner = parent, document, banner
        self.source: Path | Address | None = None  # what the tournament last came from
        self.guidance = NO_GUIDANCE  # on how to read that
        self._opening = document.snapshot.opening
        self._remarks: list[str] | None = None  # of the last update, if there has been one
        self._trouble = ""
        self.follower = follower = Follower(parent, document)
        self.memory = FollowingMemory(document, follower)
        self.action = QAction(self, checkable=True)
        self.action.setToolTip(say("Take new results as they come"))
        menu = QMenu(parent)
        menu.addAction(say("Check &Now"), follower.hurry)
        self._review = menu.addAction(say("&Review the Differences…"), self._ask_for_review)
        self._token = menu.addAction(say("&Token…"), self._ask_for_token)
        menu.addAction(say("&Stop Following"), follower.stop)
        self.status = FollowingStatus(follower, menu)
        self.action.triggered.connect(self._toggle)
        follower.offered.connect(self._take)
        follower.changed.connect(self._show_state)
        document.changed.connect(self._follow)
        self._show_state()

    def came_from(self, source: Path | Feed, guidance: Guidance) -> None:
        """After it was opened or updated by hand. An address is followed from then on."""
        followed = self.follower.feed
        if isinstance(source, Path) and followed and isinstance(followed.origin, Address):
            return  # such as the organiser's pairings, beside a broadcast's results
        self.guidance = guidance
        if isinstance(source, Feed):
            self._start(source, was_just_read=True)
        elif not followed:
            self.source = source
            self._show_state()
        elif followed.origin != source:
            self._start(feed_of(source), was_just_read=True)

    def resume(self) -> None:
        """If the open tournament was being followed when mcdesk last ended."""
        if origin := self.memory.recalled():
            self._start_at(origin)

    def take_over(self, other: "Following") -> None:
        self.source, self.guidance = other.source, other.guidance
        if feed := other.follower.feed:
            self._start_at(feed.origin)

    def _follow(self, snapshot: Snapshot) -> None:
        if snapshot.opening != self._opening:
            self._opening, self.source, self.guidance = snapshot.opening, None, NO_GUIDANCE
            self.follower.stop()

    def _toggle(self, on: bool) -> None:
        if on and (origin := self.source or file_to_open(self._widget, say("Watch a File"), None)):
            self._start_at(origin)
        else:
            self.follower.stop()

    def _start_at(self, origin: Path | Address) -> None:
        try:
            self._start(feed_of(origin), was_just_read=False)
        except InputError as error:
            self._banner.show_problem(str(error))

    def _start(self, feed: Feed, *, was_just_read: bool) -> None:
        self.source, self._remarks = feed.origin, [] if was_just_read else None
        self.follower.start(feed, self.guidance, was_just_read=was_just_read)
        self.started.emit()

    def _take(self, update: Update) -> None:
        """It says nothing twice, since a feed is compared again with every change."""
        assert self.follower.feed
        name, remarks = self.follower.feed.name, _remarks(update)
        said, self._remarks = self._remarks, remarks
        fresh = [remark for remark in remarks if remark not in (said or ())]
        self._document.take_update(update.merge.tournament, say("update from {file}", file=name))
        if fresh or said is None or update.merge.tournament != update.before:
            lead = say("Following {name}: {news}.", name=name, news=update.summary())
            self.told.emit(Bulletin(update, "" if update.merge.changes else lead, fresh))

    def _show_state(self) -> None:
        follower, source = self.follower, self.source
        is_online = isinstance(source, Address)
        self.action.setText(say("Follo&w the Address") if is_online else say("&Watch the File"))
        self.action.setChecked(follower.feed is not None)
        self._review.setEnabled(follower.last is not None)
        self._token.setVisible(isinstance(source, Address) and source.lichess_path is not None)
        if follower.trouble != self._trouble:
            if follower.trouble:
                self._banner.show_problem(follower.trouble)
            elif self._banner.text() == self._trouble:
                self._banner.clear()
            self._trouble = follower.trouble

    def _ask_for_review(self) -> None:
        if self.follower.last:
            self.review_asked.emit(self.follower.last.reply)

    def _ask_for_token(self) -> None:
        dialog = TokenDialog(self._widget)
        dialog.accepted.connect(self.follower.hurry)
        dialog.open()


def _remarks(update: Update) -> list[str]:
    remarks = list(update.notes)
    if conflicts := [*map(update.describe, update.merge.conflicts)]:
        remarks.append(
            say(
                "Kept as you have it: {games}. To choose, click Following at the bottom of the "
                "window.",
                games=shortlist(conflicts, MOST_GAMES_IN_A_REMARK),
            )
        )
    if games := update.unconfirmed():
        remarks.append(
            say(
                "Kept, though the source no longer has the result: {games}.",
                games=shortlist(games, MOST_GAMES_IN_A_REMARK),
            )
        )
    return remarks

"""Turns the round panel to the round in which the play is."""

from PySide6.QtCore import QObject, QTimer

from mcdesk.gui.tournament.following.news import Bulletin
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games

BROWSING_MS = 20_000  # for so long after the user turned to a round, the panel stays there


def round_in_play(tournament: Tournament) -> int:
    """That of the latest result, or else the next. A postponed game holds nothing up."""
    rounds = {game.round or 0 for game in open_games(tournament).values()}
    return min(
        (n for n in rounds if n >= tournament.latest_round and n), default=tournament.latest_round
    )


class PlayTracker(QObject):
    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._snapshot = document, document.snapshot
        self._is_due = False
        self._browsing = QTimer(self, singleShot=True)
        self._browsing.timeout.connect(self._turn)
        document.changed.connect(self._follow)

    def notice(self, bulletin: Bulletin) -> None:
        update = bulletin.update
        before, after = update.before, update.merge.tournament
        self._is_due |= bool(update.merge.changes) or after.paired_rounds > before.paired_rounds
        if not self._browsing.isActive():
            self._turn()

    def _follow(self, snapshot: Snapshot) -> None:
        old, self._snapshot = self._snapshot, snapshot
        if snapshot.opening != old.opening:
            self._is_due = False
            self._browsing.stop()
        elif snapshot.round != old.round and snapshot.scene is old.scene:
            self._browsing.start(BROWSING_MS)

    def _turn(self) -> None:
        snapshot, is_due, self._is_due = self._document.snapshot, self._is_due, False
        if is_due and not snapshot.supposing and snapshot.scene.looking_back_to is None:
            self._document.show_round(round_in_play(self._document.tournament))
            self._browsing.stop()

"""The commands for running an event that is paired round by round. They show only there."""

from collections.abc import Callable
from typing import Never

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.crosstable.view import CrosstableView
from mcdesk.gui.tournament.dialogs.by_hand import LateEntryDialog
from mcdesk.gui.tournament.dialogs.dialog import is_user_deciding
from mcdesk.gui.tournament.dialogs.progress import ProgressDialog
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.editing.hand_pairing import without_last_pairings
from mcdesk.tournament.systems.dutch import why_not_pair, with_next_round
from mcdesk.tournament.systems.swiss import round_to_pair
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count


class SwissCommands(QObject):
    def __init__(self, tab: QWidget, view: CrosstableView) -> None:
        super().__init__(tab)
        self._tab, self._view, self._document = tab, view, view.table.document
        self._before: Tournament | None = None  # the one that is being paired
        self._runner = Runner[Never, TournamentScene](self)
        self.actions = [
            self._action(say("Pair the &Next Round"), self.pair, "Ctrl+Shift+P"),
            self._action(say("Ta&ke Back the Last Pairings"), self._unpair),
            self._action(say("&Late Entry…"), lambda: LateEntryDialog(self._document, tab).open()),
        ]
        self._runner.succeeded.connect(self._take)
        self._runner.failed.connect(self._document.refused)
        self._document.follow(self._follow)

    def pair(self) -> None:
        tournament = self._document.tournament
        if self._document.snapshot.supposing:
            self._document.refused.emit(
                say("Only real results are paired. Clear the what-if first.")
            )
        elif reason := why_not_pair(tournament):
            self._document.refused.emit(reason)
        elif not self._runner.busy:
            self._before = tournament
            self._runner.call(lambda: TournamentScene(with_next_round(tournament)).prepared())
            number = round_to_pair(tournament)
            ProgressDialog(self._tab, self._runner, say("Pairing round {round}…", round=number))

    def _action(self, title: str, slot: Callable[[], None], key: str = "") -> QAction:
        action = QAction(title, self)
        action.setShortcut(QKeySequence(key))
        action.triggered.connect(lambda: slot())
        return action

    def _follow(self, snapshot: Snapshot) -> None:
        for action in self.actions:
            action.setVisible(snapshot.scene.present.system.pairs_by_round)
        for action in self.actions[1:]:
            action.setEnabled(not snapshot.supposing)

    def _take(self, scene: TournamentScene) -> None:
        before, paired = self._document.tournament, scene.present
        if before is not self._before or is_user_deciding(self._view):
            self._document.refused.emit(
                say("The tournament was being edited during the pairing. Please pair again.")
            )
            return
        number = paired.paired_rounds
        told = [
            say_count(
                "Round {round} is paired, on {count:,} board.",
                "Round {round} is paired, on {count:,} boards.",
                len(paired.games_in(number)),
                round=number,
            ),
            *(
                say("{name} gets the bye.", name=paired.short_names[bye.player])
                for bye in paired.byes[len(before.byes) :]
            ),
        ]
        description = say("pairing of round {round}", round=number)
        self._view.table.to_sort = scene  # between rounds, no entry is disturbed
        self._document.edit_to(scene, description, " ".join(told))
        if len(paired.games) > len(before.games):
            self._view.go_to(len(before.games))
        self._view.setFocus()

    def _unpair(self) -> None:
        self._document.attempt(without_last_pairings, say("taking back the pairings"))

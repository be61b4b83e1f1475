"""Holds the snapshot. Every change builds a whole new one, swaps it in and sends one signal."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from mcdesk.errors import InputError
from mcdesk.gui.shared.history import History
from mcdesk.gui.tournament.state.remarks import remark_on_results, remark_on_withdrawal
from mcdesk.gui.tournament.state.scene import Supposed, TournamentScene
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count

MOST_UPDATE_STEPS = 20  # in a row, for Undo


class Document(QObject):
    """A slot draws from the snapshot that it is given, and from no other widget."""

    changed = Signal(object)  # the new Snapshot
    refused = Signal(str)  # why nothing has changed

    def __init__(self, tournament: Tournament, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.snapshot = _opened(TournamentScene(tournament), None, tournament, opening=0)
        self._unannounced: deque[Snapshot] = deque()

    @property
    def tournament(self) -> Tournament:
        """The real present, which is what gets saved."""
        return self.snapshot.edits.present

    @property
    def path(self) -> Path | None:
        return self.snapshot.path

    @property
    def modified(self) -> bool:
        return self.snapshot.modified

    def follow(self, show: Callable[[Snapshot], None]) -> None:
        """Calls `show` now, and after every change."""
        self.changed.connect(show)
        show(self.snapshot)

    def load(self, tournament: Tournament, path: Path | None = None) -> None:
        self.open(TournamentScene(tournament), path, saved=tournament)

    def open(
        self, scene: TournamentScene, path: Path | None = None, saved: Tournament | None = None
    ) -> None:
        """A large event should come as a scene that a worker has prepared."""
        self._swap(_opened(scene, path, saved, self.snapshot.opening + 1))

    def take_over(self, old: Snapshot) -> None:
        """Another window's, without the words and figures that were worked out from it."""
        scene = TournamentScene(old.edits.present)
        new = _opened(scene, old.path, old.saved, self.snapshot.opening + 1)
        self._swap(new.showing(old.edits, old.what_if, old.scene.looking_back_to))

    def mark_saved(self, path: Path | None, saved: Tournament) -> None:
        self._swap(replace(self.snapshot, path=path, saved=saved, file_is_gone=False))

    def mark_file_gone(self, gone: bool) -> None:
        if gone != self.snapshot.file_is_gone:
            self._swap(replace(self.snapshot, file_is_gone=gone))

    def edit(
        self, tournament: Tournament, description: str, remark: str = "", *, rejoin: bool = False
    ) -> None:
        """One undo step. With `rejoin` it also ends a look back, which might hide the edit."""
        old = self.snapshot
        if tournament.system.has_bracket:  # any edit can call for other games
            tournament = tournament.system.arranged(tournament, notes=[])
        back_to = None if rejoin else old.scene.looking_back_to
        new = old.showing(old.edits.edited(tournament, description), old.what_if, back_to)
        self._swap(replace(new, remark=remark or remark_on_withdrawal(self.tournament, tournament)))

    def edit_to(self, prepared: TournamentScene, description: str, remark: str) -> None:
        """One undo step to a present that a worker has ranked. Supposed results are let go."""
        old = self.snapshot
        edits = old.edits.edited(prepared.present, description)
        what_if = History[Supposed]({}) if old.supposing else None
        new = old.showing(edits, what_if, None, prepared)
        self._swap(replace(new, remark=remark, round=_round_in_play(prepared)))

    def take_update(self, tournament: Tournament, description: str) -> None:
        """An edit, unless only the games' marks are new. A day of them takes little memory."""
        present = self.tournament
        if tournament != present:
            self.edit(tournament, description)
            if (edits := self.snapshot.edits.thinned(MOST_UPDATE_STEPS)) is not self.snapshot.edits:
                self._swap(replace(self.snapshot, edits=edits))
        elif [game.marks for game in tournament.games] != [game.marks for game in present.games]:
            self._swap(
                replace(self.snapshot, edits=replace(self.snapshot.edits, present=tournament))
            )

    def attempt(self, change: Callable[[Tournament], Tournament], description: str) -> bool:
        """An edit that may be refused, in which case the old value stays."""
        try:
            self.edit(change(self.tournament), description)
        except InputError as error:
            self.refused.emit(str(error))
            return False
        return True

    def enter(self, results: Mapping[int, Result | None], onto: Tournament | None = None) -> None:
        """Real results, or in a what-if supposed ones. None clears.

        `onto` is the present with other edits, which become part of the same step.
        """
        if self.snapshot.supposing:
            self.suppose(results)
            return
        tournament, index = onto or self.tournament, self.snapshot.scene.index_in_present
        entered = {
            at: result for game, result in results.items() if (at := index[game]) is not None
        }
        if len(entered) < len(results):
            self.refused.emit(say("Go back to the present to enter that game."))
            return
        description = say_count("{count:,} result", "{count:,} results", len(entered))
        if len(entered) < 2:
            games = [tournament.games[game] for game in entered]
            description = tournament.pairing(games[0]) if games else say("players")
        remark = remark_on_results(tournament, entered)
        self.edit(tournament.with_results(entered), description, remark, rejoin=True)

    def suppose(self, results: Mapping[int, Result | None]) -> None:
        old = self.snapshot
        kept = old.scene.supposing(results)
        what_if = (old.what_if or History({})).edited(kept, say("supposed result"))
        new = old.showing(old.edits, what_if, old.scene.looking_back_to)
        entered = {game: result for game, result in results.items() if result}
        self._swap(replace(new, remark=remark_on_results(old.scene.shown, entered, supposed=True)))

    def set_supposing(self, on: bool) -> None:
        old = self.snapshot
        if on != old.supposing:
            self._swap(
                old.showing(old.edits, History({}) if on else None, old.scene.looking_back_to)
            )

    def undo(self) -> None:
        old = self.snapshot
        edits = old.edits if old.what_if else old.edits.undone()
        what_if = old.what_if.undone() if old.what_if else None
        self._swap(old.showing(edits, what_if, old.scene.looking_back_to))

    def redo(self) -> None:
        old = self.snapshot
        edits = old.edits if old.what_if else old.edits.redone()
        what_if = old.what_if.redone() if old.what_if else None
        self._swap(old.showing(edits, what_if, old.scene.looking_back_to))

    def look_back(self, number: int | None) -> None:
        """To after a round, with the next one in the round panel. None is the present."""
        old, present = self.snapshot, self.tournament
        new = old.showing(old.edits, old.what_if, number)
        if number is not None and new.scene.real.games == present.games:
            new = old.showing(old.edits, old.what_if, None)
        if new.scene.looking_back_to is None and old.scene.looking_back_to is not None:
            new = replace(new, round=_round_in_play(new.scene))
        elif number is not None and number + 1 in new.scene.rounds:
            new = replace(new, round=number + 1)
        self._swap(new)

    def show_round(self, number: int) -> None:
        if number != self.snapshot.round and number in self.snapshot.scene.rounds:
            self._swap(replace(self.snapshot, round=number))

    def show_ranked(self, scene: TournamentScene) -> None:
        if scene is self.snapshot.scene:
            briefing = None if scene.obstacle else self.snapshot.briefing
            self._swap(replace(self.snapshot, ranked=scene, briefing=briefing))

    def show_briefing(self, briefing: Briefing) -> None:
        """It must be of the scene on screen."""
        if self.snapshot.stale or briefing != self.snapshot.briefing:
            self._swap(
                replace(self.snapshot, briefing=briefing, briefed=self.snapshot.scene, stale=False)
            )

    def mark_stale(self) -> None:
        self._swap(replace(self.snapshot, stale=True))

    def _swap(self, snapshot: Snapshot) -> None:
        """If a slot makes a change, every slot still gets the snapshots in their order."""
        self.snapshot = snapshot
        self._unannounced.append(snapshot)
        if len(self._unannounced) == 1:
            try:
                while self._unannounced:
                    self.changed.emit(self._unannounced[0])
                    self._unannounced.popleft()
            finally:
                self._unannounced.clear()


def _opened(
    scene: TournamentScene, path: Path | None, saved: Tournament | None, opening: int
) -> Snapshot:
    edits = History(scene.present, packed=Tournament.bare)
    return Snapshot(edits, scene, scene, opening, path, saved, _round_in_play(scene))


def _round_in_play(scene: TournamentScene) -> int:
    tournament, game = scene.shown, scene.first_open_game
    if game is None:
        return [*tournament.unpaired_rounds, *scene.rounds][0]
    if scene.is_large and scene.open_games and tournament.system.pairs_by_round:
        return tournament.paired_rounds  # and not that of a postponed game
    return tournament.games[game].round or 0

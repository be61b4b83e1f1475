"""How the user is looking at the tournament. None of this is saved or exported as real."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoGroup, QUndoStack

from mcdesk.gui.tournament.document import Change, Document
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import counted_games, open_games
from mcdesk.wording import counted


class Viewpoint(QObject):
    changed = Signal()
    round_changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self._pin_history = QUndoStack(self)
        self.history = QUndoGroup(self)  # in a what-if, undo leaves the real results alone
        self.history.addStack(document.history)
        self.history.addStack(self._pin_history)
        self._start_afresh()
        self._derive()
        document.loaded.connect(self._start_afresh)
        document.changed.connect(self._follow_document)

    def _start_afresh(self) -> None:
        self._followed = tournament = self.document.tournament
        self.before_edit: Tournament | None = None
        self.rewound_to: int | None = None
        self._reset_what_if(on=False)
        first = self.first_game_without_result()
        self.round = tournament.rounds if first is None else tournament.games[first].round or 0

    def _derive(self) -> None:
        tournament = self.document.tournament
        self.real = (
            tournament if self.rewound_to is None else tournament.after_round(self.rewound_to)
        )
        self.shown = self.real.with_results(self.pins) if self.pins else self.real
        self.counted = counted_games(self.shown)
        self.standings = standings(self.shown)

    def first_game_without_result(self) -> int | None:
        return next(iter(open_games(self.document.tournament)), None)

    def enter(self, results: Mapping[int, Result | None]) -> None:
        """Real results, or in what-if mode supposed ones. None clears."""
        if self.supposing:
            pins = {**self.pins, **results}
            kept = {game: result for game, result in pins.items() if result}
            if kept != self.pins:
                self._pin_history.push(Change(self._pin, self.pins, kept, "supposed result"))
            return
        tournament = self.document.tournament
        games = [tournament.games[index] for index in results]
        what = tournament.pairing(games[0]) if len(games) == 1 else counted(len(games), "result")
        self.rewind(None)
        self.document.edit(tournament.with_results(results), what)

    def set_supposing(self, on: bool) -> None:
        if on != self.supposing:
            self._reset_what_if(on=on)
            self._announce()

    def suppose(self, results: Mapping[int, Result]) -> None:
        self.set_supposing(True)
        self.enter(results)

    def rewind(self, number: int | None) -> None:
        """To after a round, or with None back to the present."""
        present = self.document.tournament
        if number is not None and present.after_round(number).games == present.games:
            number = None
        if number != self.rewound_to:
            self.rewound_to = number
            self._announce()

    def show_round(self, number: int) -> None:
        """0 stands for the games whose round is unknown."""
        if number != self.round:
            self.round = number
            self.round_changed.emit()

    def _reset_what_if(self, *, on: bool) -> None:
        self.supposing = on
        self.pins: dict[int, Result] = {}
        self._pin_history.clear()
        self.history.setActiveStack(self._pin_history if on else self.document.history)

    def _pin(self, pins: dict[int, Result]) -> None:
        self.pins = pins
        self._announce()

    def _follow_document(self) -> None:
        before, self._followed = self._followed, self.document.tournament
        if before is not self._followed:
            same_field = len(before.players) == len(self._followed.players)
            self.before_edit = before if same_field else None
            if _pairs(before) != _pairs(self._followed):
                self._reset_what_if(on=False)
        self._announce()

    def _announce(self) -> None:
        self._derive()
        self.changed.emit()


def _pairs(tournament: Tournament) -> list[tuple[int, int]]:
    return [(game.white, game.black) for game in tournament.games]

"""One round's games as an item model: White, a cell for each result, Black, and the odds."""

from functools import lru_cache
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from mcdesk.gui.shared.labels import tooltip
from mcdesk.gui.tournament.one_game import game_details, game_heading, game_title, odds_text
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.gui.tournament.widgets import Index, Role
from mcdesk.tournament.arrays import Ints
from mcdesk.tournament.game import Odds
from mcdesk.tournament.matches import all_matches
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, PLAINER, USUAL_RESULTS, Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


class RoundModel(QAbstractTableModel):
    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.document, self.snapshot = document, document.snapshot
        self.games, self.choices = _games_and_choices(self.snapshot)
        document.follow(self._follow)

    @property
    def odds_column(self) -> int:
        return len(self.choices) + 2

    def choice(self, column: int) -> Result | None:
        return self.choices[column - 1] if 0 < column <= len(self.choices) else None

    def odds(self, game: int) -> Odds | None:
        """For a finished game, as they stood before its round."""
        snapshot, scene = self.snapshot, self.snapshot.scene
        if scene.shown.games[game].result is None:
            return snapshot.odds(game)
        briefing, at = snapshot.briefing, scene.index_in_present[game]
        if not briefing or at is None or scene.present.system.has_bracket:
            return None
        before = briefing.request.job.tournament
        if at >= len(before.games) or before.pairings[at] != scene.pairings[game]:
            return None
        number = before.games[at].round
        if before.system.pairs_by_round:  # the forecast of that time lacked the later games
            at = int(np.count_nonzero(_rounds(before)[:at] <= (number or 1)))
        points = (p for p in briefing.timeline if p.round + 1 == number)
        return next((point.next_odds.get(at) for point in points), None)

    def remark(self, game: int) -> str:
        """What the buttons cannot show."""
        counted = self.snapshot.scene.counted.get(game)
        if counted is None:
            return say("Annulled")
        unusual = counted.result and counted.result not in self.choices
        return counted.result.description if counted.result and unusual else ""

    def text(self, number: int, column: int) -> str:
        if choice := self.choice(column):
            return button_label(choice)
        if column == self.odds_column:
            return odds_text(odds) if (odds := self.odds(number)) else ""
        tournament = self.snapshot.scene.shown
        game = tournament.games[number]
        return tournament.short_names[game.black if column else game.white]

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.games)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else self.odds_column + 1

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        game, choice = self.games[index.row()], self.choice(index.column())
        if role == Role.DisplayRole:
            return self.text(game, index.column())
        if role == Role.AccessibleDescriptionRole:
            return game_title(self.snapshot.scene, game)
        if role == Role.ToolTipRole and choice:
            return say("{result}. Click again to clear.", result=choice.description)
        if role == Role.ToolTipRole:
            lines = [game_details(self.snapshot, game)]
            if self.snapshot.scene.shown.games[game].result and (odds := self.odds(game)):
                lines.append(say("Before the round: {odds}", odds=odds_text(odds)))
            return tooltip("\n".join(lines))
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        """A row's heading is its board, or in a bracket its game's number in the match."""
        tournament, roles = self.snapshot.scene.shown, (Role.DisplayRole, Role.ToolTipRole)
        if (
            orientation is Qt.Orientation.Vertical
            and tournament.system.has_bracket
            and role in roles
        ):
            return _game_headings(tournament)[self.games[section]][roles.index(Role(role))]
        return super().headerData(section, orientation, role)

    def _follow(self, snapshot: Snapshot) -> None:
        old, rows = self.snapshot, (self.games, self.choices)
        if snapshot.scene is not old.scene or snapshot.round != old.round:
            rows = _games_and_choices(snapshot)
        if rows != (self.games, self.choices):
            self.beginResetModel()
            self.snapshot, (self.games, self.choices) = snapshot, rows
            self.endResetModel()
            return
        self.snapshot = snapshot
        if self.games and _drawn_from(snapshot) != _drawn_from(old):
            last = self.index(len(self.games) - 1, self.odds_column)
            first = self.odds_column if snapshot.scene is old.scene else 0
            self.dataChanged.emit(self.index(0, first), last)


def button_label(result: Result) -> str:
    if result not in PLAINER:
        return result.symbol
    winner = Result.WHITE_WINS if result is Result.WHITE_WINS_ARMAGEDDON else Result.BLACK_WINS
    return say("A {armageddon_result}", armageddon_result=winner.symbol)


def _drawn_from(snapshot: Snapshot) -> tuple[object, ...]:
    """More trials change none of it, so they need no repainting."""
    briefing = snapshot.briefing
    odds = briefing and (briefing.forecast.kernel, [point.round for point in briefing.timeline])
    return snapshot.scene, snapshot.stale, odds


@lru_cache(1)
def _rounds(tournament: Tournament) -> Ints:
    return np.array([game.round or 1 for game in tournament.games])


@lru_cache(1)
def _game_headings(tournament: Tournament) -> dict[int, tuple[str, str]]:
    return {
        game: game_heading(match, number)
        for match in all_matches(tournament)
        for number, game in enumerate(match.games, start=1)
    }


def _games_and_choices(snapshot: Snapshot) -> tuple[list[int], tuple[Result, ...]]:
    scene = snapshot.scene
    games = list(scene.shown.games_by_round.get(snapshot.round, ()))
    if scene.shown.system.has_bracket:
        games = [game for game in scene.playing_order if scene.is_one_match or game in games]
    if snapshot.scene.shown.rules.scoring.armageddon:
        return games, (Result.WHITE_WINS, *ARMAGEDDON_RESULTS, Result.BLACK_WINS)
    return games, USUAL_RESULTS

"""One round's games as an item model: White, a cell for each result, Black, and the odds."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject

from mcdesk.gui.shared.labels import tooltip
from mcdesk.gui.tournament.forecaster import Forecaster
from mcdesk.gui.tournament.game_text import game_details, game_title, odds_text
from mcdesk.gui.tournament.qt_types import Index, Role
from mcdesk.gui.tournament.viewpoint import Viewpoint
from mcdesk.tournament.game import Odds
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, USUAL_RESULTS, Result

ARMAGEDDON_LABELS = dict(zip(ARMAGEDDON_RESULTS, ("A 1–0", "A 0–1"), strict=True))


class RoundModel(QAbstractTableModel):
    def __init__(self, viewpoint: Viewpoint, forecaster: Forecaster, parent: QObject) -> None:
        super().__init__(parent)
        self.viewpoint, self.forecaster = viewpoint, forecaster
        self.games: list[int] = []
        self.choices: tuple[Result, ...] = ()
        self._follow()
        viewpoint.changed.connect(self._follow)
        viewpoint.round_changed.connect(self._follow)
        forecaster.updated.connect(self._announce)

    @property
    def odds_column(self) -> int:
        return len(self.choices) + 2

    def choice(self, index: Index) -> Result | None:
        return self.choices[index.column() - 1] if 0 < index.column() <= len(self.choices) else None

    def odds(self, game: int) -> Odds | None:
        """For a finished game, as they stood before its round."""
        outlook = self.forecaster.outlook
        if not outlook:
            return None
        if self.viewpoint.shown.games[game].result is None:
            return outlook.forecast.odds.get(game)
        return next((p.next_odds[game] for p in outlook.timeline if game in p.next_odds), None)

    def remark(self, game: int) -> str:
        """What the buttons cannot show."""
        counted = self.viewpoint.counted.get(game)
        if counted is None:
            return "Annulled"
        unusual = counted.result and counted.result not in self.choices
        return counted.result.description if counted.result and unusual else ""

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.games)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else self.odds_column + 1

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        number, choice = self.games[index.row()], self.choice(index)
        if role == Role.DisplayRole:
            return self._text(number, index)
        if role == Role.AccessibleDescriptionRole:
            return game_title(self.viewpoint, number)
        if role == Role.ToolTipRole and choice:
            return f"{choice.description}. Click again to clear."
        if role == Role.ToolTipRole:
            played = self.viewpoint.shown.games[number].result and self._text(number, index)
            before = (
                f"\nBefore the round: {played}"
                if played and index.column() == self.odds_column
                else ""
            )
            return tooltip(game_details(self.viewpoint, self.forecaster, number) + before)
        return None

    def _text(self, number: int, index: Index) -> str:
        if choice := self.choice(index):
            return ARMAGEDDON_LABELS.get(choice, choice.symbol)
        if index.column() == self.odds_column:
            return odds_text(odds) if (odds := self.odds(number)) else ""
        tournament = self.viewpoint.shown
        game = tournament.games[number]
        return tournament.short_names[game.black if index.column() else game.white]

    def _follow(self) -> None:
        tournament = self.viewpoint.shown
        games = [
            i for i, g in enumerate(tournament.games) if (g.round or 0) == self.viewpoint.round
        ]
        choices: tuple[Result, ...] = USUAL_RESULTS
        if tournament.rules.scoring.armageddon:
            choices = (Result.WHITE_WINS, *ARMAGEDDON_RESULTS, Result.BLACK_WINS)
        if (games, choices) == (self.games, self.choices):
            self._announce()
            return
        self.beginResetModel()
        self.games, self.choices = games, choices
        self.endResetModel()

    def _announce(self) -> None:
        if self.games:
            self.dataChanged.emit(
                self.index(0, 0), self.index(len(self.games) - 1, self.odds_column)
            )

"""Who plays whom, with which colour, and when."""

from collections import Counter
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from mcdesk.gui.shared.labels import Text
from mcdesk.gui.tournament.dialogs.records import Field, Kind, RecordsModel
from mcdesk.gui.tournament.dialogs.records_dialog import RecordsDialog, whole_number
from mcdesk.gui.tournament.document import Document
from mcdesk.tournament.game import Game
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import counted

FIELDS = [
    Field(
        "Round", "round", Kind.NUMBER, "Empty if not known", lambda text: whole_number(text) or None
    ),
    Field("White", "white", Kind.PLAYER, "In other sports, the home side"),
    Field("Black", "black", Kind.PLAYER, "In other sports, the away side"),
    Field("Colours known", "colours_known", Kind.FLAG, "If not, neither gets White's advantage"),
]


class PairingsDialog(RecordsDialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__("Pairings", document, parent)
        self.summary = Text(muted=True, wrap=True)
        self.add_edit("&Add", "A game at the end of the list", _with_new_game)
        self.remove_button = self.add_edit("&Remove", "The game and its result", _without_game)
        self.swap_button = self.add_edit("&Swap Colours", "Each player keeps their score", _swapped)
        self.show_records(
            RecordsModel(self.draft, FIELDS, lambda t: t.games, _changed), self.summary
        )
        self.draft.changed.connect(self._summarise)
        self._summarise()

    def _summarise(self) -> None:
        tournament = self.draft.tournament
        duties = Counter(
            (g.round, p) for g in tournament.games if g.round for p in (g.white, g.black)
        )
        text = f"{counted(len(tournament.games), 'game')} in {counted(tournament.rounds, 'round')}."
        for (number, player), games in duties.most_common(1):
            if games > 1:
                text += f" {tournament.short_names[player]} has {games} games in round {number}."
        self.summary.setText(text)
        for button in (self.remove_button, self.swap_button):
            button.setEnabled(bool(tournament.games))


def _changed(tournament: Tournament, row: int, attribute: str, value: Any) -> Tournament:
    game = tournament.games[row]
    if (attribute, value) in (("white", game.black), ("black", game.white)):
        return _swapped(tournament, row)
    return tournament.with_game(row, replace(game, **{attribute: value}))


def _swapped(tournament: Tournament, row: int) -> Tournament:
    return tournament.with_game(row, tournament.games[row].with_colours_swapped())


def _with_new_game(tournament: Tournament, row: int) -> Tournament:
    """Between two who are free in the last round, or else in a new one."""
    last = max(tournament.rounds, 1)
    busy = {p for game in tournament.games if game.round == last for p in (game.white, game.black)}
    free = [player for player in range(len(tournament.players)) if player not in busy]
    game = Game(free[0], free[1], last) if len(free) > 1 else Game(0, 1, last + 1)
    return replace(tournament, games=(*tournament.games, game))


def _without_game(tournament: Tournament, row: int) -> Tournament:
    return replace(tournament, games=tournament.games[:row] + tournament.games[row + 1 :])

"""Who plays whom, with which colour, and when."""

from dataclasses import replace
from functools import partial
from typing import Any, Never

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from mcdesk.formats.pasting.lines import PastedLines, pasted_lines
from mcdesk.formats.pasting.pairings import with_pasted_pairings
from mcdesk.gui.shared.labels import Aside
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.records import RecordField, RecordsModel, player_field, whole_or
from mcdesk.gui.tournament.dialogs.records_dialog import RecordsDialog
from mcdesk.gui.tournament.state.document import Document
from mcdesk.tournament.game import ROUND, Game
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count


class PairingsDialog(RecordsDialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(say("Pairings"), document, parent)
        self.summary = Aside()
        self.add_edit(say("&Add"), say("A game at the end of the list"), _with_new_game)
        self.remove_button = self.add_edit(
            say("&Remove"), say("The game and its result"), _without_game
        )
        self.swap_button = self.add_edit(
            say("&Swap Colours"), say("Each player keeps their score"), _swapped
        )
        tip = say("Pairings from a mail or a spreadsheet, a game a line: Ada - Bram")
        self.add_tool(say("&Paste"), tip).clicked.connect(self._paste)
        QShortcut(QKeySequence.StandardKey.Paste, self, self._paste)
        self._reader = Runner[Never, PastedLines](self)
        self._reader.succeeded.connect(self._take_pasted)
        self._reader.failed.connect(self.banner.show_problem)
        no_colours = say("If not, neither gets White's advantage")
        fields = [
            RecordField(say("Round"), "round", say("Empty if not known"), whole_or(None, ROUND)),
            player_field(say("White"), "white", say("In other sports, the home side")),
            player_field(say("Black"), "black", say("In other sports, the away side")),
            RecordField(say("Colours known"), "colours_known", no_colours),
        ]
        model = RecordsModel(document.tournament, fields, lambda t: t.games, _changed, self)
        self.show_records(model, self.summary)
        has_colours = all(game.colours_known for game in model.draft.games)
        self.view.setColumnHidden(3, has_colours and model.draft.system.pairs_by_round)
        model.edited.connect(self._summarise)
        self._summarise()
        on_show = model.draft.games_by_round.get(document.snapshot.round)
        if model.draft.system.pairs_by_round and on_show:
            self.view.setCurrentIndex(model.index(on_show[0], 0))

    def _paste(self) -> None:
        text = QApplication.clipboard().text()
        self._reader.call(partial(pasted_lines, self.records.draft, text))

    def _take_pasted(self, lines: PastedLines) -> None:
        model, told, before = self.records, list[str](), set(self.records.draft.games)
        if model.attempt(lambda draft: with_pasted_pairings(draft, lines, told)):
            games = enumerate(model.draft.games)
            first = model.index(next((row for row, game in games if game not in before), 0), 0)
            self.view.setCurrentIndex(first)
            self.view.scrollTo(first, self.view.ScrollHint.PositionAtTop)
            self.banner.show_note(" ".join(told))

    def _summarise(self) -> None:
        tournament = self.records.draft
        text = say_count(
            "There is {count:,} game.", "There are {count:,} games.", len(tournament.games)
        )
        if tournament.double_booking:
            number, player = tournament.double_booking
            text = say(
                "{name} has {games} games in round {round}.",
                name=tournament.short_names[player],
                games=tournament.playing_in(number).count(player),
                round=number,
            )
        self.summary.setText(text)
        for button in (self.remove_button, self.swap_button):
            button.setEnabled(bool(tournament.games))


def _changed(tournament: Tournament, row: int, attribute: str, value: Any) -> Tournament:
    game = tournament.games[row]
    if (attribute, value) in (("white", game.black), ("black", game.white)):
        return _swapped(tournament, row)
    return tournament.with_game(row, replace(game, **{attribute: value}, reported=False))


def _swapped(tournament: Tournament, row: int) -> Tournament:
    swapped = tournament.games[row].with_colours_swapped()
    return tournament.with_game(row, replace(swapped, reported=False))


def _with_new_game(tournament: Tournament, row: int) -> Tournament:
    """Between two who are free in the last round, or else in a new one."""
    last = max(tournament.paired_rounds, 1)
    free = tournament.unseated(last)
    game = Game(free[0], free[1], last) if len(free) > 1 else Game(0, 1, last + 1)
    return replace(tournament, games=(*tournament.games, game))


def _without_game(tournament: Tournament, row: int) -> Tournament:
    return replace(tournament, games=tournament.games[:row] + tournament.games[row + 1 :])

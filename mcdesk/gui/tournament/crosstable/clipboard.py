"""Blocks of cells to and from the clipboard."""

import csv
from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt

from mcdesk.errors import InputError
from mcdesk.formats.spelling import parse_pairing, parse_result, quoted, result_of
from mcdesk.formats.table import clipboard_text
from mcdesk.gui.tournament.crosstable.grid import Slot
from mcdesk.gui.tournament.crosstable.model import CrosstableModel
from mcdesk.gui.tournament.crosstable.typed import TYPED, with_typed
from mcdesk.tournament.game import Game
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.tournament import Tournament

NO_GAME = ("", "x", "xx", "×", "*", "-", "–", "bye")


def copied(cells: Sequence[QModelIndex]) -> str:
    texts = {(cell.row(), cell.column()): cell.data() for cell in cells}
    rows, columns = (sorted({key[axis] for key in texts}) for axis in (0, 1))
    return clipboard_text([texts.get((row, column)) for column in columns] for row in rows)


def block_of(text: str) -> list[list[str]]:
    """Spreadsheets and browsers put tabs between cells; people also type semicolons."""
    lines = text.strip("\r\n").splitlines()
    try:
        rows = list(csv.reader(lines, delimiter="\t" if "\t" in text else ";"))
    except csv.Error as error:
        raise InputError(f"The clipboard does not hold a block of cells: {error}.") from error
    return [[cell.strip().removeprefix("'") for cell in row] for row in rows]


class Pasting:
    """Reads a block from its top-left cell on. Empty cells change nothing."""

    def __init__(self, model: CrosstableModel, corner: QModelIndex, block: list[list[str]]) -> None:
        self._model = model
        self.tournament: Tournament = model.viewpoint.document.tournament  # with the pasted players
        self._sides: dict[int, dict[int, Outcome]] = defaultdict(dict)
        for down, row in enumerate(block):
            for across, text in enumerate(row):
                if text:
                    self._read(model.index(corner.row() + down, corner.column() + across), text)
        self.results = {game: self._result(game, sides) for game, sides in self._sides.items()}

    def _read(self, cell: QModelIndex, text: str) -> None:
        model = self._model
        if not cell.isValid():
            raise InputError("The pasted block is larger than the table from this cell on.")
        player, column, entry = (
            model.order[cell.row()],
            model.columns[cell.column()],
            model.entry(cell),
        )
        try:
            if column in TYPED:
                self.tournament = with_typed(self.tournament, player, column, text)
            elif isinstance(entry, int):
                self._read_game(entry, player, text)
            elif isinstance(column, Slot) and text.casefold() not in (*NO_GAME, cell.data()):
                raise InputError(f"There is no game here for {quoted(text)}.")
        except InputError as error:
            where = model.headerData(cell.column(), Qt.Orientation.Horizontal)
            raise InputError(f"Row {cell.row() + 1}, column {where}: {error}") from None

    def _read_game(self, index: int, player: int, text: str) -> None:
        game = self.tournament.games[index]
        try:
            result = None if _is_one_score(text) else parse_result(text)
        except InputError:
            result = None
        if result:
            self._claim(index, game.white, result.white)
            self._claim(index, game.black, result.black)
            return
        opponent, has_white, outcome = parse_pairing(text)
        expected = self._model.row_of[game.opponent(player)] + 1
        wrong_colour = game.colours_known and has_white == (player != game.white)
        if wrong_colour or opponent not in (None, expected):
            raise InputError(
                f"{quoted(text)} is not this pairing, {self.tournament.pairing(game)}."
            )
        if outcome:
            self._claim(index, player, outcome)

    def _claim(self, index: int, player: int, outcome: Outcome) -> None:
        if self._sides[index].setdefault(player, outcome) is not outcome:
            raise self._contradiction(self.tournament.games[index])

    def _result(self, index: int, sides: dict[int, Outcome]) -> Result:
        game = self.tournament.games[index]
        if len(sides) == 1:
            return game.result_giving(*sides.popitem())
        if result := result_of(sides[game.white], sides[game.black]):
            return result
        raise self._contradiction(game)

    def _contradiction(self, game: Game) -> InputError:
        return InputError(
            f"The pasted scores for {self.tournament.pairing(game)} contradict each other."
        )


def _is_one_score(text: str) -> bool:
    """A lone score is the row player's, while a full result is written White first."""
    try:
        return parse_pairing(text).opponent is None
    except InputError:
        return False

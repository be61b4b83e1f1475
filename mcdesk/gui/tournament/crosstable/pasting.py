"""A block of cells from the clipboard into the crosstable."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QApplication

from mcdesk.errors import InputError
from mcdesk.formats.feeds.address import Address
from mcdesk.formats.listing.spelling import parse_pairing, parse_result, quoted, result_of
from mcdesk.formats.pasting.lines import looks_like_games
from mcdesk.gui.tournament.crosstable.copying import BARE_CELLS
from mcdesk.gui.tournament.crosstable.layout import ResultColumn
from mcdesk.gui.tournament.crosstable.model import TYPED, CrosstableModel, with_typed
from mcdesk.tournament.game import Game
from mcdesk.tournament.result import Outcome, Result
from mcdesk.wording import say

NO_GAME = ("", "x", "xx", "×", "*", "-", "–", "bye")


def paste(model: CrosstableModel, corner: QModelIndex) -> bool:
    """False if the text is no block of cells but looks like games, a tournament or an address."""
    data, text = QApplication.clipboard().mimeData(), QApplication.clipboard().text()
    if is_own := bool(data and data.hasFormat(BARE_CELLS)):
        text = bytes(data.data(BARE_CELLS).data()).decode(errors="replace")
    elif looks_like_games(text) or Address.found_in(text):
        return False
    try:
        rows = _rows_of(text)
        block = _PastedBlock(
            model, corner, rows if is_own else _below_headings(model, corner, rows)
        )
    except InputError:
        if _has_names(text):
            return False
        raise
    model.document.enter(block.results, onto=block.tournament)
    return True


def _headings(model: CrosstableModel, columns: Iterable[int]) -> list[str]:
    return [model.headerData(column, Qt.Orientation.Horizontal) for column in columns]


def _below_headings(
    model: CrosstableModel, corner: QModelIndex, rows: list[list[str]]
) -> list[list[str]]:
    """Copied cells may come back by way of a spreadsheet. A lone 1 is a result, though."""
    columns = range(corner.column(), corner.column() + len(rows[0] if rows else ()))
    return rows[1:] if rows[1:] and rows[0] == _headings(model, columns) != ["1"] else rows


def _rows_of(text: str) -> list[list[str]]:
    """Spreadsheets and browsers put tabs between cells; people also type semicolons."""
    lines = text.strip("\r\n").splitlines()
    try:
        rows = list(csv.reader(lines, delimiter="\t" if "\t" in text else ";"))
    except csv.Error as error:
        raise InputError(say("The clipboard does not hold a block of cells.")) from error
    return [[cell.strip().removeprefix("'") for cell in row] for row in rows]


class _PastedBlock:
    """Reads a block from its top-left cell on. Empty cells change nothing."""

    def __init__(self, model: CrosstableModel, corner: QModelIndex, block: list[list[str]]) -> None:
        self._model = model
        self._games = model.snapshot.scene.shown.games
        self.tournament = model.document.tournament  # with the pasted names and ratings
        self._sides: dict[int, dict[int, Outcome]] = defaultdict(dict)
        for down, row in enumerate(block):
            for across, text in enumerate(row):
                if text:
                    self._read(model.index(corner.row() + down, corner.column() + across), text)
        self.results = {game: self._result(game, sides) for game, sides in self._sides.items()}

    def _read(self, cell: QModelIndex, text: str) -> None:
        model = self._model
        if not cell.isValid():
            raise InputError(say("The pasted block is larger than the table from this cell on."))
        player, column, entry = (
            model.layout.order[cell.row()],
            model.layout.columns[cell.column()],
            model.entry(cell),
        )
        try:
            if column in TYPED:
                self.tournament = with_typed(self.tournament, player, column, text)
            elif isinstance(entry, int):
                self._read_game(entry, player, text)
            elif isinstance(column, ResultColumn) and text.casefold() not in (
                *NO_GAME,
                cell.data(),
            ):
                raise InputError(say("There is no game here for {text}.", text=quoted(text)))
        except InputError as error:
            where = model.headerData(cell.column(), Qt.Orientation.Horizontal)
            raise InputError(
                say(
                    "Row {row}, column {column}: {problem}",
                    row=cell.row() + 1,
                    column=where,
                    problem=error,
                )
            ) from None

    def _read_game(self, index: int, player: int, text: str) -> None:
        game = self._games[index]
        try:
            result = None if _is_one_score(text) else parse_result(text)
        except InputError:
            result = None
        if result:
            self._claim(index, game.white, result.white)
            self._claim(index, game.black, result.black)
            return
        opponent, has_white, outcome = parse_pairing(text)
        other, model = game.opponent(player), self._model
        # Other programs' crosstables number the opponents by row.
        expected = model.snapshot.scene.pairing_numbers[other], model.layout.row_of[other] + 1
        wrong_colour = game.colours_known and has_white == (player != game.white)
        if wrong_colour or opponent not in (None, *expected):
            raise InputError(
                say(
                    "{text} is not this pairing, {game}.",
                    text=quoted(text),
                    game=self.tournament.pairing(game),
                )
            )
        if outcome:
            self._claim(index, player, outcome)

    def _claim(self, index: int, player: int, outcome: Outcome) -> None:
        if self._sides[index].setdefault(player, outcome) is not outcome:
            raise self._contradiction(self._games[index])

    def _result(self, index: int, sides: dict[int, Outcome]) -> Result:
        game = self._games[index]
        if len(sides) == 1:
            return game.result_giving(*sides.popitem())
        if result := result_of(sides[game.white], sides[game.black]):
            return result
        raise self._contradiction(game)

    def _contradiction(self, game: Game) -> InputError:
        return InputError(
            say(
                "The pasted scores for {game} contradict each other.",
                game=self.tournament.pairing(game),
            )
        )


def _has_names(text: str) -> bool:
    """Several lines that each have a capitalised word beside something else."""
    lines = (line for line in text[:10_000].splitlines() if len(re.split(r"[\s,;]+", line)) > 1)
    return sum(bool(re.search(r"\b[^\W\d_a-z][^\W\d_]{2}", line)) for line in lines) >= 3


def _is_one_score(text: str) -> bool:
    """A lone score is the row player's, while a full result is written White first."""
    try:
        return parse_pairing(text).opponent is None
    except InputError:
        return False

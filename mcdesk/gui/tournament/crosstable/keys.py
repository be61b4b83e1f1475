"""The keys that set and clear results. Each function raises InputError to refuse."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent

from mcdesk.errors import InputError
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn, ResultColumn
from mcdesk.gui.tournament.crosstable.model import CrosstableModel
from mcdesk.gui.tournament.state.remarks import remark_on_bye
from mcdesk.tournament.editing.edits import with_bye_replaced
from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.scoring import Scoring
from mcdesk.wording import say

KEYS = {
    "1": Outcome.WIN,
    "0": Outcome.LOSS,
    "=": Outcome.DRAW,
    "½": Outcome.DRAW,
    "5": Outcome.DRAW,
    "+": Outcome.FORFEIT_WIN,
    "-": Outcome.FORFEIT_LOSS,
    "−": Outcome.FORFEIT_LOSS,
}
ARMAGEDDON_KEYS = {"w": Outcome.ARMAGEDDON_WIN, "l": Outcome.ARMAGEDDON_LOSS}
BYE_AWARDS = (Outcome.WIN, Outcome.DRAW, Outcome.LOSS)
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
CLEARING_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


def is_character(event: QKeyEvent) -> bool:
    # AltGr, which types ½ on many keyboards, reaches Windows programs as Ctrl+Alt.
    command = event.modifiers() & (
        Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    )
    text = event.text()
    return bool(text.strip()) and text.isprintable() and command.value.bit_count() != 1


def key_hint(scoring: Scoring, player: str) -> str:
    if scoring.armageddon:
        return say(
            "Type 1, = or 0 for {player}, W or L for the Armageddon, and + or − for a forfeit.",
            player=player,
        )
    return say("Type 1, = or 0 for {player}, and + or − for a forfeit.", player=player)


def outcome_for(key: str, scoring: Scoring, player: str) -> Outcome:
    keys = KEYS | ARMAGEDDON_KEYS if scoring.armageddon else KEYS
    if key.lower() not in keys:
        hint = key_hint(scoring, player)
        raise InputError(say("'{key}' is not a result. {hint}", key=key, hint=hint))
    return keys[key.lower()]


def typed_result(game: Game, player: int, outcome: Outcome) -> Result:
    """A forfeit for one player, and then for the other, is a double forfeit."""
    if outcome is game.outcome(game.opponent(player)) is Outcome.FORFEIT_LOSS:
        return Result.DOUBLE_FORFEIT
    return game.result_giving(player, outcome)


def type_result(model: CrosstableModel, cell: QModelIndex, key: str) -> None:
    tournament, player = model.snapshot.scene.shown, model.layout.order[cell.row()]
    entry, name = model.entry(cell), tournament.short_names[player]
    if isinstance(entry, int):
        outcome = outcome_for(key, tournament.rules.scoring, name)
        model.document.enter({entry: typed_result(tournament.games[entry], player, outcome)})
    elif entry or (tournament.system.pairs_by_round and model.layout.by_round):
        if KEYS.get(key) not in BYE_AWARDS:
            raise InputError(say("Without a game, type 1 or = for a bye, or 0 for an absence."))
        set_bye(model, cell, KEYS[key])
    else:
        raise InputError(say("{name} has no game here.", name=name))


def clear(model: CrosstableModel, cells: Sequence[QModelIndex]) -> None:
    """Results; or, when it is the only cell, a bye or a rating."""
    entries = [model.entry(cell) for cell in cells]
    if games := {entry: None for entry in entries if isinstance(entry, int)}:
        model.document.enter(games)
    elif len(cells) > 1 or model.snapshot.supposing:
        return
    elif isinstance(entries[0], Bye):
        set_bye(model, cells[0], None)
    elif model.layout.columns[cells[0].column()] is PlayerColumn.RATING:
        model.setData(cells[0], "")


def set_bye(model: CrosstableModel, cell: QModelIndex, award: Outcome | None) -> None:
    if model.snapshot.supposing:
        raise InputError(say("A bye cannot be supposed. Clear the what-if first."))
    tournament, player = model.document.tournament, model.layout.order[cell.row()]
    entry, column = model.entry(cell), model.layout.columns[cell.column()]
    assert isinstance(column, ResultColumn)
    if not entry and model.snapshot.scene.looking_back_to is not None:
        raise InputError(say("Go back to the present to give a bye."))
    old = replace(entry, to_come=False) if isinstance(entry, Bye) else None
    new = (
        replace(old or Bye(player, column.group or None, award), award=award, reported=False)
        if award
        else None
    )
    if old != new:
        remark = remark_on_bye(tournament.short_names[player], old, new)
        changed = with_bye_replaced(tournament, old, new)
        model.document.edit(changed, say("bye"), remark, rejoin=True)

"""What typing, deleting and pasting do to cells. Each raises InputError to refuse."""

import re
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QModelIndex

from mcdesk.errors import InputError
from mcdesk.gui.tournament.crosstable.clipboard import Pasting, block_of
from mcdesk.gui.tournament.crosstable.columns import Fact
from mcdesk.gui.tournament.crosstable.model import CrosstableModel
from mcdesk.gui.tournament.crosstable.typed import with_typed
from mcdesk.gui.tournament.result_keys import outcome_for
from mcdesk.tournament.edits import with_bye_replaced
from mcdesk.tournament.game import Bye
from mcdesk.tournament.result import Outcome

BYE_AWARDS = (Outcome.WIN, Outcome.DRAW, Outcome.LOSS)


def type_key(model: CrosstableModel, cell: QModelIndex, key: str) -> None:
    viewpoint, player, entry = model.viewpoint, model.order[cell.row()], model.entry(cell)
    tournament = viewpoint.document.tournament
    if entry is None:
        raise InputError(f"{tournament.short_names[player]} has no game here.")
    outcome = outcome_for(key, tournament.rules.scoring)
    if isinstance(entry, int):
        viewpoint.enter({entry: tournament.games[entry].result_giving(player, outcome)})
    elif viewpoint.supposing or outcome not in BYE_AWARDS:
        raise InputError("A bye scores 1, ½ or 0, and cannot be supposed.")
    else:
        changed = with_bye_replaced(tournament, entry, replace(entry, award=outcome))
        viewpoint.document.edit(changed, "bye")


def clear(model: CrosstableModel, cells: Sequence[QModelIndex]) -> None:
    """Results; or, when it is the only cell, a bye or a rating."""
    viewpoint, entries = model.viewpoint, [model.entry(cell) for cell in cells]
    tournament = viewpoint.document.tournament
    if games := {entry: None for entry in entries if isinstance(entry, int)}:
        viewpoint.enter(games)
    elif len(cells) > 1 or viewpoint.supposing:
        return
    elif isinstance(entries[0], Bye):
        viewpoint.document.edit(with_bye_replaced(tournament, entries[0], None), "bye")
    elif model.columns[cells[0].column()] is Fact.RATING:
        unrated = with_typed(tournament, model.order[cells[0].row()], Fact.RATING, "")
        viewpoint.document.edit(unrated, "rating")


def paste(model: CrosstableModel, corner: QModelIndex, text: str) -> bool:
    """False if the text is no block of cells but looks like a whole tournament."""
    viewpoint = model.viewpoint
    try:
        pasting = Pasting(model, corner, block_of(text))
    except InputError:
        if _has_names(text):
            return False
        raise
    if viewpoint.supposing:
        viewpoint.enter(pasting.results)
    else:
        viewpoint.rewind(None)
        viewpoint.document.edit(pasting.tournament.with_results(pasting.results), "paste")
    return True


def _has_names(text: str) -> bool:
    """Several lines that each have a capitalised word beside something else."""
    lines = (line for line in text[:10_000].splitlines() if len(re.split(r"[\s,;]+", line)) > 1)
    return sum(bool(re.search(r"\b[^\W\d_a-z][^\W\d_]{2}", line)) for line in lines) >= 3

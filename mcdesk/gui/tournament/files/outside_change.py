"""What another program has done to the open file since it was last read or written."""

from pathlib import Path
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.updating.reconcile import reconciled
from mcdesk.formats.updating.update import Update
from mcdesk.gui.tournament.files.saved_file import read_saved
from mcdesk.tournament.tournament import Tournament


class OutsideChange(NamedTuple):
    """It can be merged, or it has a problem, or with neither it changes nothing."""

    theirs: Tournament | None = None
    update: Update | None = None
    problem: str = ""


def outside_change(path: Path, known: Tournament | None, present: Tournament) -> OutsideChange:
    """By what it says, since a file that was merely touched or copied back loses nothing."""
    try:
        theirs = read_saved(path).tournament
        if saved.write(theirs) in (saved.write(each) for each in (known, present) if each):
            return OutsideChange()
        return OutsideChange(theirs, reconciled(known, present, theirs))
    except InputError as error:
        return OutsideChange(problem=str(error))

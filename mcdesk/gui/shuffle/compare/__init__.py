"""Compare: every method at one threshold, with exact counts and lower bounds kept apart."""

from mcdesk.gui.shuffle.compare.curves import AllCurves
from mcdesk.gui.shuffle.compare.needed import ShufflesNeeded
from mcdesk.gui.shuffle.compare.quoted import OftenQuoted
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.step_picture import StepPicture


def pictures(inputs: PageInputs) -> list[StepPicture]:
    kinds = (ShufflesNeeded, AllCurves, OftenQuoted)
    return [kind(inputs) for kind in kinds]

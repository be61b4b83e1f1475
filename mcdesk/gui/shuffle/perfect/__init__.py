"""Perfect shuffles: no chance, so no mixing, but some fine arithmetic."""

from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.perfect.clock import AllCardsAtOnce
from mcdesk.gui.shuffle.perfect.following import OneCardsPath, TopCardAnywhere
from mcdesk.gui.shuffle.perfect.laps import WholeLaps
from mcdesk.gui.shuffle.perfect.sizes import OtherSizes
from mcdesk.gui.shuffle.perfect.weaving import DeckReturns
from mcdesk.gui.shuffle.step_picture import StepPicture


def pictures(inputs: PageInputs) -> list[StepPicture]:
    kinds = (DeckReturns, OneCardsPath, AllCardsAtOnce, WholeLaps, OtherSizes, TopCardAnywhere)
    return [kind(inputs) for kind in kinds]

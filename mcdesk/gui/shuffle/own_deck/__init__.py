"""Your deck: the class shuffles by hand, and gets a verdict."""

from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.own_deck.entry import EnterOrder
from mcdesk.gui.shuffle.own_deck.start import ChooseStart
from mcdesk.gui.shuffle.own_deck.verdict import YourSequences, YourVerdict
from mcdesk.gui.shuffle.step_picture import StepPicture


def pictures(inputs: PageInputs) -> list[StepPicture]:
    kinds = (ChooseStart, EnterOrder, YourSequences, YourVerdict)
    return [kind(inputs) for kind in kinds]

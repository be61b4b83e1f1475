"""Mix a deck: watch any shuffle, and learn what random means."""

from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.mix.distance import DistanceFalls
from mcdesk.gui.shuffle.mix.landing import EveryOrder, WhereCardsLand
from mcdesk.gui.shuffle.mix.signs import SignsOfOrder
from mcdesk.gui.shuffle.mix.watch import WatchMixing
from mcdesk.gui.shuffle.step_picture import StepPicture


def pictures(inputs: PageInputs) -> list[StepPicture]:
    kinds = (WatchMixing, EveryOrder, WhereCardsLand, SignsOfOrder, DistanceFalls)
    return [kind(inputs) for kind in kinds]

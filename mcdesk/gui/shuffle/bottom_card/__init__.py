"""Bottom card: why top-to-random is perfectly random at a moment that can be seen."""

from mcdesk.gui.shuffle.bottom_card.album import StickerAlbum
from mcdesk.gui.shuffle.bottom_card.harmonic import WaitsAddUp
from mcdesk.gui.shuffle.bottom_card.orders import OrdersGrow
from mcdesk.gui.shuffle.bottom_card.rise import BottomCardRises
from mcdesk.gui.shuffle.bottom_card.total import TotalTime
from mcdesk.gui.shuffle.bottom_card.waits import OneWait
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.step_picture import StepPicture


def pictures(inputs: PageInputs) -> list[StepPicture]:
    kinds = (BottomCardRises, OrdersGrow, OneWait, WaitsAddUp, TotalTime, StickerAlbum)
    return [kind(inputs) for kind in kinds]

"""What an export of needles says about how they were thrown."""

from mcdesk.buffon.setup import NeedleSetup
from mcdesk.buffon.words import VARIANT_TITLES
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.wording import say


def needle_settings(setup: NeedleSetup) -> list[Setting]:
    length = say("Needle length {length:g} × the line spacing", length=setup.length)
    return [
        Setting("variant", setup.variant.value, say(VARIANT_TITLES[setup.variant])),
        Setting("length", setup.length, length),
    ]


def throws_setting(throws: int) -> Setting:
    return Setting("total_throws", throws, say("Throws: {throws:,}", throws=throws))

"""The Basics tab: three small experiments."""

from functools import partial

from mcdesk.gui.basics.coin_page import CoinPage
from mcdesk.gui.basics.die_page import DiePage
from mcdesk.gui.basics.prime_page import PrimePage
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.lessons.pages import Pages
from mcdesk.wording import say


class BasicsTab(Pages):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(
            {
                say("Die"): partial(DiePage, lesson),
                say("Coin"): partial(CoinPage, lesson),
                say("Prime test"): partial(PrimePage, lesson),
            },
            lesson,
        )

    def demonstrate(self) -> None:
        page = self.open_page(0)
        assert isinstance(page, DiePage)
        page.demonstrate()

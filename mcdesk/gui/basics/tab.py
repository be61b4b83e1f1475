"""The Basics tab: three small experiments."""

from mcdesk.gui.basics.coin_page import CoinPage
from mcdesk.gui.basics.die_page import DiePage
from mcdesk.gui.basics.prime_page import PrimePage
from mcdesk.gui.shared.pages import Pages


class BasicsTab(Pages):
    def __init__(self) -> None:
        super().__init__({"Die": DiePage, "Coin": CoinPage, "Prime test": PrimePage})

    def demonstrate(self) -> None:
        page = self.open_page(0)
        assert isinstance(page, DiePage)
        page.demonstrate()

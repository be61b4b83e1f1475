"""The Buffon tab: simulated needles, real ones, and Lazzarini's."""

from mcdesk.gui.buffon.groups_page import GroupsPage
from mcdesk.gui.buffon.lazzarini_page import LazzariniPage
from mcdesk.gui.buffon.needles_page import NeedlesPage
from mcdesk.gui.shared.pages import Pages


class BuffonTab(Pages):
    def __init__(self) -> None:
        super().__init__(
            {"Needles": NeedlesPage, "Real throws": GroupsPage, "Lazzarini": LazzariniPage}
        )

    def demonstrate(self) -> None:
        page = self.open_page(0)
        assert isinstance(page, NeedlesPage)
        page.demonstrate()

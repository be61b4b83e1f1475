"""The Buffon tab: simulated needles, real ones, and the reasons behind both."""

from functools import partial

from mcdesk.gui.buffon.lazzarini_page import LazzariniPage
from mcdesk.gui.buffon.needles.page import NeedlesPage
from mcdesk.gui.buffon.real_throws.page import RealThrowsPage
from mcdesk.gui.buffon.why_few_digits.page import FewDigitsPage
from mcdesk.gui.buffon.why_pi.page import WhyPiPage
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.lessons.pages import Pages
from mcdesk.wording import say


class BuffonTab(Pages):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(
            {
                say("Needles"): partial(NeedlesPage, lesson),
                say("Real throws"): partial(RealThrowsPage, lesson),
                say("Why π?"): partial(WhyPiPage, lesson),
                say("Why so few digits?"): partial(FewDigitsPage, lesson),
                say("Lazzarini"): partial(LazzariniPage, lesson),
            },
            lesson,
        )

    def demonstrate(self) -> None:
        page = self.open_page(0)
        assert isinstance(page, NeedlesPage)
        page.demonstrate()

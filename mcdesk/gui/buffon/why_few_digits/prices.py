"""What each decimal of pi costs, in throws and in time."""

from mcdesk.buffon import theory, words
from mcdesk.buffon.repeats import SETUP
from mcdesk.formats.table import Table
from mcdesk.gui.buffon.equations import Blackboard, Inked
from mcdesk.wording import say

DECIMALS = range(1, 6)
HOUR, DAY, YEAR = 3600, 86_400, 31_557_600  # seconds


class PriceList(Blackboard):
    def __init__(self) -> None:
        super().__init__(say("What each decimal costs"), self._table)
        self.caption = say("From theory. So many throws get that close 95 times in 100.")
        self._throws: dict[int, int | None] = {}

    def show_prices(self, answers: bool) -> None:
        self._throws = {
            d: theory.throws_for_decimals(SETUP, d) if answers else None for d in DECIMALS
        }
        titles = say("Good to"), say("Within"), say("Throws"), say("At one a second")
        body = [
            [words.decimals_text(decimals), f" ±{words.tolerance_text(decimals)} "]
            + ([words.roughly(throws), _duration(throws)] if throws else ["?", "?"])
            for decimals, throws in self._throws.items()
        ]
        self.show_rows([[Inked(title, "muted") for title in titles], *body])

    def _table(self) -> Table:
        rows = [(d, theory.tolerance(d), throws) for d, throws in self._throws.items()]
        return Table(("decimals", "within", "throws"), rows)


def _duration(seconds: int) -> str:
    if seconds < 2 * DAY:
        return say("{time} hours", time=words.roughly(seconds / HOUR))
    if seconds < 2 * YEAR:
        return say("{time} days", time=words.roughly(seconds / DAY))
    return say("{time} years", time=words.roughly(seconds / YEAR))

"""A chance that knows how far it can be trusted."""

from typing import NamedTuple

from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.wording import percent


class Chance(NamedTuple):
    value: float
    is_proven: bool = False  # to be 0 or 1, for any results over the board
    is_exact: bool = False  # for the model's odds
    trials: int | None = None  # behind it, if it is counted in a sample

    @staticmethod
    def proven(happens: bool) -> "Chance":
        return Chance(float(happens), is_proven=True, is_exact=True)

    @staticmethod
    def counted(forecast: Forecast, hits: float, weight: float) -> "Chance":
        """From what a question has counted in a forecast's trials, or in its listed endings."""
        if forecast.enumerated:
            return Chance(float(hits / weight), is_exact=forecast.exact)
        return Chance(float(hits / weight), trials=round(weight))

    @property
    def text(self) -> str:
        return percent(self.value, certain=self.is_exact, trials=self.trials)

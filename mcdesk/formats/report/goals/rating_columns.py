"""The columns for performance, rating change and title norms."""

from dataclasses import dataclass

from mcdesk.formats.report.goals.norm_sentences import norm_in_words
from mcdesk.formats.report.goals.notes import norm_notes, rating_notes, signed
from mcdesk.tournament.fide.norm_chases import is_presumed_held, may_seek, why_no_norms
from mcdesk.tournament.fide.norms import NORMS, Norm
from mcdesk.tournament.fide.rating_changes import rating_changes
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.questions.expected_rating import expected_change
from mcdesk.tournament.questions.norm_chances import NormChance, norm_chances
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import is_over
from mcdesk.wording import say


@dataclass(frozen=True)
class PerformanceColumn:
    key, sample = "performance", "8888"

    @property
    def title(self) -> str:
        return say("Perf")

    @property
    def meaning(self) -> str:
        return say("Perf: the performance rating so far, against rated opponents.")

    def value(self, forecast: Forecast, player: int) -> float | None:
        return rating_changes(forecast.tournament).of(player).performance

    def text(self, forecast: Forecast, player: int) -> str:
        return str(self.value(forecast, player) or "")

    def details(self, forecast: Forecast, player: int) -> str:
        return self.meaning


@dataclass(frozen=True)
class RatingChangeColumn:
    key, sample = "rating_change", "+888.8"

    @property
    def title(self) -> str:
        return say("Elo ±")

    @property
    def meaning(self) -> str:
        return say("Elo ±: the rating change so far.")

    def value(self, forecast: Forecast, player: int) -> float | None:
        return rating_changes(forecast.tournament).of(player).change

    def text(self, forecast: Forecast, player: int) -> str:
        return signed(self.value(forecast, player))

    def details(self, forecast: Forecast, player: int) -> str:
        return "\n".join([self.meaning, *rating_notes(forecast.tournament, player)])


@dataclass(frozen=True)
class ExpectedChangeColumn(RatingChangeColumn):
    key = "expected_rating_change"

    @property
    def title(self) -> str:
        return say("At end")

    @property
    def meaning(self) -> str:
        return say("At end: the rating change to expect over the whole event.")

    def value(self, forecast: Forecast, player: int) -> float | None:
        return expected_change(forecast, player)


@dataclass(frozen=True)
class NormColumn:
    norm: Norm
    sample = ">99.9%"

    @property
    def key(self) -> str:
        return f"norm_{self.norm.title.lower()}"

    @property
    def title(self) -> str:
        return say("{title} norm", title=self.norm.title)

    @property
    def meaning(self) -> str:
        return say("{title} norm: the chance of making one.", title=self.norm.title)

    def value(self, forecast: Forecast, player: int) -> float | None:
        return own.chance.value if (own := self._of(forecast, player)) else None

    def text(self, forecast: Forecast, player: int) -> str:
        return own.chance.text if (own := self._of(forecast, player)) else ""

    def details(self, forecast: Forecast, player: int) -> str:
        if not (own := self._of(forecast, player)):
            return ""
        tournament = forecast.tournament
        return "\n".join([*norm_in_words(tournament, own), *norm_notes(tournament, player)])

    def _of(self, forecast: Forecast, player: int) -> NormChance | None:
        tournament = forecast.tournament
        if not tournament.shows_norms or is_presumed_held(tournament, player, self.norm):
            return None
        return next((c for c in norm_chances(forecast, player) if c.chase.norm == self.norm), None)


RatingColumn = PerformanceColumn | RatingChangeColumn | NormColumn


def rating_columns(tournament: Tournament) -> list[RatingColumn]:
    columns: list[RatingColumn] = []
    if tournament.shows_norms and not why_no_norms(tournament):
        columns += [NormColumn(norm) for norm in NORMS if _is_sought(tournament, norm)]
    if tournament.shows_rating:
        columns += [PerformanceColumn(), RatingChangeColumn()]
        columns += [] if is_over(tournament) else [ExpectedChangeColumn()]
    return columns


def _is_sought(tournament: Tournament, norm: Norm) -> bool:
    """It goes by the field alone, so that no result makes a column come or go."""
    players = tournament.players
    return max(player.rating or 0 for player in players) >= norm.opponents_mean and any(
        may_seek(norm, player) and not is_presumed_held(tournament, number, norm)
        for number, player in enumerate(players)
    )

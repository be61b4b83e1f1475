"""A forecast with the answers that go with it, for the command line and the report."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.proofs import Status
from mcdesk.tournament.forecast.timeline import Point, timelines
from mcdesk.tournament.questions.last_round import last_round_in_words
from mcdesk.tournament.questions.long_shot import Way, way_to_win
from mcdesk.tournament.result import Result

LONG_SHOT = 0.01


@dataclass(frozen=True)
class Request:
    job: ForecastJob  # the real tournament
    what_if: Mapping[int, Result] = field(default_factory=dict)
    timeline: bool = False
    ways_for: tuple[int, ...] = ()
    long_shots: int = 0  # also a way to win for this many of the players under LONG_SHOT


@dataclass(frozen=True)
class Briefing:
    request: Request
    forecast: Forecast  # with the what-if, if there is one
    real: Forecast | None = None  # without it; None if there is none
    last_round: list[str] = field(default_factory=list)
    timeline: list[Point] = field(default_factory=list)  # always of the real results
    ways: Mapping[int, Way] = field(default_factory=dict)

    @property
    def done(self) -> int:
        return self.forecast.done

    @property
    def total(self) -> int:
        return self.forecast.total


def briefings(
    request: Request, cache: ForecastCache, threads: int | None = None
) -> Iterator[Briefing]:
    """Ever more complete; the last has everything that was asked for."""
    for forecast in cache.forecasts(request.job.supposing(request.what_if), threads):
        briefing = Briefing(request, forecast)
        yield briefing
    yield (briefing := replace(briefing, last_round=last_round_in_words(forecast.prospects)))
    if request.what_if:
        for real in cache.forecasts(request.job, threads):
            yield (briefing := replace(briefing, real=real))
    long_shots = [
        player
        for player in forecast.order
        if forecast.statuses[player] is Status.OPEN and forecast.win[player] < LONG_SHOT
    ]
    for player in (*request.ways_for, *long_shots[: request.long_shots]):
        ways = {**briefing.ways, player: way_to_win(forecast, player)}
        yield (briefing := replace(briefing, ways=ways))
    if request.timeline:
        for points in timelines(request.job, cache, threads):
            yield replace(briefing, timeline=points)

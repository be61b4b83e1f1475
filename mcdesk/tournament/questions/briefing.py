"""A forecast with the answers that go with it, for the window, the command line and the report."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from propcache import cached_property

from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.forecast.job import ForecastJob, Question
from mcdesk.tournament.forecast.timeline import Point, cached_points, timelines
from mcdesk.tournament.progress import round_before
from mcdesk.tournament.questions.clinching.clinching import NOTHING_YET, Clinching, clinching
from mcdesk.tournament.questions.goals import for_player_pages, with_goal_questions
from mcdesk.tournament.questions.knockout import count_match_ends
from mcdesk.tournament.questions.next_opponents import count_next_opponents
from mcdesk.tournament.questions.stakes import count_stakes
from mcdesk.tournament.questions.way_to_win import Way, way_to_win
from mcdesk.tournament.questions.winning_score import count_scores
from mcdesk.tournament.result import Result

EVERY_QUESTION: frozenset[Question] = frozenset(
    [count_stakes, count_scores, count_next_opponents, count_match_ends]
)
LONG_SHOT = 0.01
QUICK_TIMELINE_GAMES = 400  # with more, even looking its points up would delay the first figures


@dataclass(frozen=True)
class Request:
    job: ForecastJob  # the real tournament, whose timeline is given
    what_if: Mapping[int, Result] = field(default_factory=dict)  # by the games of `real_job`
    after_round: int | None = None  # a look back
    with_change: bool = False  # since the round before; a what-if always has that from the real
    timeline: bool = False
    ways_for: tuple[int, ...] = ()
    pages_for: tuple[int, ...] = ()  # what is still open for these players
    long_shots: int = 0  # also a way to win for this many of the players under LONG_SHOT

    @cached_property
    def real_job(self) -> ForecastJob:
        if self.after_round is None:
            return self.job
        return replace(self.job, tournament=self.job.tournament.after_round(self.after_round))

    @cached_property
    def baseline_job(self) -> ForecastJob | None:
        """What a change is measured from."""
        real = self.real_job
        if self.what_if:
            return real
        if not self.with_change or (number := round_before(real.tournament)) is None:
            return None
        before = self.job.tournament.after_round(number)
        return None if before.obstacle else replace(real, tournament=before)


@dataclass(frozen=True)
class Briefing:
    request: Request
    forecast: Forecast  # with the what-if, if there is one
    baseline: Forecast | None = None  # what a change is measured from, once it is finished
    clinching: Clinching = NOTHING_YET
    timeline: list[Point] = field(default_factory=list)  # always of the real results
    ways: Mapping[int, Way] = field(default_factory=dict)
    details: Forecast | None = None  # for players' pages

    @property
    def real(self) -> Forecast | None:
        """Without the what-if; None if there is none."""
        return self.baseline if self.request.what_if else None

    @property
    def last_round(self) -> list[str]:
        """Who needs what, once everyone has one game left at most."""
        return self.clinching.lines if self.clinching.is_last_round else []

    @property
    def done(self) -> int:
        return self.forecast.done

    @property
    def total(self) -> int:
        return self.forecast.total


def briefings(
    request: Request, cache: ForecastCache, threads: int | None = None
) -> Iterator[Briefing]:
    """Ever more complete; the last has everything that was asked for. Each is a moment to stop."""
    compared = request.baseline_job
    baseline = cache.get(compared) if compared else None
    points: list[Point] | None = None if request.timeline else []
    job = with_goal_questions(
        request.real_job.supposing(request.what_if)
    )  # which no other round needs
    for forecast in cache.forecasts(job, threads):
        if points is None:
            if len(request.job.tournament.games) > QUICK_TIMELINE_GAMES:
                yield Briefing(request, forecast, baseline)
            points = [point for _, point in sorted(cached_points(request.job, cache).items())]
        yield (briefing := Briefing(request, forecast, baseline, timeline=points))
    yield (briefing := replace(briefing, clinching=clinching(forecast)))
    if compared and not baseline:
        for baseline in cache.forecasts(compared, threads):  # noqa: B007
            yield briefing
        yield (briefing := replace(briefing, baseline=baseline))
    for player in (*request.ways_for, *_long_shots(forecast)[: request.long_shots]):
        ways = {**briefing.ways, player: way_to_win(forecast, player)}
        yield (briefing := replace(briefing, ways=ways))
    if request.pages_for:
        for details in cache.forecasts(for_player_pages(forecast.job), threads):
            yield (briefing := replace(briefing, details=details))
    if request.timeline:
        for points in timelines(request.job, cache, threads):
            yield replace(briefing, timeline=points)


def _long_shots(forecast: Forecast) -> list[int]:
    return [
        player
        for player in forecast.order
        if forecast.statuses[player] is Status.OPEN and forecast.win[player] < LONG_SHOT
    ]

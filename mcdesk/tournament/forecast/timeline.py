"""Everyone's chance of winning after each round so far."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from mcdesk.engine.batches import last
from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.forecast import Forecast, Status
from mcdesk.tournament.forecast.job import DEFAULT_TRIALS, DEFAULT_WORK, ForecastJob
from mcdesk.tournament.forecast.run import sampled
from mcdesk.tournament.game import Odds
from mcdesk.tournament.progress import round_before
from mcdesk.wording import percent

MOST_POINTS = 60
TRIAL_STEP = 1000  # also the fewest; they place a line within 3 percentage points
SKETCH_TRIALS = 32_000  # which place it within 0.6


@dataclass(frozen=True)
class Point:
    round: int  # 0 is before the first game
    win: list[float]
    statuses: list[Status]
    trials: int | None  # None if exact
    next_odds: dict[int, Odds]  # of the following round's games, by index

    @classmethod
    def of(cls, number: int, forecast: Forecast) -> "Point":
        games = forecast.tournament.games
        odds = {i: odds for i, odds in forecast.odds.items() if games[i].round == number + 1}
        trials = None if forecast.exact else forecast.done
        return cls(number, forecast.win, forecast.statuses, trials, odds)

    def win_text(self, player: int) -> str:
        certain = self.trials is None or self.statuses[player] is not Status.OPEN
        return percent(self.win[player], certain=certain, trials=self.trials)


def fewest_trials(points: Iterable[Point]) -> int:
    """Behind any estimated point, or 0 if none is estimated."""
    return min((point.trials for point in points if point.trials), default=0)


def timeline_rounds(job: ForecastJob) -> list[int]:
    """Evenly thinned in a very long event. Results without a round count as round 1."""
    tournament = job.tournament
    latest = max(tournament.latest_round, any(game.result for game in tournament.games))
    return [*range(0, latest, -(-latest // MOST_POINTS) or 1), latest]


@lru_cache(2 * MOST_POINTS)
def job_after(job: ForecastJob, number: int) -> ForecastJob:
    """An earlier point's job. A large event gets fewer trials, so that its chart still arrives."""
    tournament = job.tournament
    points = min(max(tournament.rounds, tournament.planned_rounds or 1), MOST_POINTS)
    affordable = DEFAULT_WORK // (tournament.system.trial_cost(tournament) * points)
    step = 10 * TRIAL_STEP if affordable >= 10 * TRIAL_STEP else TRIAL_STEP
    trials = min(job.trials, DEFAULT_TRIALS, max(affordable // step, 1) * step)
    return replace(job, tournament=tournament.after_round(number), trials=trials)


def cached_points(job: ForecastJob, cache: ForecastCache) -> dict[int, Point]:
    found = ((number, cache.get(point_job)) for number, point_job in _jobs(job))
    return {number: Point.of(number, forecast) for number, forecast in found if forecast}


def timelines(
    job: ForecastJob, cache: ForecastCache, threads: int | None = None
) -> Iterator[list[Point]]:
    """The points known so far, by round: the cached ones at once, then the rest from the latest.

    Where they are long runs, each gets a short one first, so that the whole chart shows early.
    """
    points = cached_points(job, cache)
    missing = {number: point_job for number, point_job in _jobs(job) if number not in points}
    for number, point_job in missing.items():
        if point_job.trials >= 10 * SKETCH_TRIALS:
            sketch = replace(point_job, trials=SKETCH_TRIALS, questions=frozenset())
            points[number] = Point.of(number, last(sampled(sketch, sketch.kernel(), 1)))
            yield [points[known] for known in sorted(points)]
    for number, point_job in missing.items():
        for forecast in cache.forecasts(point_job, threads):  # noqa: B007
            yield [points[known] for known in sorted(points)]
        points[number] = Point.of(number, forecast)
    yield [points[known] for known in sorted(points)]


def _jobs(job: ForecastJob) -> Iterator[tuple[int, ForecastJob]]:
    latest, *earlier = reversed(timeline_rounds(job))
    yield latest, job
    compared = round_before(job.tournament)  # changes count from there, so the chart must agree
    for number in earlier:
        checkpoint()
        fewer = job_after(job, number)
        yield number, replace(fewer, trials=job.trials) if number == compared else fewer

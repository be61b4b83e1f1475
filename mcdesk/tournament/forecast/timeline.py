"""Everyone's chance of winning after each round so far."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.forecast.job import DEFAULT_TRIALS, ForecastJob
from mcdesk.tournament.forecast.proofs import Status

MOST_POINTS = 60
GAMES_BUDGET = 2_000_000_000  # simulated for all points together: some seconds
LEAST_TRIALS = 10_000


@dataclass(frozen=True)
class Point:
    round: int  # 0 is before the first game
    win: list[float]
    statuses: list[Status]
    trials: int | None  # None if exact

    @classmethod
    def of(cls, number: int, forecast: Forecast) -> "Point":
        return cls(
            number, forecast.win, forecast.statuses, None if forecast.exact else forecast.done
        )


def timeline_rounds(job: ForecastJob) -> list[int]:
    """Evenly thinned in a very long event. Results without a round count as round 1."""
    tournament = job.tournament
    latest = max(tournament.latest_round, any(game.result for game in tournament.games))
    return [*range(0, latest, -(-latest // MOST_POINTS) or 1), latest]


def job_after(job: ForecastJob, number: int) -> ForecastJob:
    """An earlier point's job. A large event gets fewer trials, so that its chart still arrives."""
    tournament = job.tournament
    points = min(max(tournament.rounds, 1), MOST_POINTS)
    affordable = GAMES_BUDGET // (len(tournament.games) * points) // LEAST_TRIALS * LEAST_TRIALS
    trials = min(job.trials, DEFAULT_TRIALS, max(affordable, LEAST_TRIALS))
    return replace(job, tournament=tournament.after_round(number), trials=trials)


def timelines(
    job: ForecastJob, cache: ForecastCache, threads: int | None = None
) -> Iterator[list[Point]]:
    """The points known so far, by round: the cached ones at once, then the rest from the latest."""
    *earlier, latest = timeline_rounds(job)
    points: dict[int, Point] = {}

    def job_for(number: int) -> ForecastJob:
        return job if number == latest else job_after(job, number)

    def known() -> list[Point]:
        return [points[number] for number in sorted(points)]

    for number in (*earlier, latest):
        if found := cache.get(job_for(number)):
            points[number] = Point.of(number, found)
    for number in sorted({*earlier, latest} - set(points), reverse=True):
        for forecast in cache.forecasts(job_for(number), threads):
            point = Point.of(number, forecast)
            yield known()
        points[number] = point
    yield known()

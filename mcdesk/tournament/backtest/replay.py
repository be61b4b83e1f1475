"""One event, forecast again from what was known at each moment."""

from collections import defaultdict
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from statistics import fmean

import numpy as np
from propcache import cached_property

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.backtest.scoring import Prediction
from mcdesk.tournament.forecast.job import ForecastJob, default_trials
from mcdesk.tournament.forecast.run import sampled
from mcdesk.tournament.models.choice import model_for
from mcdesk.tournament.models.pairs import pairs_of
from mcdesk.tournament.models.ratings import rating_for
from mcdesk.tournament.models.speeds import other_speeds, tie_breaks
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import SCORE_IN_PLAY
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import is_over

MOST_DEFAULT_TRIALS = 20_000


class Moment(Enum):
    START = "start"
    HALF_WAY = "half_way"


class Goal(Enum):
    """Valued by its number of places."""

    FIRST_PLACE = 1
    TOP_THREE = 3


class Level(Enum):
    """By the mean of the ratings in the field."""

    AMATEUR = "under-2000"
    MASTER = "2000-2500"
    ELITE = "over-2500"


@dataclass(frozen=True)
class Replay:
    event: Tournament
    odds: Floats  # a row a game, each from earlier rounds only
    games: Prediction  # those decided over the board
    places: dict[tuple[Goal, Moment], Prediction]  # empty for an event that has no winner yet
    trials: int  # of each forecast of places

    @property
    def played(self) -> int:
        return len(self.games.chances)

    @cached_property
    def level(self) -> Level:
        ratings = (rating_for(player, self.event.model.speed) for player in self.event.players)
        mean = fmean([rating for rating in ratings if rating] or [0])
        return Level.AMATEUR if mean < 2000 else Level.MASTER if mean < 2500 else Level.ELITE


def replay(
    event: Tournament, trials: int | None, seed: int, threads: int | None
) -> Iterator[Replay | None]:
    """Yields None while it works, so that the caller can stop. `trials` may be left to its size."""
    trials = trials or min(MOST_DEFAULT_TRIALS, default_trials(event) // 10)
    odds = yield from _odds_round_by_round(event)
    scores = np.array([SCORE_IN_PLAY.get(game.result, np.nan) for game in event.games])
    played = ~np.isnan(scores)
    games = Prediction(odds[played], (scores[played, None] == [1, 0.5, 0]).astype(float))
    places = {}
    if not event.obstacle and is_over(event):
        ranks = np.array(standings(event).ranks)
        sharing = np.bincount(ranks)[ranks]
        for moment, number in ((Moment.START, 0), (Moment.HALF_WAY, event.rounds // 2)):
            job = ForecastJob(event.after_round(number), trials, seed)
            if job.tournament.obstacle:
                continue
            for forecast in sampled(job, job.kernel(), threads):  # noqa: B007  the last is used
                yield None
            for goal in (goal for goal in Goal if goal.value < len(ranks)):
                reached = ((goal.value + 1 - ranks) / sharing).clip(0, 1)
                places[goal, moment] = Prediction(np.array(forecast.top(goal.value)), reached)
    yield Replay(event, odds, games, places, trials)


def _odds_round_by_round(event: Tournament) -> Generator[None, None, Floats]:
    odds, rows_of = np.zeros((len(event.games), 3)), defaultdict(list)
    for row, game in enumerate(event.games):
        rows_of[game.round or 1].append(row)
    pairs, speeds, teach_nothing = (
        pairs_of(event, event.games),
        other_speeds(event),
        tie_breaks(event),
    )
    known = [replace(game, result=None) for game in event.games]
    for _, rows in sorted(rows_of.items()):
        model = model_for(replace(event, games=tuple(known)))
        for speed in set(map(speeds.get, rows)):
            alike = [row for row in rows if speeds.get(row) is speed]
            odds[alike] = (model.at_speed(speed) if speed else model).odds(pairs.select(alike))
        for row in set(rows).difference(teach_nothing):
            known[row] = event.games[row]
        yield
    return odds

"""Replays finished events round by round, and scores what the model would have said."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

import numpy as np

from mcdesk.engine.batches import last
from mcdesk.errors import InputError
from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import sampled
from mcdesk.tournament.models.choice import model_for
from mcdesk.tournament.models.model import GameModel, Pairs
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import SCORE_IN_PLAY
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games

DEFAULT_TRIALS = 20_000
CALIBRATION_BINS = 10


class Call(NamedTuple):
    """The chances given to some alternatives, and what came true: 1 for it, or shared in a tie."""

    chances: Floats
    happened: Floats

    @property
    def chance_of_truth(self) -> float:
        return float(self.chances @ self.happened)


class Bin(NamedTuple):
    predicted: float
    observed: float
    cases: int


@dataclass(frozen=True)
class Replay:
    event: Tournament
    odds: Floats  # a row a game, each from earlier rounds only
    games: list[Call]  # those decided over the board
    at_start: Call | None  # on the winner; None for an event that has none yet
    at_half_way: Call | None


@dataclass(frozen=True)
class Backtest:
    replays: tuple[Replay, ...]
    total: int

    @property
    def done(self) -> int:
        return len(self.replays)

    @property
    def games(self) -> list[Call]:
        return [call for replay in self.replays for call in replay.games]

    @property
    def winners(self) -> dict[str, list[Call]]:
        return {
            "start": [replay.at_start for replay in self.replays if replay.at_start],
            "half_way": [replay.at_half_way for replay in self.replays if replay.at_half_way],
        }


def backtests(
    events: Sequence[Tournament], trials: int, seed: int, threads: int | None = None
) -> Iterator[Backtest]:
    """Yields after each event. Each event is judged with its own model settings and rules."""
    for event in events:
        if any(game.round is None for game in event.games):
            raise InputError(f"A backtest needs each game's round, and '{event.name}' lacks some.")
    if not any(game.result in SCORE_IN_PLAY for event in events for game in event.games):
        raise InputError("There are no played games to test on.")
    replays: tuple[Replay, ...] = ()
    for event in events:
        odds = predictions(event)
        start, half_way = (
            _call_winner(event, ForecastJob(event.after_round(number), trials, seed), threads)
            for number in (0, event.rounds // 2)
        )
        replays += (Replay(event, odds, game_calls(event, odds), start, half_way),)
        yield Backtest(replays, len(events))


def predictions(event: Tournament, fit: Callable[[Tournament], GameModel] = model_for) -> Floats:
    odds = np.zeros((len(event.games), 3))
    for number in sorted({game.round or 1 for game in event.games}):
        rows = [row for row, game in enumerate(event.games) if game.round == number]
        earlier = tuple(game for game in event.games if (game.round or 1) < number)
        odds[rows] = fit(replace(event, games=earlier)).odds(
            Pairs.of([event.games[row] for row in rows])
        )
    return odds


def game_calls(event: Tournament, odds: Floats) -> list[Call]:
    return [
        Call(chances, (np.array([1, 0.5, 0]) == SCORE_IN_PLAY[game.result]).astype(float))
        for game, chances in zip(event.games, odds, strict=True)
        if game.result in SCORE_IN_PLAY
    ]


def log_loss(calls: Sequence[Call]) -> float:
    """Mean, in natural logs. A chance of 0 counts as one in a million, to keep it finite."""
    return fmean(-call.happened @ np.log(call.chances.clip(1e-6)) for call in calls)


def calibration(calls: Sequence[Call]) -> list[Bin]:
    """How often things came true, by the chance that they were given."""
    if not calls:
        return []
    chances, happened = (np.concatenate(part) for part in zip(*calls, strict=True))
    bins = np.minimum((chances * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    return [
        Bin(float(chances[inside].mean()), float(happened[inside].mean()), int(inside.sum()))
        for inside in (bins == number for number in np.unique(bins))
    ]


def _call_winner(event: Tournament, job: ForecastJob, threads: int | None) -> Call | None:
    if event.obstacle or open_games(event):
        return None
    first = np.array(standings(event).ranks) == 1
    forecast = last(sampled(job, job.kernel(), threads))
    return Call(np.array(forecast.win), first / first.sum())

"""Many events replayed, and their forecasts by speed and level."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from mcdesk.errors import InputError
from mcdesk.tournament.backtest.replay import Goal, Level, Moment, Replay, replay
from mcdesk.tournament.backtest.scoring import Prediction
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.result import SCORE_IN_PLAY
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


@dataclass(frozen=True)
class Backtest:
    replays: tuple[Replay, ...]
    total: int

    @property
    def done(self) -> int:
        return len(self.replays)

    @property
    def played(self) -> int:
        return sum(each.played for each in self.replays)

    @property
    def games(self) -> list[Prediction]:
        return [each.games for each in self.replays]

    def places(self, goal: Goal, moment: Moment) -> list[Prediction]:
        return [each.places[goal, moment] for each in self.replays if (goal, moment) in each.places]

    def groups(self) -> dict[tuple[Speed, Level | None], "Backtest"]:
        """Each speed as a whole and then by level, where it has played games."""
        groups = {}
        for speed, level in product(Speed, (None, *Level)):
            members = tuple(
                each
                for each in self.replays
                if each.played and each.event.model.speed is speed and level in (None, each.level)
            )
            if members:
                groups[speed, level] = Backtest(members, len(members))
        return groups


def backtests(
    events: Sequence[Tournament], trials: int | None, seed: int, threads: int | None = None
) -> Iterator[Backtest]:
    """Yields the events so far, again and again. Each has its own model settings and rules."""
    for event in events:
        if any(game.round is None for game in event.games):
            raise InputError(
                say("A backtest needs each game's round, and '{name}' lacks some.", name=event.name)
            )
    if not any(game.result in SCORE_IN_PLAY for event in events for game in event.games):
        raise InputError(say("There are no played games to test on."))
    so_far = Backtest((), len(events))
    for event in events:
        for replayed in replay(event, trials, seed, threads):
            if replayed:
                so_far = Backtest((*so_far.replays, replayed), len(events))
            yield so_far

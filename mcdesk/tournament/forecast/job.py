"""A request for a forecast."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from mcdesk.engine.experiment import DEFAULT_SEED
from mcdesk.limits import Limit
from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.kernels.kernel import Batch, Kernel
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import PLAYERS, Tournament
from mcdesk.tournament.withdrawals import open_games
from mcdesk.wording import phrase

# What a question counts in a batch. The counts of all batches are added up.
Question = Callable[[Kernel, Batch], Floats]

DEFAULT_TRIALS = 1_000_000
DEFAULT_STEPS = (DEFAULT_TRIALS, 500_000, 200_000, 100_000, 50_000, 20_000, 10_000)
DEFAULT_WORK = 2_000_000_000  # in the units of `System.trial_cost`: two or three seconds
GROUP_PRIZES_COST = 600  # in the same units, for each player
TOP_PLACES = Limit(phrase("The number of top places"), 1, PLAYERS.high)


@dataclass(frozen=True)
class ForecastJob:
    tournament: Tournament
    trials: int = DEFAULT_TRIALS
    seed: int = DEFAULT_SEED
    questions: frozenset[Question] = frozenset()  # besides everyone's places
    also_drawn: frozenset[int] = frozenset()  # games that get random numbers though decided

    def supposing(self, results: Mapping[int, Result]) -> "ForecastJob":
        """A what-if. The other games keep their random numbers, so the change is far less noisy."""
        if not results:
            return self
        return replace(
            self,
            tournament=self.tournament.with_results(results),
            also_drawn=frozenset(open_games(self.tournament)),
        )

    def kernel(self) -> Kernel:
        tournament = self.tournament
        return tournament.system.kernel(tournament, self.trials, self.seed, self.also_drawn)


def default_trials(tournament: Tournament) -> int:
    """As many as a few seconds allow. It stays the same while results come in."""
    paying_out = GROUP_PRIZES_COST * len(tournament.players) * any(tournament.prizes.lists[1:])
    affordable = DEFAULT_WORK // (tournament.system.trial_cost(tournament) + paying_out)
    return next((trials for trials in DEFAULT_STEPS if trials <= affordable), DEFAULT_STEPS[-1])

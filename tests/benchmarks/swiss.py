"""The Swiss kernel beside a plain Python loop and exact pairing, and how its cost grows."""

from dataclasses import replace

import numpy as np

from mcdesk.engine.batches import last
from mcdesk.formats.saved.examples import example
from mcdesk.tournament.forecast.job import ForecastJob, default_trials
from mcdesk.tournament.forecast.run import forecasts
from mcdesk.tournament.player import Player
from mcdesk.tournament.questions.briefing import EVERY_QUESTION
from mcdesk.tournament.systems.swiss import swiss
from tests.benchmarks.kernel import plain_loop
from tests.benchmarks.measure import best_seconds, peak_megabytes, report
from tests.benchmarks.swiss_accuracy import play_and_pair


def seconds(event, trials, threads=None, **options):
    job = ForecastJob(event, trials, **options)
    return best_seconds(lambda: last(forecasts(job, threads)), repeats=3)


def against_the_loop():
    """Round 1 is known, and the other ten are paired in each trial."""
    candidates, event = example("candidates-2026"), example("grand-swiss-2025").after_round(0)
    games = len(event.players) // 2 * event.planned_rounds
    loop = 20_000 * len(candidates.games) / best_seconds(lambda: plain_loop(candidates, 20_000), 9)
    rate = 20_000 * games / seconds(event, 20_000)
    report("Plain Python loop", loop, "games/s")
    report("Grand Swiss from round 1", rate, "games/s")
    report("  times the loop", rate / loop, "x", at_least=1)
    report("  gain over one thread", rate * seconds(event, 20_000, 1) / 20_000 / games, "x")

    def exactly():
        path, rng = event, np.random.default_rng(1)
        while path.unpaired_rounds:
            path = play_and_pair(path, rng)

    exact = games / best_seconds(exactly, 2)
    report("The same, paired by gacrux", exact, "games/s")
    report("  the kernel is faster by", rate / exact, "x")


def by_size():
    for players, rounds in ((24, 7), (116, 11), (300, 9), (1000, 9), (2000, 9)):
        field = [Player(f"Player {n + 1}", 2600 - 1200 * n // players) for n in range(players)]
        event = swiss("Open", field, rounds)
        job = ForecastJob(event, default_trials(event), questions=EVERY_QUESTION)
        first = best_seconds(lambda job=job: next(forecasts(job)), repeats=3)
        report(f"{players:,} players, {rounds} rounds: first figures", 1000 * first, "ms")
        trials = min(job.trials, 20_000_000 // (players * rounds))
        spent = best_seconds(lambda job=job, n=trials: last(forecasts(replace(job, trials=n))), 1)
        report("  a player and round in a trial", 1e9 * spent / trials / players / rounds, "ns")
        report(
            f"  the default {job.trials:,} trials at that rate", spent * job.trials / trials, "s"
        )
        report(
            "  peak memory so far", peak_megabytes(), "MB", at_most=700 if players <= 1000 else None
        )


if __name__ == "__main__":
    against_the_loop()
    by_size()

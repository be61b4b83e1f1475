"""The tournament kernel beside a plain Python loop, and how its cost grows."""

import contextlib
import io
import random
import tempfile
from dataclasses import replace
from pathlib import Path

from mcdesk.__main__ import main
from mcdesk.engine.batches import batch_rng, in_order, last
from mcdesk.formats import saved
from mcdesk.formats.saved.examples import example
from mcdesk.tournament.forecast.job import ForecastJob, default_trials
from mcdesk.tournament.forecast.run import forecasts
from mcdesk.tournament.kernels.fixed.kernel import LARGEST_BATCH
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.questions.briefing import EVERY_QUESTION
from mcdesk.tournament.systems.knockout import knockout
from tests.benchmarks.measure import best_seconds, peak_megabytes, report
from tests.tournaments import SIMPLE, random_event

TRIALS = 5_000_000


def plain_loop(event, trials):
    """The baseline: one or two random numbers a game, a dictionary of points, the winner only."""
    players = event.players
    games = [
        (white.name, black.name, 1 / (1 + 10 ** ((black.rating - white.rating - 35) / 400)))
        for white, black in ((players[g.white], players[g.black]) for g in event.games)
    ]
    wins = {player.name: 0 for player in players}
    for _ in range(trials):
        points = dict.fromkeys(wins, 0.0)
        for white, black, expected in games:
            if random.random() < 0.6:
                points[white] += 0.5
                points[black] += 0.5
            elif random.random() < expected:
                points[white] += 1
            else:
                points[black] += 1
        best = max(points.values())
        wins[random.choice([name for name, score in points.items() if score == best])] += 1
    return wins


def bits_alone(games, trials):
    def draw(batch):
        batch_rng(1, batch).bit_generator.random_raw(games * LARGEST_BATCH // 4)

    last(in_order(draw, trials // LARGEST_BATCH))


def speed(event, trials=TRIALS, threads=None, **options):
    job = ForecastJob(event, trials, **options)
    return trials / best_seconds(lambda: last(forecasts(job, threads)))


def against_the_loop():
    default = example("candidates-2026").after_round(0)
    simple = replace(default, model=SIMPLE, rules=PRESETS["lots"])
    loop = 20_000 / best_seconds(lambda: plain_loop(default, 20_000), repeats=9)
    whole_batches = TRIALS - TRIALS % LARGEST_BATCH
    floor = whole_batches / best_seconds(lambda: bits_alone(len(default.games), TRIALS))
    report("Plain Python loop", loop, "trials/s")
    report("Random bits alone, all cores", floor, "trials/s")
    for name, event, target in (("simple, lots", simple, 150), ("default", default, 75)):
        rate = speed(event)
        report(name, rate, "trials/s")
        report("  times the loop", rate / loop, "x", at_least=target)
        report("  times slower than the bits alone", floor / rate, "x")
        report("  gain over one thread", rate / speed(event, threads=1), "x")
        report(
            "  with stakes and scores, times the loop",
            speed(event, questions=EVERY_QUESTION) / loop,
            "x",
        )


def by_size():
    for players, cycles in ((8, 2), (14, 1), (20, 2), (100, 1)):
        games = cycles * players * (players - 1) // 2
        for left in (games, games // 2):
            event = random_event(1, players, cycles, left, rules=PRESETS["candidates"])
            title = f"{players} players, {left} of {games} games left"
            rate = speed(event, 100_000_000 // games)
            report(f"{title}: a game in a trial", 1e9 / rate / left, "ns")
            job = ForecastJob(event, questions=EVERY_QUESTION)
            first = best_seconds(lambda job=job: next(forecasts(job)), repeats=3)
            report("  first figures", 1000 * first, "ms", at_most=500)


def endgame():
    job = ForecastJob(example("womens-candidates-2026").after_round(11), questions=EVERY_QUESTION)
    assert last(forecasts(job)).enumerated
    report("12-game endgame", best_seconds(lambda: last(forecasts(job)), 3), "s", at_most=1)


def knockout_of_206():
    field = [Player(f"Player {n + 1}", 2780 - 3 * n) for n in range(206)]
    event = knockout("Cup", field, 2, third_place=True)
    for title, each in (("sampled", event), ("exact", replace(event, model=SIMPLE))):
        job = ForecastJob(each, default_trials(each), questions=EVERY_QUESTION)
        first = best_seconds(lambda job=job: next(forecasts(job)))
        most = 150 if title == "sampled" else None
        report(f"A knockout of 206, {title}: first figures", 1000 * first, "ms", at_most=most)
        report(
            f"  all of it ({job.trials:,} trials)",
            best_seconds(lambda job=job: last(forecasts(job)), 1),
            "s",
        )


def report_of_100():
    """Half-way through, with the command line's defaults."""
    with tempfile.TemporaryDirectory() as folder:
        event, page = Path(folder, "event.mcdesk"), Path(folder, "report.html")
        event.write_bytes(saved.write(random_event(1, 100, left=2475)))
        with contextlib.redirect_stdout(io.StringIO()):
            seconds = best_seconds(lambda: main(["forecast", str(event), "--report", str(page)]), 1)
    report("A report on a round-robin of 100", seconds, "s", at_most=15)


if __name__ == "__main__":
    against_the_loop()
    by_size()
    endgame()
    knockout_of_206()
    report_of_100()
    report("Peak memory", peak_megabytes(), "MB", at_most=500)

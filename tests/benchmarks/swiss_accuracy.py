"""The pairer inside trials, against trials that gacrux pairs. `--renew` plays those again."""

import json
import os
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from mcdesk.engine.batches import last
from mcdesk.errors import InputError
from mcdesk.formats.opening.source import open_source
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import sampled
from mcdesk.tournament.models.settings import ModelKind, ModelSettings
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import USUAL_RESULTS
from mcdesk.tournament.systems.dutch import with_next_round
from mcdesk.tournament.systems.swiss import swiss
from tests.benchmarks.measure import report

KEPT = Path(__file__).parents[1] / "tournament" / "swiss_by_gacrux.json"
EVENTS = [(10, 5, 1), (13, 5, 0), (14, 7, 3), (15, 8, 4), (20, 7, 3)]  # players, rounds, played
DRAW_RATE, PATHS, ENDINGS = 0.3, 3000, 100


def textbook(event, draw_rate=DRAW_RATE):
    return replace(event, rules=PRESETS["lots"], model=ModelSettings(ModelKind.SIMPLE, draw_rate))


def draw_results(event, rng, count=1):
    """Open games x count, as indices into USUAL_RESULTS. It shares no code with the kernel."""
    games = {index: game for index, game in enumerate(event.games) if game.result is None}
    leads = [
        event.players[g.white].rating + 35 - event.players[g.black].rating for g in games.values()
    ]
    wins = (1 - DRAW_RATE) / (1 + 10 ** (-np.array(leads)[:, None] / 400))
    luck = rng.random((len(games), count))
    return games, (luck >= wins).astype(int) + (luck >= wins + DRAW_RATE)


def play_and_pair(event, rng):
    games, results = draw_results(event, rng)
    return with_next_round(
        event.with_results({i: USUAL_RESULTS[r] for i, r in zip(games, results[:, 0], strict=True)})
    )


def made_up(players, rounds, played):
    """With the next round paired."""
    rng = np.random.default_rng(players)
    ratings = sorted(rng.integers(1600, 2300, players).tolist(), reverse=True)
    field = [Player(f"Player {n + 1}", rating) for n, rating in enumerate(ratings)]
    event = with_next_round(textbook(swiss("Made up", field, rounds)))
    for _ in range(played):
        event = play_and_pair(event, rng)
    return event


def paired_by_gacrux(event):
    """Each player's chance of first place and of the top three. Unpairable paths are left out."""
    rng, found = np.random.default_rng(1), []
    for _ in range(PATHS):
        path = event
        try:
            while path.unpaired_rounds:
                path = play_and_pair(path, rng)
        except InputError:
            continue
        points = 0.1 * rng.random((len(path.players), ENDINGS))  # the lots
        for bye in path.byes:
            points[bye.player] += 1
        games, results = draw_results(path, rng, ENDINGS)
        drawn = dict(zip(games, results, strict=True))
        for index, game in enumerate(path.games):
            black = (drawn[index] if index in drawn else USUAL_RESULTS.index(game.result)) / 2
            points[game.white] += 1 - black
            points[game.black] += black
        places = (points[:, None] > points).sum(axis=0)
        found.append([(places < 1).mean(axis=1), (places < 3).mean(axis=1)])
    error = np.std(found, axis=0).max() / len(found) ** 0.5
    first, top_three = np.mean(found, axis=0).round(4).tolist()
    return {"paths": len(found), "error": round(error, 4), "first": first, "top_three": top_three}


def own_references():
    for size, kept in zip(EVENTS, json.loads(KEPT.read_text()), strict=True):
        yield made_up(*size), kept["first"], kept["top_three"], kept["error"]


def shared_references(folder):
    """Made-up events whose trials bbpPairings paired."""
    for name, kept in json.loads((folder / "EXPECTED.json").read_text()).items():
        event = textbook(open_source(folder / name).read().tournament, kept["draw_rate"])
        first, top_three, _ = zip(*(kept["players"][p.name] for p in event.players), strict=True)
        yield event, first, top_three, kept["largest_standard_error"]


def worst_errors(event, first, top_three, trials):
    job = ForecastJob(event, trials)
    forecast = last(sampled(job, job.kernel()))
    return (
        100 * np.abs(np.subtract(ours, theirs)).max()
        for ours, theirs in ((forecast.win, first), (forecast.top(3), top_three))
    )


if __name__ == "__main__":
    if "--renew" in sys.argv:
        lines = [json.dumps(paired_by_gacrux(made_up(*size))) for size in EVENTS]
        KEPT.write_text("[\n" + ",\n".join(lines) + "\n]\n")
    references = list(own_references())
    if data := os.environ.get("MCDESK_TEST_DATA"):
        references += shared_references(Path(data) / "swiss_reference")
    for event, first, top_three, error in references:
        on_first, on_top = worst_errors(event, first, top_three, 100_000)
        title = f"{len(event.players)} players, {len(event.unpaired_rounds)} rounds to pair"
        report(f"{title}: worst error for first place", on_first, "points", at_most=2.5)
        report("  for the top three", on_top, "points", at_most=4)
        report("  the reference's largest standard error", 100 * error, "points")

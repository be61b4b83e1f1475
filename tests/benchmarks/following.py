"""A day of following a broadcast on a sped-up clock, to see whether memory stays flat.

    uv run python -m tests.benchmarks.following

The real window follows a stand-in on loopback through a Swiss of 30 players and 9 rounds. The
stand-in runs in this process too, and keeps nothing that grows.
"""

import gc
import importlib
import os
import random
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from mcdesk.formats.feeds.address import Address
from mcdesk.formats.feeds.catalogue import feed_of
from mcdesk.formats.feeds.lichess.feed import BETWEEN_ROUNDS, DURING_PLAY
from mcdesk.formats.tables.guidance import NO_GUIDANCE
from mcdesk.gui.tournament.files.importer import Imported
from mcdesk.gui.tournament.following import follower
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.gui.window import Window
from tests.benchmarks.measure import application, peak_megabytes, report, wait_until
from tests.mock_lichess import MOVES, Tour, standing_in
from tests.tournaments import random_swiss

HOURS, ROUNDS, PLAYERS = 24, 9, 30
SECONDS_A_ROUND = HOURS * 3600 // ROUNDS  # half of them in play, and half waiting for the next
POLLS_IN_PLAY, POLLS_WAITING = (
    int(SECONDS_A_ROUND / 2 / each) for each in (DURING_PLAY, BETWEEN_ROUNDS)
)
POLLS_A_ROUND = POLLS_IN_PLAY + POLLS_WAITING
POLLS_BETWEEN_FAULTS = 97


def megabytes():
    """Resident now, as the system's monitor shows it."""
    if sys.platform != "linux":
        return peak_megabytes()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def day(tour, results, rng):
    """Yields the pause before each poll. Every game ends at a poll of its own."""
    for each, boards in zip(tour.rounds, results, strict=True):
        each.boards = [board for board, _ in boards]
        ends = dict(zip(rng.sample(range(1, POLLS_IN_PLAY), len(boards)), boards, strict=True))
        for poll in range(POLLS_A_ROUND):
            for board in each.boards:
                board.moves = f"{MOVES} {{ {poll} }}" if board.result == "*" else MOVES
            if poll in ends:
                ends[poll][0].result = ends[poll][1]
            yield DURING_PLAY if poll < POLLS_IN_PLAY else BETWEEN_ROUNDS


def main():
    importlib.import_module("scipy.optimize")  # else its 50 MB come once, in a late round
    rng, errors = random.Random(1), []
    sys.excepthook = lambda *error: (errors.append(error[1]), sys.__excepthook__(*error))
    event = random_swiss(1, PLAYERS, ROUNDS, mishaps=0)
    tour = Tour.showing(event, f"{ROUNDS}-round Swiss")
    tour.ratings, results = {}, [[(b, b.result) for b in each.boards] for each in tour.rounds]
    for each in tour.rounds:
        for board in each.boards:
            board.result = "*"
        each.boards = []
    with application(), pytest.MonkeyPatch.context() as patch, standing_in(patch) as lichess:
        patch.setenv("LICHESS_TOKEN", "lip_madeUp")  # so that no keyring is asked
        patch.setenv("no_proxy", "*")
        patch.setattr(follower, "MS_A_SECOND", 10**5)  # the loop below says when to poll
        window = Window()
        window.show()
        gc.freeze()
        tab, polls = window.tournament, day(tour, results, rng)
        next(polls)
        feed = feed_of(Address(lichess.add(tour)))
        source = feed.poll()
        tab.files.take_imported(
            Imported(TournamentScene(source.read().tournament), source, NO_GUIDANCE, feed)
        )
        following, memory = tab.files.following.follower, []
        for count, pause in enumerate(polls, start=2):
            lichess.clock.sleep(pause)
            lichess.fault = None if count % POLLS_BETWEEN_FAULTS else rng.choice(["cut", "down"])
            following.hurry()
            wait_until(lambda: following.is_resting and not tab.forecaster.runner.busy)
            if count % POLLS_A_ROUND == 0:
                memory.append(megabytes())
                objects = len(window.findChildren(QObject))
                hour = round(HOURS * len(memory) / ROUNDS)
                counts = f"{objects:,} Qt objects, {threading.active_count()} threads"
                report(f"Hour {hour}, {counts}", memory[-1], "MB")
        missing = len(event.games) - sum(
            bool(game.result) for game in tab.document.tournament.games
        )
        report("Growth after the first round", max(memory) - memory[0], "MB", at_most=15)
        report("Peak memory", peak_megabytes(), "MB")
        report("Results missed, and errors", missing + len(errors), "", at_most=0)
        window.stop_work()


if __name__ == "__main__":
    main()

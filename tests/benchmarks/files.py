"""Large files: time, memory, and how both grow."""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from mcdesk.errors import InputError
from mcdesk.formats.export.kinds import CSV, TRF, XLSX, export
from mcdesk.formats.opening.source import open_source
from mcdesk.tournament.systems.berger import berger_rounds
from tests.benchmarks.measure import application, best_seconds, peak_megabytes, report, wait_until
from tests.tournaments import random_event

MOVES = " ".join(f"{number}. Nf3 Nf6 {number + 1}. Ng1 Ng8" for number in range(1, 46, 2))


def write_pgn(path, megabytes):
    """Events of ten players, with TWIC's tags and about its 900 bytes a game."""
    rng, number = random.Random(1), 0
    with path.open("w", encoding="utf-8") as file:
        while file.tell() < megabytes * 1e6:
            number += 1
            for round_number, boards in enumerate(berger_rounds(10), start=1):
                for board, pair in enumerate(boards, start=1):
                    result = rng.choice(["1-0", "1/2-1/2", "0-1"])
                    tags = {"Event": f"Masters {number}", "Site": "Łódź POL", "Date": "2026.01.01"}
                    tags |= {"Round": f"{round_number}.{board}", "Result": result, "ECO": "A04"}
                    for colour, player in zip(("White", "Black"), pair, strict=True):
                        tags[colour] = f"Player {number}-{player}"
                        tags |= {f"{colour}Elo": 2500, f"{colour}Title": "GM"}
                        tags[f"{colour}FideId"] = 10 * number + player
                    tags |= {"Opening": "Reti opening", "EventDate": "2026.01.01"}
                    file.writelines(f'[{tag} "{value}"]\n' for tag, value in tags.items())
                    file.write(f"\n{MOVES} {result}\n\n")
        file.write("{🎉}\n")  # the costliest kind of character
    return path


def listed_in_own_process(path):
    """Seconds and peak megabytes."""
    command = [sys.executable, "-m", __spec__.name, str(path)]
    return map(float, subprocess.run(command, capture_output=True, check=True).stdout.split())


def longest_stall_while_opening(path):
    from PySide6.QtWidgets import QWidget

    from mcdesk.gui.shared.banner import Banner
    from mcdesk.gui.tournament.files.importer import Importer

    with application():
        window = QWidget()
        importer = Importer(window, Banner())
        importer.open_file(path)
        return wait_until(lambda: importer.preview and importer.preview.isVisible())[1]


def seconds_to_refuse(path):
    start = time.perf_counter()
    try:
        open_source(path)
    except InputError:
        return time.perf_counter() - start
    raise AssertionError("The file was not refused.")


def main(folder):
    small, large = write_pgn(folder / "small.pgn", 25), write_pgn(folder / "large.pgn", 100)
    small_seconds, _ = listed_in_own_process(small)
    seconds, megabytes = listed_in_own_process(large)
    report("100 MB of PGN listed by event", seconds, "s", at_most=10)
    report("  peak memory", megabytes, "MB", at_most=500)
    report("  time, against 25 MB", seconds / small_seconds, "times", at_most=5)
    report("  longest stall of the window", 1000 * longest_stall_while_opening(large), "ms")
    with large.open("ab") as file:
        file.truncate(201_000_000)
    report("201 MB refused", 1000 * seconds_to_refuse(large), "ms", at_most=100)
    tournament = random_event(1, 300)
    for kind in (CSV, TRF, XLSX):
        path = folder / f"large{kind.suffix}"
        path.write_bytes(export(tournament, kind).data)
        seconds = best_seconds(lambda path=path: open_source(path).read(), repeats=1)
        report(f"300 players and 44,850 games read from {kind.suffix}", seconds, "s")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(best_seconds(lambda: open_source(Path(sys.argv[1])), repeats=1), peak_megabytes())
    else:
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(scratch))

"""Uses the app at random, quitting and restarting it, and fails on any error, Qt warning or crash.

    uv run python -m tests.monkey                         # a minute, as in CI
    uv run python -m tests.monkey --steps 5000 --seed 7

The seed fixes the choices, but not the moments at which results arrive, so a fault may need a
second try. Set QT_QPA_PLATFORM=xcb to watch.
"""

import argparse
import contextlib
import io
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from mcdesk.__main__ import main as mcdesk
from mcdesk.assets import HOME_VARIABLE

ROOT = Path(__file__).parents[2]
SCREEN = {"screens": [{"name": "projector", "width": 1280, "height": 720, "logicalDpi": 96}]}
STEPS_SHOWN = 12


def make_files(folder):
    """Tournaments of several sizes and formats, a lesson, and files that are neither."""
    rng = random.Random(0)
    for players, suffix in ((2, "pgn"), (3, "trf"), (4, "xlsx"), (14, "pgn"), (30, "trf")):
        rows, seats = ["round,white,black,result"], list(range(players + players % 2))
        for number in range(1, len(seats)):
            for white, black in zip(seats[: len(seats) // 2], reversed(seats), strict=False):
                result = rng.choice(["1-0", "0-1", "1/2-1/2"]) if number <= players // 2 else ""
                if max(white, black) < players:
                    rows.append(f"{number},Player {white + 1},Player {black + 1},{result}")
            seats.insert(1, seats.pop())
        table = folder / f"{players}-players.csv"
        table.write_text("\n".join(rows))
        for each in (".mcdesk", f".{suffix}"):
            assert mcdesk(["convert", str(table), str(table.with_suffix(each))]) == 0
    samples = [*(ROOT / "tests/formats/samples").glob("*.mc*")]
    if data := os.environ.get("MCDESK_TEST_DATA"):
        samples += Path(data, "saved").glob("*.mcdesk")
    for sample in samples:
        shutil.copyfile(sample, folder / sample.name)
    (folder / "empty.mcdesk").touch()
    (folder / "noise.mclesson").write_bytes(rng.randbytes(200))


def run(folder, seed, steps, seconds):
    """Returns the number of steps taken, of starts, and each distinct fault with its last steps."""
    (folder / "files").mkdir()
    with contextlib.redirect_stderr(io.StringIO()):  # notes on the files
        make_files(folder / "files")
    (folder / "screen.json").write_text(json.dumps(SCREEN))
    environment = {"QT_QPA_PLATFORM": "offscreen:configfile=screen.json", **os.environ}
    environment |= {"HOME": str(folder / "files"), HOME_VARIABLE: str(folder / "home")}
    environment |= {"MCDESK_LICHESS": "offline://lichess", "LICHESS_TOKEN": ""}
    environment |= {"PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring"}
    environment |= {"CUPS_SERVER": str(folder / "no-printer")}
    environment |= {"DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder / 'no-printer'}"}
    environment |= {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "cache")}
    end, taken, start, faults = time.time() + seconds, 0, 0, {}
    while taken < steps and time.time() < end:
        start += 1
        command = [sys.executable, "-m", "tests.monkey.life", f"{seed}.{start}", steps - taken, end]
        done = subprocess.run(
            list(map(str, command)),
            cwd=folder,
            env=environment,
            capture_output=True,
            encoding="utf-8",
        )
        trail = []
        for kind, text in map(json.loads, done.stdout.splitlines()):
            if kind == "step":
                trail.append(text)
            else:
                faults.setdefault(text, trail[-STEPS_SHOWN:])
        if done.returncode or "Traceback" in done.stderr:
            ending = f"Start {start} ended with code {done.returncode}:\n{done.stderr[-6000:]}"
            faults[ending] = trail[-STEPS_SHOWN:]
        taken += len(trail)
        if not trail:
            break
    return taken, start, faults


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=1)
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--seconds", type=float, default=60)
    length.add_argument("--steps", type=int)
    options = parser.parse_args()
    steps, seconds = (options.steps, 1e9) if options.steps else (10**9, options.seconds)
    with tempfile.TemporaryDirectory() as folder:
        taken, starts, faults = run(Path(folder), options.seed, steps, seconds)
    for fault, trail in faults.items():
        print("\n== Fault, after:", *trail, sep="\n  ")
        print(fault)
    print(f"Seed {options.seed}: {taken:,} steps, {starts} starts, {len(faults)} faults")
    return 1 if faults or not taken else 0


if __name__ == "__main__":
    sys.exit(main())

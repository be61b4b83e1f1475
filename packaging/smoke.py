# /// script
# requires-python = ">=3.11"
# dependencies = ["trustme>=1.2,<2"]
# ///
"""Uses the built bundle and the wheel as a new user would: `uv run packaging/smoke.py`.

Name a program to test that instead. The window needs a display: on a server, use xvfb-run.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Protocol

from online import BROADCAST, TOKEN, local_lichess, with_a_keyring
from places import BUNDLE, DIST, NOTICES, ROOT, STEM, SYSTEM, VERSION, clean_install, run


class Program(Protocol):
    def __call__(self, arguments: str, *, fails: bool = False, **variables: str) -> str:
        """Gives its output, or if it is meant to fail its complaint."""


NEEDED_VARIABLES = ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "TEMP", "USERPROFILE")
TABS = 4
LEAST_SCREENSHOT_BYTES = 20_000  # an empty window takes about 5,000
GAMES = """\
round;white;black;result
1;Müller, Jörg;Peña, José;1-0
2;Peña, José;Smith, Ann;½-½
3;Smith, Ann;Müller, Jörg;*
"""


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def check_commands(mcdesk: Program) -> None:
    expect(mcdesk("--version").split() == ["mcdesk", VERSION], "the version")
    forecast = "forecast --example candidates-2024 --after-round 7 --trials 20000"
    answer = json.loads(mcdesk(f"{forecast} --way abasov --format json"))
    expect(abs(sum(player["win"] for player in answer["players"]) - 1) < 1e-6, "a forecast")
    expect(answer["ways"][0]["games"], "a way to win, from the solver")
    expect("Nepomniachtchi, Ian" in mcdesk(forecast), "a table for the terminal")
    swiss = json.loads(mcdesk("forecast --example grand-swiss-2025 --trials 500 --format json"))
    expect(abs(sum(player["win"] for player in swiss["players"]) - 1) < 1e-6, "a Swiss")
    cup = json.loads(mcdesk("forecast --example world-cup-2025 --trials 500 --format json"))
    expect(abs(sum(player["reaches"][-1] for player in cup["players"]) - 2) < 1e-6, "a knockout")
    expect("0,334" in mcdesk("shuffle riffle --trials 2000 --language nl"), "numbers in Dutch")
    needles = json.loads(mcdesk("buffon --throws 1000000 --format json"))
    expect(needles["pi_low"] < needles["pi"] < needles["pi_high"] < 3.2, "needles")
    steps = json.loads(mcdesk("shuffle riffle --shuffles 7 --trials 2000 --format json"))["steps"]
    expect(round(steps[-1]["distance"], 3) == 0.334, "seven riffles")
    for command in ("die", "coin", "prime 561", "deck 1,3,2,4"):
        expect(mcdesk(command), command)


def check_files(mcdesk: Program, folder: Path) -> None:
    (folder / "games.csv").write_text(GAMES, "cp1252")
    for suffix in ("mcdesk", "csv", "pgn", "trf", "xlsx"):
        mcdesk(f"convert games.csv out.{suffix}")
        players = json.loads(mcdesk(f"standings out.{suffix} --format json"))["players"]
        leader = players[0]["name"], players[0]["points"]
        expect(leader == ("Müller, Jörg", 1), f"an import, and an export as .{suffix}")
    expect(json.loads(mcdesk("backtest games.csv --format json"))["log_loss"] > 0, "a backtest")
    (folder / "entries.csv").write_text("name,rating\nAda,2000\nBram,1900\nCleo,1800\nDirk,1700")
    paired = json.loads(mcdesk("pair entries.csv --system swiss --planned-rounds 3 --format json"))
    top = paired["pairings"][0]
    expect((top["white"], top["black"]) == ("Ada", "Cleo"), "a round paired by gacrux")
    entries = (f"Player {n},{2400 - n}" for n in range(202))
    (folder / "open.csv").write_text("\n".join(["name,rating", *entries]))
    paired = json.loads(mcdesk("pair open.csv --system swiss --planned-rounds 9 --format json"))
    expect(paired["pairings"][0]["black"] == "Player 101", "a large one, in a second process")
    for suffix, mark in (("pdf", b"FiraGO"), ("html", "Müller".encode())):
        mcdesk(f"forecast games.csv --report report.{suffix}")
        expect(mark in (folder / f"report.{suffix}").read_bytes(), f"a report as .{suffix}")
    for command, name, mark in (
        ("card", "card.png", b"IDAT"),
        ("card", "card.svg", "Müller".encode()),
        ("sheet", "sheet.pdf", b"FiraGO"),
    ):
        mcdesk(f"{command} games.csv {name}")
        expect(mark in (folder / name).read_bytes(), name)


def check_https(mcdesk: Program, folder: Path) -> None:
    with local_lichess(authority := folder / "authority.pem") as server:
        command = f"standings {server}{BROADCAST} --format json"
        local = {"MCDESK_LICHESS": server, "no_proxy": "*"}
        refusal = mcdesk(command, fails=True, LICHESS_TOKEN=TOKEN, **local)
        expect("cannot be trusted" in refusal, "an unknown certificate is refused")
        token = with_a_keyring(folder) if SYSTEM == "linux" else {"LICHESS_TOKEN": TOKEN}
        answer = json.loads(mcdesk(command, SSL_CERT_FILE=str(authority), **local, **token))
        expect(answer["players"][0]["name"] == "Bram", "a broadcast over HTTPS, with a token")


def check_window(mcdesk: Program, folder: Path) -> None:
    pictures = set()
    for language in ("en", "nl"):
        mcdesk(f"--screenshots {language} --language {language}")
        pictures |= {path.read_bytes() for path in (folder / language).glob("*.png")}
    full = [picture for picture in pictures if len(picture) > LEAST_SCREENSHOT_BYTES]
    expect(len(full) == 2 * TABS, "every tab runs to a result, in both languages")


def check_resources(installed: Path) -> None:
    [held] = {path.resolve() for path in installed.rglob("mcdesk/_resources")}
    wanted = [path.relative_to(ROOT / "resources") for path in (ROOT / "resources").rglob("*")]
    expect(all((held / name).exists() for name in wanted), "the examples, icons and manual")


def smoke_test(program: Path) -> None:
    print(f"== {program}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        environment = {name: os.environ[name] for name in NEEDED_VARIABLES if name in os.environ}
        environment["MCDESK_HOME"] = str(Path(folder, "home"))
        environment["MCDESK_LICHESS"] = "offline://lichess"

        def mcdesk(arguments: str, *, fails: bool = False, **variables: str) -> str:
            command = [program, *arguments.split()]
            done = subprocess.run(
                command, cwd=folder, env=environment | variables, capture_output=True, timeout=300
            )
            if bool(done.returncode) != fails or b"Traceback" in done.stderr:
                sys.exit(f"FAILED: mcdesk {arguments}\n{done.stderr.decode(errors='replace')}")
            return (done.stderr if fails else done.stdout).decode()

        check_commands(mcdesk)
        check_files(mcdesk, Path(folder))
        check_https(mcdesk, Path(folder))
        check_window(mcdesk, Path(folder))


def unpack(folder: Path) -> Path:
    """Puts the bundle where a user might, and returns its program."""
    if SYSTEM == "linux":
        folder.mkdir()
        run("tar", "-xf", DIST / f"{STEM}.tar.gz", "-C", folder)
        return folder / "mcdesk" / "mcdesk"
    if SYSTEM == "macos":
        run("ditto", BUNDLE.with_suffix(".app"), folder / "mcdesk.app")
        return folder / "mcdesk.app" / "Contents" / "MacOS" / "mcdesk"
    return shutil.copytree(BUNDLE, folder) / "mcdesk.exe"


def main() -> None:
    if sys.argv[1:]:
        smoke_test(Path(sys.argv[1]).absolute())
        return
    with tempfile.TemporaryDirectory() as scratch:
        bundle, wheel = Path(scratch, "my bundle"), Path(scratch, "wheel")
        programs = [unpack(bundle), clean_install(wheel) / "mcdesk"]
        with ThreadPoolExecutor() as pool:
            list(pool.map(smoke_test, programs))
        check_resources(bundle)
        expect("numpy" in next(bundle.rglob(NOTICES)).read_text("utf-8"), "the licence notices")
        expect(list(bundle.rglob("qtbase_nl.qm")), "Qt's own dialogs in Dutch")
        check_resources(wheel)


if __name__ == "__main__":
    main()

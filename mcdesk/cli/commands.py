"""The list of commands. Each is a module here with `add_arguments(parser)` and `run(options)`."""

import argparse
import importlib
import io
import os
import sys
from pathlib import Path

from mcdesk import __version__
from mcdesk.errors import InputError

COMMANDS = {
    "forecast": "each player's chance of winning a tournament",
    "standings": "a tournament's table, with tie-breaks",
    "convert": "save a tournament in another format",
    "backtest": "replay past events and score the forecasts",
    "buffon": "estimate pi by throwing needles",
    "shuffle": "how fast a shuffle mixes a deck",
    "deck": "judge a deck that was shuffled by hand",
    "die": "throw a die and test whether it is fair",
    "coin": "toss a coin",
    "prime": "test whether a number is prime",
}


def run(name: str, arguments: list[str]) -> None:
    # Loaded by name, so that no command pays for another's imports.
    command = importlib.import_module(f"mcdesk.cli.{name}")
    parser = argparse.ArgumentParser(prog=f"mcdesk {name}", description=COMMANDS[name])
    command.add_arguments(parser)
    options = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a Windows pipe's code page lacks many names
    try:
        command.run(options)
        sys.stdout.flush()
    except OSError as error:  # files raise InputError, so this is standard output
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exiting would try again
        if not isinstance(error, BrokenPipeError):  # a reader such as `head` has seen enough
            raise InputError(f"Cannot write the result: {error.strerror}.") from error


def window_options(arguments: list[str]) -> argparse.Namespace:
    commands = "\n".join(f"  {name:<12}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="mcdesk",
        usage="mcdesk [FILE] | mcdesk COMMAND ...",
        description="Answers questions with Monte Carlo simulation.\n"
        "Without a command, it opens the window.",
        epilog=f"commands (each has --help):\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a tournament to open")
    parser.add_argument("--version", action="version", version=f"mcdesk {__version__}")
    parser.add_argument(
        "--screenshots",
        type=Path,
        metavar="DIR",
        help="run every tab to a result, save DIR/<tab>.png and exit",
    )
    options, unknown = parser.parse_known_args(arguments)
    file = options.file
    if file and not file.suffix and not file.exists():
        parser.error(f"'{file}' is neither a file nor one of the commands {', '.join(COMMANDS)}")
    if unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    return options

"""Reads the arguments, and runs the command that they name."""

import argparse
import importlib
import io
import os
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from mcdesk import __version__
from mcdesk.catalogues import language_codes, language_of
from mcdesk.cli.flags.abbreviations import spelled_out
from mcdesk.cli.flags.addresses import FileOrAddress
from mcdesk.errors import InputError
from mcdesk.formats.feeds.address import TOKEN_VARIABLE
from mcdesk.wording import phrase, say
from mcdesk.wording.language import use_language

COMMANDS = {
    "forecast": phrase("each player's chance of winning a tournament"),
    "standings": phrase("a tournament's table, with tie-breaks"),
    "pair": phrase("pair the next round of a Swiss"),
    "card": phrase("a picture for a stream or a post"),
    "sheet": phrase("the sheet for a club's notice board"),
    "convert": phrase("save a tournament in another format"),
    "backtest": phrase("replay past events and score the forecasts"),
    "buffon": phrase("estimate pi by throwing needles"),
    "shuffle": phrase("how fast a shuffle mixes a deck"),
    "deck": phrase("judge a deck that was shuffled by hand"),
    "die": phrase("throw a die and test whether it is fair"),
    "coin": phrase("toss a coin"),
    "prime": phrase("test whether a number is prime"),
}


def parser_of(name: str) -> argparse.ArgumentParser:
    parser = _parser(prog=f"mcdesk {name}", description=say(COMMANDS[name]))
    _module(name).add_arguments(parser)
    return parser


def _module(name: str) -> ModuleType:
    """Loaded by name, so that no command pays for another's imports."""
    return importlib.import_module(f"mcdesk.cli.commands.{name}")


def _parser(**settings: Any) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(add_help=False, **settings)
    parser.add_argument("-h", "--help", action="help", help=say("show this help and exit"))
    parser.add_argument(
        "--language",
        choices=language_codes(),
        help=say("the language of the text and its numbers; JSON and CSV never change"),
    )
    return parser


def take_language(arguments: list[str]) -> tuple[str | None, list[str]]:
    """Ahead of the other arguments, so that their help and their errors are in it too."""
    parser = argparse.ArgumentParser("mcdesk", add_help=False, allow_abbrev=False)
    parser.add_argument("--language", choices=language_codes())
    options, others = parser.parse_known_args(arguments)
    if options.language:
        use_language(language_of(options.language))
    return options.language, others


def run(name: str, arguments: list[str]) -> None:
    from mcdesk.cli.output import harmless  # not needed to start the window

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a Windows pipe's code page lacks many names
    options = parser_of(name).parse_args(spelled_out(name, arguments))
    if options.language:  # the flag was shortened
        use_language(language_of(options.language))
    try:
        _module(name).run(options)
        sys.stdout.flush()
    except InputError as error:
        raise InputError(harmless(str(error))) from error
    except OSError as error:  # files raise InputError, so this is standard output
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exiting would try again
        if not isinstance(error, BrokenPipeError):  # a reader such as `head` has seen enough
            raise InputError(
                say("Cannot write the result: {reason}.", reason=error.strerror)
            ) from error


def window_parser() -> argparse.ArgumentParser:
    commands = "\n".join(f"  {name:<12}{say(summary)}" for name, summary in COMMANDS.items())
    parser = _parser(
        prog="mcdesk",
        usage="mcdesk [FILE] | mcdesk COMMAND ...",
        description=say(
            "Answers questions with Monte Carlo simulation.\n"
            "Without a command, it opens the window."
        ),
        epilog=say(
            "commands (each has --help):\n{commands}\n\n"
            "The variable {variable} may hold a token for Lichess.",
            commands=commands,
            variable=TOKEN_VARIABLE,
        ),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "file",
        nargs="?",
        action=FileOrAddress,
        metavar="FILE",
        help=say("a tournament to open, or its http or https address"),
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"mcdesk {__version__}",
        help=say("show the version and exit"),
    )
    parser.add_argument(
        "--screenshots",
        type=Path,
        metavar="DIR",
        help=say("run every tab to a result, save DIR/<tab>.png and exit"),
    )
    return parser


def window_options(arguments: list[str]) -> argparse.Namespace:
    parser = window_parser()
    options, unknown = parser.parse_known_args(arguments)
    file = options.file
    if file and not file.suffix and not os.path.lexists(file):
        parser.error(
            say(
                "'{file}' is neither a file nor one of the commands {commands}",
                file=file,
                commands=", ".join(COMMANDS),
            )
        )
    if unknown:
        parser.error(say("unrecognized arguments: {arguments}", arguments=" ".join(unknown)))
    return options

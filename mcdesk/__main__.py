"""Starts the window, or the command line when a command is named."""

import gc
import os
import sys

from mcdesk.errors import InputError


def main(arguments: list[str] | None = None) -> int:
    # The engine has its own threads, which those of numpy's linear algebra would only crowd.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        return _start(sys.argv[1:] if arguments is None else arguments)
    except InputError as error:
        print(f"mcdesk: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _start(arguments: list[str]) -> int:
    from mcdesk.cli import dispatch

    language, arguments = dispatch.take_language(arguments)
    if arguments and arguments[0] in dispatch.COMMANDS:
        dispatch.run(arguments[0], arguments[1:])
        return 0

    options = dispatch.window_options(arguments)
    from mcdesk.gui.requirements import missing_requirement

    if problem := missing_requirement():
        print(f"mcdesk: {problem}", file=sys.stderr)
        return 1
    gc.disable()  # the window collects on its own thread, and loading makes no garbage
    from mcdesk.gui import app

    language = language or options.language
    if options.screenshots:
        return app.take_screenshots(options.screenshots, language)
    return app.run(options.file, language, options.address)


if __name__ == "__main__":
    sys.exit(main())

"""Scripts may shorten a flag, and a flag that came later must not make that ambiguous."""

_SOURCE = "example event system cycles planned-rounds same-player rules"
_MODEL = "model draw-rate white-advantage without"
_RUN = "trials seed threads format"

_RELEASED_FLAGS = {
    "forecast": f"{_SOURCE} {_MODEL} {_RUN} after-round tiebreaks report what-if stakes scores "
    "timeline way top",
    "standings": f"{_SOURCE} after-round tiebreaks why format",
    "convert": _SOURCE,
    "backtest": f"{_MODEL} {_RUN}",
    "buffon": "throws seed threads format length variant crossings",
    "shuffle": f"{_RUN} cards shuffles threshold cut-chance palm-radius push",
    "die": f"{_RUN} weights",
    "coin": f"{_RUN} heads of",
    "prime": f"{_RUN} bases",
}


def spelled_out(command: str, arguments: list[str]) -> list[str]:
    released = [f"--{name}" for name in ("help", *_RELEASED_FLAGS.get(command, "").split())]

    def whole(argument: str) -> str:
        start, equals, value = argument.partition("=")
        meant = [flag for flag in released if len(start) > 2 and flag.startswith(start)]
        return meant[0] + equals + value if len(meant) == 1 else argument

    end = arguments.index("--") if "--" in arguments else len(arguments)
    return [*map(whole, arguments[:end]), *arguments[end:]]

"""The tournaments that come with the app."""

from pathlib import Path
from string import digits

import msgspec

from mcdesk.assets import resource
from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.files import read_bytes
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import listed, say


class _Titled(msgspec.Struct):
    name: str


def example_names() -> list[str]:
    return sorted(path.stem for path in resource("examples").glob(f"*{saved.SUFFIX}"))


def example(name: str) -> Tournament:
    return saved.read(read_bytes(example_file(name)))


def example_title(name: str) -> str:
    """Far quicker than reading all of it."""
    return msgspec.json.decode(read_bytes(example_file(name)), type=_Titled).name


def example_file(name: str) -> Path:
    if name not in example_names():
        raise InputError(
            say(
                "There is no example '{name}'. Choose from {names}.",
                name=name,
                names=listed(example_names(), "or"),
            )
        )
    return resource("examples", name + saved.SUFFIX)


def is_latest_edition(name: str) -> bool:
    """An example's name ends in its year, if it has one."""
    series = name.rstrip(digits)
    return name == max(other for other in example_names() if other.rstrip(digits) == series)


def candidates() -> list[Tournament]:
    """The open ones and the women's."""
    return [example(name) for name in example_names() if "candidates" in name]


def past_events() -> list[Tournament]:
    """The Candidates, and other finished events that are only there to test a model on."""
    others = sorted(resource("past-events").glob(f"*{saved.SUFFIX}"))
    return [*candidates(), *(saved.read(read_bytes(path)) for path in others)]

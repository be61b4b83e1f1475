"""The lesson file: every page's set-up, and the class's own data."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from mcdesk.basics import choices as basics
from mcdesk.buffon import choices as buffon
from mcdesk.buffon.classroom import Classroom
from mcdesk.errors import InputError
from mcdesk.formats.files import read_bytes
from mcdesk.formats.saved.strict import convert_strictly
from mcdesk.shuffle.real.typed_deck import TypedDeck
from mcdesk.shuffle.setup import ShuffleSetup
from mcdesk.wording import say

FORMAT = "mcdesk lesson"
VERSION = 1

# Each part is a frozen dataclass of plain values, with a default for every field. It checks its
# own ranges, and its fields' names are the file's keys.
SETUPS: dict[str, type] = {
    # Buffon
    "needles": buffon.NeedlesChoices,
    "ruled_paper": buffon.RuledPaper,
    "why_pi": buffon.WhyPiChoices,
    "why_so_few_digits": buffon.DigitsChoices,
    "lazzarini": buffon.LazzariniChoices,
    # Shuffling
    "shuffling": ShuffleSetup,
    # Basics
    "die": basics.DieChoices,
    "coin": basics.CoinChoices,
    "prime": basics.PrimeChoices,
}
CLASS_DATA: dict[str, type] = {
    # Buffon
    "real_throws": Classroom,
    # Shuffling
    "real_deck": TypedDeck,
    # Basics
    "real_die": basics.RealDie,
    "real_coin": basics.RealCoin,
}
PARTS = SETUPS | CLASS_DATA


class _Envelope(msgspec.Struct):
    format: str
    version: int


_Content = msgspec.defstruct(
    "_Content", [(key, kind | None, None) for key, kind in PARTS.items()], bases=(_Envelope,)
)


def write(parts: Mapping[type, object]) -> bytes:
    keys = {kind: key for key, kind in PARTS.items()}
    content = {"format": FORMAT, "version": VERSION} | {keys[kind]: parts[kind] for kind in parts}
    return msgspec.json.format(msgspec.json.encode(content)) + b"\n"


def load(path: Path) -> dict[type, Any]:
    data = read_bytes(path)
    try:
        return read(data)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error


def read(data: bytes) -> dict[type, Any]:
    """A part or a field that the file leaves out has its default."""
    try:
        text = data.decode("utf-8-sig")
        envelope = msgspec.json.decode(text, type=_Envelope)
        if envelope.format != FORMAT:
            raise InputError(say("This is not a lesson."))
        if envelope.version > VERSION:
            raise InputError(say("This lesson was saved by a newer mcdesk."))
        content = convert_strictly(msgspec.json.decode(text), _Content)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(
            say("This is not a lesson, or it is damaged ({detail}).", detail=error)
        ) from error
    given = {kind: getattr(content, key) for key, kind in PARTS.items()}
    return {kind: part for kind, part in given.items() if part is not None}

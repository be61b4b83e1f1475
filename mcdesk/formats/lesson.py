"""The lesson file: every page's set-up, and the class's own data."""

from collections.abc import Mapping
from typing import Any

import msgspec

from mcdesk.buffon.classroom import Classroom
from mcdesk.errors import InputError
from mcdesk.wording import say

SUFFIX = ".mclesson"
FORMAT = "mcdesk lesson"
VERSION = 1

# Each part is a frozen dataclass of plain values, with a default for every field. It checks its
# own ranges, and its fields' names are the file's keys.
SETUPS: dict[str, type] = {
    # Buffon
    # Shuffling
    # Basics
}
CLASS_DATA: dict[str, type] = {
    # Buffon
    "real_throws": Classroom,
    # Shuffling
    # Basics
}
PARTS = SETUPS | CLASS_DATA


class _Envelope(msgspec.Struct):
    format: str
    version: int


def write(parts: Mapping[type, object]) -> bytes:
    keys = {kind: key for key, kind in PARTS.items()}
    content = {"format": FORMAT, "version": VERSION} | {keys[kind]: parts[kind] for kind in parts}
    return msgspec.json.format(msgspec.json.encode(content)) + b"\n"


def read(data: bytes) -> dict[type, Any]:
    envelope = msgspec.json.decode(data, type=_Envelope)
    if envelope.format != FORMAT:
        raise InputError(say("This is not a lesson."))
    content = msgspec.json.decode(data)
    return {
        kind: msgspec.convert(content[key], kind) for key, kind in PARTS.items() if key in content
    }

"""What publishing keeps between starts: the last choices, and the files to keep up to date."""

import contextlib
import hashlib
from pathlib import Path
from typing import TypeVar

import msgspec

from mcdesk.formats.publications import NoticeSheet, Publication, ShareCard
from mcdesk.gui.shared.preferences import change_preferences, preferences
from mcdesk.gui.tournament.state.snapshot import Snapshot

KEPT = "kept/"  # a key for each file, so that the event which chose it last has it

ChoiceT = TypeVar("ChoiceT", ShareCard, NoticeSheet)


class _KeptFile(msgspec.Struct):
    event: str
    path: str
    publication: Publication


def last_choice(kind: type[ChoiceT]) -> ChoiceT:
    with contextlib.suppress(msgspec.DecodeError):
        return msgspec.json.decode(str(preferences().get(_choice_key(kind))), type=kind)
    return kind()


def remember_choice(choice: ShareCard | NoticeSheet) -> None:
    change_preferences({_choice_key(type(choice)): msgspec.json.encode(choice).decode()})


def identity(snapshot: Snapshot) -> str:
    """Tells an event from others, also one that has no file."""
    event = snapshot.edits.present
    return _digest(snapshot.path or (event.name, sorted(player.name for player in event.players)))


def kept_files(event: str) -> dict[Path, Publication]:
    found = {}
    for text in (str(value) for key, value in preferences().items() if key.startswith(KEPT)):
        with contextlib.suppress(msgspec.DecodeError):
            kept = msgspec.json.decode(text, type=_KeptFile)
            if kept.event == event:
                found[Path(kept.path)] = kept.publication
    return found


def remember_kept(event: str, path: Path, publication: Publication) -> None:
    kept = _KeptFile(event, str(path), publication)
    change_preferences({KEPT + _digest(path): msgspec.json.encode(kept).decode()})


def forget_kept(path: Path) -> None:
    change_preferences({KEPT + _digest(path): None})


def _choice_key(kind: type[ShareCard | NoticeSheet]) -> str:
    return f"publishing/{kind.__struct_config__.tag}"


def _digest(value: object) -> str:
    return hashlib.blake2s(ascii(value).encode(), digest_size=12).hexdigest()

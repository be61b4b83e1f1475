"""Opens, decodes and writes files. No other module touches the disk for the user's data."""

import contextlib
import math
import os
import re
import secrets
import shutil
import stat
import time
from collections.abc import Iterator
from pathlib import Path

from mcdesk.errors import InputError
from mcdesk.wording import Phrase, phrase, say

MOST_BYTES = 200_000_000
LONGEST_WRITE = 600  # seconds; a temporary file that is older was left by a process that died

_TEMPORARY = re.compile(r"\.mcdesk-(?:(\d{1,9})-)?[0-9a-f]{8}\.tmp")
_CANNOT_OPEN = phrase("Cannot open {path}: {reason}.")
_CANNOT_SAVE = phrase("Cannot save {path}: {reason}.")


class FileError(InputError):
    """Its message names the file."""


def read_bytes(path: Path) -> bytes:
    with _explained(_CANNOT_OPEN, path), path.open("rb") as file:
        size = os.fstat(file.fileno()).st_size  # 0 for a pipe, which may never end
        data = b"" if size > MOST_BYTES else file.read(-1 if size else MOST_BYTES + 1)
    if max(size, len(data)) > MOST_BYTES:
        most = MOST_BYTES // 10**6
        raise FileError(say("{name} is over the limit of {most} MB.", name=path.name, most=most))
    return data


def file_state(path: Path | None) -> tuple[int, ...] | None:
    """It changes when the file does. None if that is not there."""
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size, status.st_ino) if status else None


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # Left to choose among all encodings, it misreads short Western European files.
    # Left to judge a sample of the text, it takes a crosstable full of ½ for noise.
    match = from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], steps=1, chunk_size=1, threshold=math.inf
    ).best()
    if match is None:
        raise InputError(say("This is not text in UTF-8, UTF-16 or Windows-1252."))
    return str(match)


def check_output(path: Path, source: Path | None = None) -> None:
    """Refuses a file that must not be replaced, such as `source` under any of its names."""
    with _explained(_CANNOT_SAVE, path):
        try:
            found = path.stat()
        except FileNotFoundError:
            path.parent.stat()
            return
    with contextlib.suppress(OSError, ValueError):  # reading the source will name the cause
        if source and os.path.samestat(found, source.stat()):
            raise FileError(
                say("That would replace {name} itself. Choose another name.", name=source.name)
            )
    if not stat.S_ISREG(found.st_mode):
        raise FileError(say("Cannot save {path}: it is a folder or a device.", path=path))
    # Replacing a file asks only its folder for permission, and an administrator always has it.
    if not (found.st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise FileError(say("Cannot save {path}: it is read-only.", path=path))


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards the file holds all of `data`, or is as it was.

    Not QSaveFile: on a full disk that writes short, reports success and replaces the good file.
    """
    check_output(path)
    target = path.resolve()  # a link keeps pointing at the file
    clear_leftovers(target.parent)
    sibling = target.with_name(f".mcdesk-{os.getpid()}-{secrets.token_hex(4)}.tmp")
    try:
        with _explained(_CANNOT_SAVE, path):
            with sibling.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, sibling)
            sibling.replace(target)
    finally:
        with contextlib.suppress(OSError):
            sibling.unlink()


def clear_leftovers(folder: Path) -> None:
    """Deletes the temporary files of saves that were killed half-way."""
    with contextlib.suppress(OSError):
        for file in folder.glob(".mcdesk-*.tmp"):
            with contextlib.suppress(OSError):
                name, age = _TEMPORARY.fullmatch(file.name), time.time() - file.stat().st_mtime
                if name and (not name[1] or age > LONGEST_WRITE or _has_ended(int(name[1]))):
                    file.unlink()


def _has_ended(process: int) -> bool:
    if os.name != "posix":  # where signal 0 would not merely ask
        return False
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return True
    return False


def make_folder(path: Path) -> Path:
    with _explained(phrase("Cannot create the folder {path}: {reason}."), path):
        path.mkdir(parents=True, exist_ok=True)
    return path


@contextlib.contextmanager
def _explained(message: Phrase, path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:  # the second for a name that no file can have
        reason = getattr(error, "strerror", None) or error
        raise FileError(say(message, path=path, reason=reason)) from error

"""Opens, decodes and writes files. No other module touches the disk for the user's data."""

import contextlib
import math
import os
import secrets
import shutil
from pathlib import Path

from mcdesk.errors import InputError

MOST_BYTES = 200_000_000


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise InputError(f"{path.name} is over the limit of {MOST_BYTES // 10**6} MB.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot open {path}: {error.strerror}.") from error


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # Left to choose among all encodings, it misreads short Western European files.
    # Left to judge a sample of the text, it takes a crosstable full of ½ for noise.
    match = from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], steps=1, chunk_size=1, threshold=math.inf
    ).best()
    if match is None:
        raise InputError("This is not text in UTF-8, UTF-16 or Windows-1252.")
    return str(match)


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards the file holds all of `data`, or is as it was.

    Not QSaveFile: on a full disk that writes short, reports success and replaces the good file.
    """
    target = path.resolve()  # a link keeps pointing at the file
    sibling = target.with_name(f".mcdesk-{secrets.token_hex(4)}.tmp")
    try:
        with sibling.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, sibling)
        sibling.replace(target)
    except OSError as error:
        with contextlib.suppress(OSError):
            sibling.unlink()
        raise InputError(f"Cannot save {path}: {error.strerror}.") from error


def make_folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot create the folder {path}: {error.strerror}.") from error
    return path

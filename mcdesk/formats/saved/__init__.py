"""mcdesk's own files."""

from pathlib import Path

from mcdesk.formats.saved.tournament import FORMAT, SUFFIX, VERSION, read, write

LESSON_SUFFIX = ".mclesson"

__all__ = ["FORMAT", "LESSON_SUFFIX", "SUFFIX", "VERSION", "is_lesson", "read", "write"]


def is_lesson(path: Path) -> bool:
    return path.suffix.lower() == LESSON_SUFFIX

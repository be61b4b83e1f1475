"""mcdesk's own files."""

from mcdesk.formats.saved.tournament import FORMAT, SUFFIX, VERSION, read, write

LESSON_SUFFIX = ".mclesson"

__all__ = ["FORMAT", "LESSON_SUFFIX", "SUFFIX", "VERSION", "read", "write"]

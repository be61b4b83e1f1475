"""mcdesk's own files."""

from mcdesk.formats.saved.tournament import FORMAT, SUFFIX, VERSION, read, write

__all__ = ["FORMAT", "SUFFIX", "VERSION", "read", "write"]

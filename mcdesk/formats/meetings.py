"""Moved."""

from mcdesk.formats.opening.archive import *  # noqa: F403

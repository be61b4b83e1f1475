"""Moved."""

from mcdesk.formats.opening.source import *  # noqa: F403

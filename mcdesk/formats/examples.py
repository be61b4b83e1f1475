"""Moved."""

from mcdesk.formats.saved.examples import *  # noqa: F403

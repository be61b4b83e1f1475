"""Moved."""

from mcdesk.formats.opening.updates import *  # noqa: F403

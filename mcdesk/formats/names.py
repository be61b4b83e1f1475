"""Moved."""

from mcdesk.formats.listing.names import *  # noqa: F403

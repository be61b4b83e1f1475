"""Moved."""

from mcdesk.formats.listing.listing import *  # noqa: F403

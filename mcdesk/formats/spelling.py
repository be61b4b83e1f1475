"""Moved."""

from mcdesk.formats.listing.spelling import *  # noqa: F403

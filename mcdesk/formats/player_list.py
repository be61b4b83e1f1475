"""Moved."""

from mcdesk.formats.tables.player_list import *  # noqa: F403

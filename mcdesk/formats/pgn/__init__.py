"""Portable Game Notation: the tags, not the moves."""

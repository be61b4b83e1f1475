"""Needles thrown on a ruled floor, and what they say about pi."""

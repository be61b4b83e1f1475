"""Replays finished events, and scores what the model would have said."""

"""Lichess's broadcasts, and the rules that it sets for programs."""

"""Runs any experiment in seeded batches, and says how far to trust the counts."""

"""A forecast written out for people and for scripts."""

"""Ratings and title norms, by FIDE's regulations and tables."""

"""Keeps the open tournament up to date with a file, an address or a broadcast."""

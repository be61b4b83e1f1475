"""Opens a file of any kind, as one event or as an archive."""

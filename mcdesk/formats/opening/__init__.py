"""Opens a file of any kind: as one event, as an archive, or as news for an open tournament."""

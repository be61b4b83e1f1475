"""Takes a newer version of an event into the open tournament, and keeps the user's own work."""

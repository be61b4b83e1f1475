"""The open tournament, how it is being looked at, and its forecast."""

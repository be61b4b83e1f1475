"""The ways to shuffle, one to a module, each with what is known about it exactly."""

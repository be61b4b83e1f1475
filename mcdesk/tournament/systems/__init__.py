"""The kinds of event. Each answers for itself, so nothing outside asks which one it is."""

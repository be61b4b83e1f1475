"""The JSON and CSV of the commands. Scripts rely on these keys: add, but never rename."""

"""FIDE's tournament report file, and the Krause format that it grew from."""

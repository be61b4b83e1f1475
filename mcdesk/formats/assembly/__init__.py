"""From what a file lists to a tournament, with every assumption noted."""

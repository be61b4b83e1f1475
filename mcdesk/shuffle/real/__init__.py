"""A deck that was shuffled by hand: reading its order, and judging it."""

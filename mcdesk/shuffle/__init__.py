"""Ways to shuffle a deck, and how fast they mix it."""

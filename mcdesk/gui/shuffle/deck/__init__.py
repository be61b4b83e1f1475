"""One deck on a card table: how it looks, how it moves, and the controls that play it."""

"""From ratings and results to the odds of each game."""

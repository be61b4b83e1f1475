"""What else is played for: places that matter, prizes, rating and norms."""

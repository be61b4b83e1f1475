"""Changes to a tournament. Each returns a new one."""

"""Players, games, rules and forecasts."""

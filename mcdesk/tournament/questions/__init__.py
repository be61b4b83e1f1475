"""What a commentator asks next, answered from a forecast."""

"""What a report says of a single player."""

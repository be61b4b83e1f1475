"""What the three lesson tabs share."""

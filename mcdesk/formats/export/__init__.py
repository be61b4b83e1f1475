"""A tournament in the formats of other programs."""

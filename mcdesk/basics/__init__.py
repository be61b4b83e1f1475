"""The die, the coin and the prime test."""

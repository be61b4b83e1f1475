"""The Buffon tab."""

"""The Shuffling tab."""

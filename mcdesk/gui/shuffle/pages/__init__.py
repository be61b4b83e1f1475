"""The pages of the Shuffling tab, and their charts."""

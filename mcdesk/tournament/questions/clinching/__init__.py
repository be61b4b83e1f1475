"""What is enough for first place, proven and put in words. Nothing here is read from a sample."""

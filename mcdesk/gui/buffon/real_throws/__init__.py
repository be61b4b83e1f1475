"""The needles that a class throws by hand."""

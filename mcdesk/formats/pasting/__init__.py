"""Text that is pasted into what is open: results, pairings, or a class's throws."""

"""Results and pairings that are pasted into a tournament that is open."""

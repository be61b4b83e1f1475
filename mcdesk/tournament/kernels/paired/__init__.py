"""The kernel that pairs a Swiss inside each trial. Only the systems import it."""

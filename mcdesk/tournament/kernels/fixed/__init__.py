"""The kernel for an event whose pairings are all known. Only the systems import it."""

"""The kernel for knockouts and matches. Only the systems import it."""

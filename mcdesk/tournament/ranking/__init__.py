"""Who finishes where. The same code ranks the real table and every trial."""

"""One article, set for the terminal, the web, paper or a forum."""

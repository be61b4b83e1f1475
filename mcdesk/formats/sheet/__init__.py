"""The sheet for a club's notice board: what it says, and its printed pages."""

"""What every reader makes of a file, and the spellings that they all understand."""

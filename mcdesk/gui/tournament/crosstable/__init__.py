"""The table in which results are typed and chances are read."""

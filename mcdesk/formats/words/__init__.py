"""The words and spellings that files use, as data. Patterns are for text in lower case."""

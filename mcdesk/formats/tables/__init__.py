"""Tables of games, crosstables and player lists, as text or in a workbook."""

"""What leaves the tab: cards, the sheet, the report, and the games in other programs' formats."""

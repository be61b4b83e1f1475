"""What leaves the tab: reports, and the games in other programs' formats."""

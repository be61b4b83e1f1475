"""Opening, saving, recovering and updating tournaments."""

"""Opening, saving and recovering the user's tournaments."""

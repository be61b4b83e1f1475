"""Other programs' files: opening them, updating from them and saving as them."""

"""Why a hundred times the throws buy only one more decimal."""

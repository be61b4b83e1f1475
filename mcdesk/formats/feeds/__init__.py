"""What a tournament can be kept up to date from: a file, an address or a Lichess broadcast."""

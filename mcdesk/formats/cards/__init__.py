"""Pictures of a fixed size, for a stream, a post or an article."""

"""A picture as plain shapes, and its writers. Cards, printed pages and charts are all such."""

"""King Toad as numbers, for learning."""

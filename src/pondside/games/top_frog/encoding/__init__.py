"""Top Frog as numbers, for learning."""

"""A running game: turns, races, pace, hints and take-backs."""

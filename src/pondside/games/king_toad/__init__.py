"""King Toad: play 1, 2, 3, 4 in turn, and race when the King calls."""

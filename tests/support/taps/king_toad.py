WANTED = ['[aria-label^="Call "]', ".hand .playable", ".piles .playable"]
"""What to tap, the most wanted first."""

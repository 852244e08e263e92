WANTED = ['[aria-label="Call 1"]', ".hand .playable", ".piles .playable"]
"""What to tap, the most wanted first."""

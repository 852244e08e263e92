WANTED = ['[aria-label="Call 1"]', ".hand .playable[aria-describedby]", ".piles .playable"]
"""What to tap, the most wanted first. A race lights every number, but describes only the called one as playable."""

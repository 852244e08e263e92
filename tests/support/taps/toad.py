WANTED = [".prompt .main", ".board .playable", '.prompt button:text-is("Keep all")']
"""What to tap, the most wanted first."""

"""Top Frog's cards as data: their vocabulary, their generated text, and the set that ships."""

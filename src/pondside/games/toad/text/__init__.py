"""Toad as text: sentences, and a picture for the terminal."""

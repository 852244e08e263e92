"""Toad: collect exactly ten red and ten black spots."""

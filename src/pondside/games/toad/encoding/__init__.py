"""Toad as numbers, for learning."""

"""Turns the rows of a card set into cards."""

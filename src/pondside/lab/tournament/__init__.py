"""Rates any number of bots against each other."""

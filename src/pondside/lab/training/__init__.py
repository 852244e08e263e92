"""Teaches the master a game by self-play. The games need no PyTorch, and the learning does."""

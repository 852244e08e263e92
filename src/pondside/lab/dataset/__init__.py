"""Games as data to train on, in Minari's format."""

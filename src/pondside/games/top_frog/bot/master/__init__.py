"""What `master` knows of Top Frog: its features, and its search."""

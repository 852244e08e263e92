"""What the lab needs to know of Top Frog and its cards."""

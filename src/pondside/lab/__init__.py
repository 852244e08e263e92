"""Games in bulk, and what can be concluded from them."""

"""How the bots play Top Frog, and the reasons that hints give."""

"""How the bots play King Toad, and the reasons that hints give."""

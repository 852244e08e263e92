"""How the bots play Toad, and the reasons that hints give."""

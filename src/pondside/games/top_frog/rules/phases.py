"""The phases of a game."""

from enum import Enum


class Phase(Enum):
    # Chance acts in these.
    PAWNS = "pawns"
    POND = "pond"
    HATS = "hats"
    RIVER = "river"
    PADS = "pads"
    REFILL = "refill"
    # The seats act in these.
    KEEP_PAD = "keep_pad"
    SELECT = "select"
    REGAIN = "regain"
    DECIDE = "decide"
    OVER = "over"

"""Where a game stands."""

from enum import Enum


class Phase(Enum):
    """What is being waited for."""

    # Chance acts in these.
    PAWNS = "pawns"
    POND = "pond"
    HATS = "hats"
    RIVER = "river"
    PADS = "pads"
    REFILL = "refill"
    PEEK = "peek"
    # The seats act in these.
    KEEP_PAD = "keep_pad"
    SELECT = "select"
    REGAIN = "regain"
    DECIDE = "decide"
    ASK = "ask"
    OVER = "over"


class Stage(Enum):
    """The part of the round that is under way. The next begins when no task is pending."""

    SELECTION = "selection"
    LEAPS = "leaps"
    RESTS = "rests"
    OTHER_ACTIONS = "other_actions"
    SQUANDERS = "squanders"
    CATCHES = "catches"
    CLEAN_UP = "clean_up"

"""What a player of Toad cares about. A hand that is sure to be a toad next turn is worth about 1."""

from typing import Final


class Weights:
    """The numbers are from self-play. They are fixed, since seeded games and the master's features rest on them."""

    def __init__(self) -> None:
        self.toad_now = 1.865
        self.maximus = 0.458
        """How much more a toad is worth if it takes a life back."""
        self.row_stays = 0.844
        """The chance that a card in the shared row survives one other player's turn."""
        self.turned_up = 0.278
        """How far the card that replaces an open one counts as a second draw."""
        self.spot_short = 0.016
        """The cost of each spot below ten."""
        self.spot_over = 0.004
        self.card_held = 0.027
        """For each card in the hand, since each is one more to swap."""
        self.colour_done = 0.412
        """For exactly ten spots of one colour."""
        self.pair_open = 0.371
        """For two open cards that together would then complete the other colour."""
        self.colour_near = 0.069
        """With neither colour done, for each one's chance of being done next turn."""
        self.both_near = 0.588
        """For the product of those chances."""
        self.draw_gain = 1.076
        """A draw is worth this many times the hand as it stands, plus `drawing`."""
        self.drawing = 0.219


TUNED: Final = Weights()

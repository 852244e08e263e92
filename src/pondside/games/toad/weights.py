"""What a player of Toad cares about. A hand that is sure to be a toad next turn is worth 1."""

from typing import Final


class Weights:
    def __init__(
        self,
        toad_now: float = 1.5,
        row_stays: float = 0.7,
        spot_off: float = 0.004,
        maximus: float = 0.0,
        turned_up: float = 0.0,
        colour_done: float = 0.0,
        colour_near: float = 0.0,
        both_near: float = 0.0,
        draw_gain: float = 0.0,
        drawing: float = 0.0,
    ) -> None:
        self.toad_now = toad_now
        self.row_stays = row_stays
        """The chance that a card in the shared row survives one other player's turn."""
        self.spot_off = spot_off
        """The cost of each spot between the hand and a toad."""
        self.maximus = maximus
        """How much more a toad is worth if it takes a life back."""
        self.turned_up = turned_up
        """How far the card that replaces an open one counts as a second draw."""
        self.colour_done = colour_done
        """For exactly ten spots of one colour."""
        self.colour_near = colour_near
        """With neither colour done, for each one's chance of being done next turn."""
        self.both_near = both_near
        """For the product of those chances."""
        self.draw_gain = draw_gain
        self.drawing = drawing
        """A quick guess at a draw is `draw_gain` times the hand's worth, plus this. With no gain, each card is tried."""


PLAIN: Final = Weights()
"""`normal`: the chance of a toad next turn, and little else."""
SHARP: Final = Weights(maximus=0.8, turned_up=0.7, colour_done=0.1, colour_near=0.05, both_near=0.2, draw_gain=2.0, drawing=0.15)
"""`expert`'s instinct and everyone's moves in its playouts, from scripts/tune_toad.py."""

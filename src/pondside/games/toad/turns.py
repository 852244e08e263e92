"""What everyone saw of a seat's latest turn, from which a careful player guesses at its hand."""

from pondside.core.bits import BitSet
from pondside.core.native import i64, mypyc_attr


@mypyc_attr(serializable=True)
class Turn:
    """Never changes once made, so clones share it."""

    def __init__(self, offered: BitSet, take: i64, threw: i64) -> None:
        self.offered = offered
        """The face-up cards that it could take."""
        self.take = take
        """Its action in the take step."""
        self.threw = threw
        """The card that it discarded, or NO_CARD."""

"""King Toad's cards and actions."""

from typing import Final

from pondside.core.notation import lots

# A card is its place in FACES, so the number 1 is card 0.
FACES: Final[tuple[str, ...]] = ("1", "2", "3", "4", "K")
NUMBERS: Final = 4
KING: Final = 4
KINDS: Final = 5
NO_CARD: Final = -1
COPIES: Final = 12
HAND_SIZE: Final = 6

# Sets of kinds, as in `core.bits`.
ANY_NUMBER: Final = 0b01111
ANY_CARD: Final = 0b11111

# A seat's actions. PLAY and CALL are each followed by one action a number.
PLAY: Final = 0
CALL: Final = 4
DRAW: Final = 8
KEEP: Final = 9
SLAP: Final = 10
PASS: Final = 11
SEAT_ACTIONS: Final = (
    *[f"{verb} {face}" for verb in ("play", "king") for face in FACES[:NUMBERS]],
    *("draw", "keep", "slap", "pass"),
)

# Chance's outcomes: the cards, then the seats.
LOT: Final = KINDS


def chance_outcomes(players: int) -> list[str]:
    return [f"card {face}" for face in FACES] + lots(players)


def faces(counts: list[int]) -> list[str]:
    """A pile's cards one by one, in order."""
    return [FACES[card] for card, count in enumerate(counts) for _ in range(count)]

"""The phases of a game. Chance acts in the first six."""

from typing import Final

PAWNS: Final = 0
POND: Final = 1
HATS: Final = 2
RIVER: Final = 3
PADS: Final = 4
REFILL: Final = 5
KEEP_PAD: Final = 6
SELECT: Final = 7
REGAIN: Final = 8
DECIDE: Final = 9
OVER: Final = 10

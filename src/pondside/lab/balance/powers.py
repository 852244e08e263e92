"""How often each power fires in the ordinary games, and what it earns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from pondside.core.analysis import FIRED, HAD, Power, PowerUse
from pondside.lab.intervals import wilson

SELDOM: Final = 0.1
"""Below this many firings for each time that it comes into play, a power is idle."""


@dataclass
class PowerFigures:
    kind: str
    name: str
    text: str
    given_by: list[str]
    in_play: int
    """How often a copy came into play."""
    fired: float | None
    """How often it then fired, on average. None if it never came into play, or holds all the time."""
    earned: dict[str, float]
    """What it then brought in all, on average."""
    idle: bool


def power_figures(powers: Sequence[Power], use: PowerUse) -> list[PowerFigures]:
    return [_figures(power, use) for power in powers]


def _figures(power: Power, use: PowerUse) -> PowerFigures:
    own = {what: amount for (kind, name, what), amount in use.items() if (kind, name) == (power.kind, power.name)}
    had, fired = own.pop(HAD, 0), own.pop(FIRED, 0)
    counts = power.fires and had > 0
    return PowerFigures(
        power.kind,
        power.name,
        power.text,
        given_by=list(power.given_by),
        in_play=had,
        fired=fired / had if counts else None,
        earned={what: amount / had for what, amount in sorted(own.items()) if amount and had},
        idle=counts and wilson(min(fired, had), had)[1] < SELDOM,
    )

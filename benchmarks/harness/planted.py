"""Cards whose worth is known, to try the lab on."""

from pondside.core.game import Rows

GIANT = {
    "type": "frog",
    "name": "Giant",
    "colour": "pink",
    "weight": "5",
    "points": "9",
    "power": "placed",
    "effect": "nothing",
}
DUNCE = {"type": "hat", "name": "Dunce", "effect": "nothing"}
TWIN = {"type": "frog", "colour": "blue", "weight": "5", "points": "2", "power": "placed", "effect": "nothing"}


def planted(rows: Rows, copies: int = 1) -> Rows:
    """The set with an overpowered frog, a useless hat and two frogs that differ only in name."""
    frogs = [GIANT, TWIN | {"name": "Castor"}, TWIN | {"name": "Pollux"}]
    return [*rows, *(frog | {"copies": str(copies)} for frog in frogs), DUNCE]

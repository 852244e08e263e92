"""Rows of type `colour`, which add a colour to the set or give one of ours another hue."""

import re
from typing import Final

from pondside.core.errors import shown
from pondside.core.notation import normalised
from pondside.games.top_frog.cards.faults import Mistake, guess
from pondside.games.top_frog.cards.parse.grammar import GRAMMAR
from pondside.games.top_frog.cards.parse.phrases import Names
from pondside.games.top_frog.cards.parse.row import Row
from pondside.games.top_frog.cards.traits import COLOURS, MAX_OWN_COLOURS, WILD

MAX_COLOUR_NAME: Final = 12


def _hue(text: str) -> str:
    found = re.fullmatch("#([0-9a-f]{3})|#?([0-9a-f]{6})", text.lower())
    if found is None:
        raise Mistake(f"{shown(text)} isn't a hue", "write its red, green and blue as on the web, as in #2aa198")
    return "#" + (found[2] or "".join(digit * 2 for digit in found[1]))


def read_hues(rows: list[Row]) -> dict[str, str]:
    """By each colour's name, its hue as "#rrggbb"."""
    hues: dict[str, str] = {}
    for row in rows:
        name, hue = normalised(row.name), row.read("colour", _hue, "")
        row.must_be_empty("effect", "a row of type colour has no effect")
        taken = [known + s for known in (*hues, WILD) for s in ("", "s")] + [known + "s" for known in COLOURS]
        if len(name) > MAX_COLOUR_NAME or not all(word.isalpha() for word in name.split()):
            row.fault("name", f"{shown(row.name)} can't name a colour", f"write up to {MAX_COLOUR_NAME} letters")
        elif name in taken or name + "s" in hues or any(map(GRAMMAR.knows, [*name.split(), name + "s"])):
            if name:
                row.fault("name", f"{shown(row.name)} already means something on a card", "rename the colour")
        elif len(hues) == MAX_OWN_COLOURS:
            row.fault("type", f"a set has at most {MAX_OWN_COLOURS} rows of type colour", "leave some out")
        else:
            hues[name] = hue
    return hues


def colour_of(text: str, names: Names) -> str:
    """A frog's colour cell."""
    colour = WILD if normalised(text) == "any" else normalised(text)
    if colour not in names.colours:
        choices = f"choose from {', '.join(names.colours)}, or add a row of type colour for it"
        raise Mistake(f"unknown colour {shown(text)}", guess(text, names.colours) or choices)
    return colour

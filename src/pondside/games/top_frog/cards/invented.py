"""Invents playable card sets, so that `master` learns what cards do, and not our cards by heart.

>>> from pondside.games.top_frog.cards.parse.rows import from_rows
>>> len(from_rows(invented(Random(1), players=4)).hats)
10
"""

from random import Random
from typing import Final

from pondside.core.game import Rows
from pondside.games.top_frog.cards.traits import COLOURS

PLACES: Final = ("here", "here", "beside", "beside", "diagonally", "in row", "in column", "in corners")
MOMENTS: Final = (
    *("leap", "whirlpool", "crowded leap", "rest", "lone rest", "crowded rest"),
    *("squander", "spend", "catch", "catch {frogs}", "catch coupon", "rival catch {frogs}", "hat"),
)

# Each effect is given with a rough price in points, which a frog that has it loses from its own.
SMALL_EFFECTS: Final = {
    "gain 1 gnat": 1,
    "collect gnats {place}": 0,
    "steal 1 gnat": 0,
    "drop 1 gnat {place}": 0,
    "take back leaps": 0,
    "take back catches": 1,
    "take back a card": 0,
    "look at the top 2 cards": 0,
    "steal 1 gnat from a rival": 1,
    "push a rival on your space": 0,
}
LARGE_EFFECTS: Final = {
    "gain 2 gnats": 2,
    "gain 1 gnat per {measure} up to 4": 2,
    "take back all": 0,
    "lose 2 gnats": -2,
    "hop beside": 0,
    "hop in row": 0,
    "take a frog from the river": 2,
    "take one of the top 2 cards": 2,
    "you may swap a frog with a rival": 1,
    "you may move a frog between stacks": 0,
    "choose one: gain 1 gnat or take back all": 1,
    "you may pay 2 gnats to take a frog from a rival": 2,
}
LASTING: Final = ("wrap at every edge", "win squanders", "hold two frogs")
OF_WEIGHT: Final = {
    "counts as {weight} or {other_weight}": 0,
    "counts as 2 frogs": 1,
    "slides under": 0,
    "carries up to {heavy}": 1,
    "carries nothing": -2,
    "carries only {frogs}": -1,
    "sits on {colour}": 1,
}
ON_ARRIVAL: Final = ("drop 2 gnats here", "drop 1 gnat {place}", "gather gnats beside; drop 1 gnat here")
PURPLE: Final = (
    ("action", "catch", "{small}"),
    ("action", "catch", "{small}"),
    ("action", "catch", "catch {far}"),
    ("action", "leap", "wrap at every edge"),
    ("action", "leap", "leap diagonally"),
    ("action", "leap", "{small}"),
    ("action", "leap", "catch here"),
    ("action", "rest", "{small}"),
    ("action", "other", "{large}"),
    ("bonus", "leap", "go 2 spaces"),
    ("bonus", "rest", "{small}"),
    ("bonus", "catch", "{small}"),
    ("bonus", "catch", "win squanders"),
    ("bonus", "any", "take back a card"),
)
MEASURES: Final = ("frog", "colour", "colour change", "commonest colour", "{colour}", "{frogs}")
HATS: Final = (
    "2 per {colour}; 1 per {other_colour}",
    "3 per {colour}; lose 1 per {other_colour}",
    "1 per frog; 3 if {goal}",
    "2 points; 1 per {measure}",
    "2 per {measure} up to 8",
    "1/3/6/9 for {colour}",
    "2 points; 4 if {goal}",
    "7 if {goal}",
    "double {colour}; 1 point",
)
GOALS: Final = (
    "at least 4 frogs",
    "at least 2 {colour}",
    "at least 3 {frogs}",
    "at least 3 colours",
    "at least 2 steps",
    "a {colour} and a {other_colour}",
    "at least 3 frogs and no {colour}",
    "at least 8 points",
)
LOOKING_AROUND: Final = ("1 per {colour} in all your stacks", "3 if the tallest stack", "1 per 2 gnats up to 4")
"""These make a set slower to judge, so only some sets have them."""


class _Designer:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.colours = rng.sample(COLOURS, rng.randint(3, 5))
        self.heaviest = rng.choice((7, 9, 9, 12))
        self.richness = rng.choice((2, 2, 3, 4))
        self.looks_around = rng.random() < 0.08
        self.purple = [f"Purple {letter}" for letter in "ABCDEF"[: rng.randint(2, 6)]]

    def filled(self, form: str, weight: int = 1) -> str:
        """A form, with something for each of its blanks."""
        rng, choice = self.rng, self.rng.choice
        while "{" in form:
            colour, other_colour = rng.sample(self.colours, 2)
            low = rng.randint(1, self.heaviest - 3)
            form = form.format(
                colour=colour,
                other_colour=other_colour,
                frogs=choice((f"{colour} or {other_colour}", f"frogs of weight {low}-{low + 3}")),
                place=choice(PLACES),
                far=choice(("beside", "diagonally", "in row")),
                small=choice(list(SMALL_EFFECTS)),
                large=choice(list(LARGE_EFFECTS)),
                measure=choice(MEASURES),
                goal=choice(GOALS),
                weight=weight,
                other_weight=weight + rng.randint(2, 4),
                heavy=max(weight + 1, self.heaviest - 2),
            )
        return form

    def power(self) -> tuple[str, str, str, int]:
        """A kind of power, its moment, its effect and its price."""
        choice, roll = self.rng.choice, self.rng.random()
        if roll < 0.2:
            return "placed", "", f"get {choice(self.purple)}", 1
        if roll < 0.35:
            return "placed", "", *choice([*SMALL_EFFECTS.items(), *LARGE_EFFECTS.items()])
        if roll < 0.43:
            return "covered", choice(("", "{frogs}", "hat")), *choice(list(SMALL_EFFECTS.items()))
        if roll < 0.57:
            return "visible", choice(MOMENTS), *choice(list(SMALL_EFFECTS.items()))
        if roll < 0.62:
            return "visible", "", choice(LASTING), 0
        if roll < 0.75:
            return "weight", "", *choice(list(OF_WEIGHT.items()))
        if roll < 0.86:
            return "arrival", "", choice(ON_ARRIVAL), 0
        if roll < 0.92:
            return "end", "", choice(LOOKING_AROUND if self.looks_around else ("1 per {colour}", "3 if {goal}")), 2
        return "", "", "", -1

    def frog(self, kind: str, number: int) -> dict[str, str]:
        rng, (power, when, effect, price) = self.rng, self.power()
        weight = rng.randint(1, self.heaviest)
        points = self.richness + (weight <= 3) - price + rng.choice((-1, 0, 0, 1))
        return {
            "type": kind,
            "name": f"Frog {number}",
            "copies": str(rng.randint(1, 3)),
            "colour": "wild" if rng.random() < 0.03 else rng.choice(self.colours),
            "weight": str(weight),
            "points": str(points),
            "power": power,
            "when": self.filled(when),
            "effect": self.filled(effect, weight),
        }

    def pond(self, players: int) -> dict[str, str]:
        rng = self.rng
        rows, columns = rng.choice(
            ((2, 3), (2, 4), (1, 5), (3, 3)) if players == 2 else ((3, 3), (3, 4), (2, 5), (4, 4))
        )
        parts = [
            f"{rows} rows of {columns}",
            rng.choice(("no whirlpools", "whirlpools in row 1", f"whirlpools in row {rows}")),
            f"start on B1 and {'ABCDE'[columns - 2]}{rows} by lot",
            f"{players + rng.randint(1, 3)} hats",
        ]
        return {"type": "pond", "name": "Pond", "when": f"{players} players", "effect": "; ".join(parts)}


def invented(rng: Random, players: int) -> Rows:
    """A set that so many can play, with about as many cards as ours."""
    designer, choice = _Designer(rng), rng.choice
    kinds = rng.randint(20, 26)
    rows = [designer.frog("frog" if number < kinds else "plus frog", number) for number in range(kinds + 8)]
    hats = (*HATS, *LOOKING_AROUND) if designer.looks_around else HATS
    rows += [{"type": "hat", "name": f"Hat {n}", "effect": designer.filled(choice(hats))} for n in range(10)]
    for number in range(12):
        goal = {"points": str(rng.randint(4, 7)), "effect": designer.filled("{goal}")}
        scoring = goal if rng.random() < 0.7 else {"effect": designer.filled("1 per {measure}")}
        rows.append({"type": "lily pad", "name": f"Pad {number}", **scoring})
    for name, (kind, when, effect) in zip(designer.purple, rng.sample(PURPLE, len(designer.purple)), strict=True):
        rows.append({"type": kind, "name": name, "copies": "2", "when": when, "effect": designer.filled(effect)})
    return [*rows, designer.pond(players)] if rng.random() < 0.4 else rows

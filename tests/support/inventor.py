"""Invents card sets from the whole vocabulary, and damages text and bytes. Seeded, so a failure comes again."""

import os
import random

from pondside.games.top_frog.cards.effects import GET
from pondside.games.top_frog.cards.measures import ON
from pondside.games.top_frog.cards.parse import effects
from pondside.games.top_frog.cards.parse.measures import MEASURES
from pondside.games.top_frog.cards.parse.scoring import CONDITIONS, TERMS
from pondside.games.top_frog.cards.traits import COLOURS, POWERS
from pondside.games.top_frog.text.card_text import MOMENTS

TIMES = int(os.environ.get("PONDSIDE_FUZZ", "1"))
"""Multiplies the length of every fuzz test."""
FROGS = ["Mud", "Toad on Toast", "What If", "Æsir <b>", "=A1", "Straße", "Up to 3", "007"]
PURPLE = ["Dash", "If Only", "Doze 2", "Color", "'-ish", "Zoom", "Mr."]
PARTS = [form for form in effects.ALLOWED["any other purple card"] if "EFFECT" not in form]
SCRAPS = [*"0123456789;,-+/'\"= \t\n\r\0٣²é()[]{}\\*.", " and ", " or ", " if ", " on ", " per ", "named ", "9" * 30]


class Inventor:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.pick, self.number = self.rng.choice, self.rng.randint

    def frogs(self):
        colours = " or ".join(self.rng.sample(COLOURS, self.number(1, 3)))
        weights = self.pick(["of weight 2-6", "weight 5 or more", "weight 3", "of odd weight", ""])
        more = self.pick(["worth 2 or less", f"with a {self.pick(POWERS)} power", "", ""])
        return self.pick(["frog", colours, f"not {colours}", f"{colours} frogs {weights} {more}", "named FROG"])

    def fill(self, form):
        """A form as the manual writes it, with something for each word in capitals."""
        fillers = {
            "N/N/N": lambda: "1/4/9",
            "N": lambda: str(self.number(2, 4 if "top N" in form else 9) if self.rng.random() < 0.2 else 2),
            "FROGS": self.frogs,
            "FROG": lambda: self.pick(FROGS),
            "COLOURS": lambda: " and ".join(self.rng.sample(COLOURS, 2)),
            "MEASURE": lambda: self.pick([*MEASURES.forms, "FROGS", "FROGS", ON.replace("FROGS", "red", 1)]),
            "CONDITION": lambda: self.pick(CONDITIONS.forms),
            "PLACE": lambda: self.pick(effects.PLACES.forms),
            "CARDS": lambda: self.pick(effects.TAKEN_BACK.forms),
            "CARD": lambda: self.pick(PURPLE),
            "RIVAL": lambda: self.pick(["a rival", "a rival on your space"]),
            "EFFECT": lambda: self.pick(PARTS),
        }
        return " ".join(self.fill(fillers[word]()) if word in fillers else word for word in form.split())

    def clauses(self, forms, endings=("",)):
        while True:
            text = "; ".join(self.fill(self.pick(forms) + self.pick(endings)) for _ in range(self.number(1, 2)))
            if len(text) <= 190:
                return text

    def frog(self, name, colour, weight):
        power, when = self.pick(POWERS), ""
        if power == "weight":
            forms = [form.replace("as N", f"as {weight}") for form in effects.ALLOWED["a weight power"]]
            effect = self.clauses(forms)
        elif power == "arrival":
            effect = self.clauses(effects.ALLOWED["an arrival power"])
        elif power == "visible" and self.rng.random() < 0.1:
            effect = self.pick([*effects.ALLOWED[effects.ALWAYS], "nothing"])
        else:
            when = self.fill(self.pick([*MOMENTS, "catch FROGS"] if power == "visible" else ["", "", "FROGS"]))
            when = "hat" if power == "covered" and self.rng.random() < 0.2 else when
            effect = self.clauses([*effects.ALLOWED[effects.AT_A_MOMENT], GET], ["", "", " if CONDITION"])
            effect = self.pick(["", "", "you may "]) * (not effect.startswith("you")) + effect
            effect = effect.replace("a rival on your space", "that rival") if when == "rival catch" else effect
        numbers = {"weight": str(weight), "points": str(self.number(0, 6)), "copies": str(self.number(1, 2))}
        kind = self.pick(["frog"] * 5 + ["plus frog"])
        return {"type": kind, "name": name, "colour": colour, "power": power, "when": when, "effect": effect, **numbers}

    def pond(self, players):
        rows, columns = self.pick([(1, 4), (5, 1), (2, 2), (3, 3), (2, 5), (4, 5), (5, 4)])
        start = f"{'ABCDE'[self.number(0, columns - 1)]}{self.number(1, rows)}"
        choices = [
            self.pick(["no whirlpools", f"whirlpools in row {rows}", "whirlpools in column A"]),
            f"start on {start} and A1{self.pick(['', ' by lot'])}",
            f"river of {self.number(1, 6)}",
            f"{self.pick([1, 2, 12])} hats",
            self.pick(["plus frogs", "no plus frogs"]),
        ]
        effect = "; ".join([f"{rows} rows of {columns}", *self.rng.sample(choices, self.number(0, 5))])
        return {"type": "pond", "name": "Pond", "when": f"{players} players", "effect": effect}

    def rows(self):
        names = FROGS * self.number(1, 3)
        weights = self.rng.sample(range(1, 10), 3)
        rows = [self.frog(name, self.pick(COLOURS), weights[n // len(FROGS)]) for n, name in enumerate(names)]
        terms = [*TERMS.forms, "lose N per MEASURE up to N", "N per N MEASURE if CONDITION"]
        for number in range(4):
            copies = {"copies": str(self.number(1, 6))}
            rows.append({"type": "hat", "name": f"Hat {number}", "effect": self.clauses(terms), **copies})
            goal = self.clauses(["CONDITION", "CONDITION and CONDITION"])
            rows.append({"type": "lily pad", "name": f"Pad {number}", "points": "5", "effect": goal, **copies})
        for number, name in enumerate(PURPLE):
            when = self.pick(["leap", "rest", "catch", "any" if number < 3 else "other"])
            leap = "a bonus for a leap" if number < 3 else "a purple leap"
            setting = {"leap": leap, "catch": "a purple card for a catch"}.get(when, "any other purple card")
            effect = self.clauses(effects.ALLOWED[setting])
            rows.append({"type": "bonus" if number < 3 else "action", "name": name, "when": when, "effect": effect})
        return rows + [self.pond(players) for players in range(2, 7) if self.rng.random() < 0.7]

    def damaged(self, data):
        """Text or bytes, with a few stretches cut, repeated or replaced."""
        for _ in range(self.number(1, 3)):
            start = self.number(0, len(data))
            end = start + self.pick([0, 1, 1, 3, 12])
            scrap = self.pick(SCRAPS)
            if isinstance(data, bytes):
                scrap = self.pick([scrap.encode(), self.rng.randbytes(end - start)])
            data = data[:start] + self.pick([scrap, scrap, data[:0], data[start:end] * 2]) + data[end:]
        return data

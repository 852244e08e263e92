"""Invents card sets from the whole vocabulary, and damages text and bytes. Seeded, so a failure comes again."""

import os
import random

from pondside.games.top_frog.cards import conditions, measures
from pondside.games.top_frog.cards.effects import DROP, GAIN, GET, LOSE, STEAL, STEAL_AROUND, STEAL_FROM
from pondside.games.top_frog.cards.parse import effects
from pondside.games.top_frog.cards.parse.grammar import GRAMMAR
from pondside.games.top_frog.cards.traits import COLOURS as OUR_COLOURS
from pondside.games.top_frog.cards.traits import POWERS
from pondside.games.top_frog.text.card_text import MOMENTS

TIMES = int(os.environ.get("PONDSIDE_FUZZ", "1"))
"""Multiplies the length of every fuzz test."""
FROGS = ["Mud", "Toad on Toast", "What If", "Æsir <b>", "=A1", "Straße", "Up to 3", "007"]
PURPLE = ["Dash", "If Only", "Doze 2", "Color", "'-ish", "Zoom", "Mr."]
HUES = {"teal": "#2aa198", "sky blue": "#8cf", "red": "#c00000"}
COLOURS = [*OUR_COLOURS, "teal", "sky blue"]
EFFECTS, PLACES, TAKEN_BACK, MEASURES, TERMS = map(GRAMMAR.forms, ("EFFECT", "PLACE", "CARDS", "COUNTED", "TERM"))
CONDITIONS = (*GRAMMAR.forms("CONDITION"), conditions.EITHER)
OF_GNATS = (GAIN, LOSE, STEAL, STEAL_AROUND, STEAL_FROM, DROP)
PARTS = [form for form in effects.ALLOWED["any other purple card"] if "EFFECT" not in form]
SCRAPS = [*"0123456789;,-+/'\"= \t\n\r\0٣²é()[]{}\\*.", " and ", " or ", " if ", " on ", " per ", "named ", "9" * 30]


class Inventor:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.pick, self.number = self.rng.choice, self.rng.randint
        self.wheres = []
        """Where the card that is being invented can count, besides where it does by default."""
        self.looks_around = self.rng.random() < 0.75

    def frogs(self):
        colours = " or ".join(self.rng.sample([*COLOURS, "wild"], self.number(1, 3)))
        weights = self.pick(["of weight 2-6", "weight 5 or more", "weight 3", "weight 12 or less", "of odd weight", ""])
        more = self.pick(
            ["worth 2 or less", f"with a {self.pick(POWERS)} power", "worth -3 to 1", "with no power", "", "", ""]
        )
        return self.pick(["frog", colours, f"not {colours}", f"{colours} frogs {weights} {more}", "named FROG"])

    def measure(self, wheres):
        forms = [form for form in MEASURES if self.looks_around or form not in measures.OF_A_PLAYER]
        form = self.pick([*forms, *["FROGS"] * 4])
        placed = wheres and form not in measures.OF_A_PLAYER and self.rng.random() < 0.3
        return f"{form} {self.pick(wheres)}" if placed else form

    def condition(self):
        form = self.pick([form for form in CONDITIONS[:-1] if self.looks_around or not form.startswith("the ")])
        return form.replace("MEASURE", "COMPARED") if form.startswith("the ") else form

    def can_count(self, *wheres):
        around = (measures.ALL, measures.OTHERS, measures.RIVALS)
        self.wheres = [where for where in wheres if self.looks_around or where not in around]

    def effects(self, setting):
        """The forms for a card, of which a player's may have a rate or conditions."""
        forms, by_a_player = effects.ALLOWED[setting], effects.ALLOWED[effects.AT_A_MOMENT]
        if setting != effects.AT_A_MOMENT and not self.looks_around:
            return forms
        rates = [
            f"{form} {self.pick(['per MEASURE up to N', 'per N MEASURE up to N', 'per FROGS'])}" for form in OF_GNATS
        ]
        return [
            form + self.pick(["", "", "", " if CONDITIONS"]) * (form in (*by_a_player, *rates))
            for form in [*forms, GET, *rates[::2], self.pick(rates)]
        ]

    def terms(self, *more):
        terms = [form.replace("CONDITION", "CONDITIONS") for form in TERMS if form != "double this card"]
        terms += ["lose N per MEASURE up to N", "N per N MEASURE if CONDITIONS", "triple FROGS up to N"]
        return self.clauses([*terms, "N per MEASURE ; double this card if CONDITIONS", *more])

    def fill(self, form):
        """A form as the manual writes it, with something for each word in capitals."""
        fillers = {
            "N/N/N": lambda: "1/4/9",
            "N": lambda: str(self.number(2, 4 if "top N" in form else 9) if self.rng.random() < 0.2 else 2),
            "FROGS": self.frogs,
            "FROG": lambda: self.pick(FROGS),
            "COLOURS": lambda: " and ".join(self.rng.sample(COLOURS, 2)),
            "MEASURE": lambda: self.measure(self.wheres),
            "COMPARED": lambda: self.measure([measures.ALL]),
            "CONDITION": self.condition,
            "CONDITIONS": lambda: self.pick(
                [
                    *["CONDITION"] * 4,
                    conditions.EITHER,
                    "CONDITION and CONDITION",
                    f"CONDITION and either {conditions.EITHER}",
                ]
            ),
            "PLACE": lambda: self.pick(PLACES),
            "CARDS": lambda: self.pick(TAKEN_BACK),
            "CARD": lambda: self.pick(PURPLE),
            "RIVAL": lambda: self.pick(["a rival", "a rival on your space"]),
            "EFFECT": lambda: self.pick(PARTS),
        }
        return " ".join(self.fill(fillers[word]()) if word in fillers else word for word in form.split())

    def clauses(self, forms):
        while True:
            text = "; ".join(self.fill(self.pick(forms)) for _ in range(self.number(1, 2)))
            if len(text) <= 190:
                return text

    def frog(self, name, colour, weight):
        power, when = self.pick(POWERS), ""
        self.can_count(
            measures.ALL, measures.OTHERS, measures.RIVALS, *[measures.ABOVE, measures.BELOW] * (power == "end")
        )
        if self.rng.random() < 0.05:
            power, effect = "", ""
        elif power == "end":
            effect = self.terms("double this card")
        elif power == "weight":
            forms = [form.replace("as N or", f"as {weight} or") for form in effects.ALLOWED["a weight power"]]
            effect = self.clauses(forms)
        elif power == "arrival":
            effect = self.clauses(effects.ALLOWED["an arrival power"])
        elif power == "visible" and self.rng.random() < 0.1:
            effect = self.pick([*effects.ALLOWED[effects.ALWAYS], "nothing"])
        else:
            when = self.fill(self.pick([*MOMENTS, "catch FROGS"] if power == "visible" else ["", "", "FROGS"]))
            when = "hat" if power == "covered" and self.rng.random() < 0.2 else when
            effect = self.clauses(self.effects(effects.AT_A_MOMENT))
            effect = self.pick(["", "", "you may "]) * (not effect.startswith("you")) + effect
            effect = effect.replace("a rival on your space", "that rival") if when == "rival catch" else effect
        numbers = {"weight": str(weight), "points": str(self.number(-2, 6)), "copies": str(self.number(1, 2))}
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
        weights = self.rng.sample([*range(10), 12, 20], 3)
        rows = [
            self.frog(name, self.pick([*COLOURS, "wild"]), weights[n // len(FROGS)]) for n, name in enumerate(names)
        ]
        self.can_count(measures.ALL, measures.OTHERS, measures.RIVALS)
        for number in range(4):
            copies = {"copies": str(self.number(1, 6))}
            rows.append({"type": "hat", "name": f"Hat {number}", "effect": self.terms(), **copies})
            goal = {"points": "5", "effect": self.clauses(["CONDITIONS"])} if number else {"effect": self.terms()}
            rows.append({"type": "lily pad", "name": f"Pad {number}", **goal, **copies})
        self.can_count(measures.RIVALS)
        for number, name in enumerate(PURPLE):
            when = self.pick(["leap", "rest", "catch", "any" if number < 3 else "other"])
            leap = "a bonus for a leap" if number < 3 else "a purple leap"
            setting = {"leap": leap, "catch": "a purple card for a catch"}.get(when, "any other purple card")
            effect = self.clauses(self.effects(setting))
            rows.append({"type": "bonus" if number < 3 else "action", "name": name, "when": when, "effect": effect})
        rows += [{"type": "colour", "name": name, "colour": hue} for name, hue in HUES.items()]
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

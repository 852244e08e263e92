"""Reads a phrase that names something to count, such as "colour pairs"."""

import re
from typing import Final

from pondside.games.top_frog.cards.faults import Mistake
from pondside.games.top_frog.cards.filters import ANY_FROG, Filter
from pondside.games.top_frog.cards.measures import ON, Measure
from pondside.games.top_frog.cards.parse.filters import colour, parse_filter
from pondside.games.top_frog.cards.parse.phrases import Forms, Names, parted

MEASURES: Final = Forms(
    "measure",
    {
        "colour": r"colou?rs?",
        "commonest colour": r"commonest colou?r",
        "longest run": r"longest run",
        "colour change": r"colou?r changes?",
        "colour pair": r"colou?r pairs?",
        "weight pair": r"weight pairs?",
        "step": r"steps?",
        "different weight": r"different weights?",
        "total weight": r"total weight",
        "point": r"points?",
        "hat": r"hats?",
        "set of COLOURS": r"sets? of (.+)",
        "top FROGS": r"top (.+)",
        "bottom FROGS": r"bottom (.+)",
    },
)


def parse_measure(text: str, names: Names) -> Measure:
    found = MEASURES.find(text)
    if found is None:
        high, low = parted(text, " on ", names)
        frogs = parse_filter(high, names)
        return Measure(ON, frogs, [parse_filter(low, names)]) if low else Measure("FROGS", frogs)
    form, parts = found
    if form == "set of COLOURS":
        colours = [colour(word) for word in re.split(",? and |, ", parts[0])]
        if len(set(colours)) != len(colours) or len(colours) < 2:
            raise Mistake("a set is of two or more different colours", "write it as in: set of pink and blue")
        return Measure(form, others=[Filter((word,)) for word in colours])
    return Measure(form, parse_filter(parts[0], names) if parts else ANY_FROG)

"""Each form of the card language as a few plain aspects, so that cards which do alike get alike features.

Every form needs a line here, and no two lines of a table may be the same. A test holds both.
"""

from typing import Final

from pondside.games.top_frog.cards import conditions, effects, measures

Aspects = dict[str, tuple[str, ...]]

MOMENTS: Final[Aspects] = {
    "leap": ("on leap",),
    "whirlpool": ("on leap", "through whirlpool"),
    "blocked leap": ("on leap", "when it fails"),
    "crowded leap": ("on leap", "in company"),
    "rest": ("on rest",),
    "lone rest": ("on rest", "alone"),
    "crowded rest": ("on rest", "in company"),
    "catch": ("on catch",),
    "squander": ("on catch", "when it fails"),
    "catch coupon": ("on catch", "on hat"),
    "rival catch": ("on catch", "by a rival"),
    "spend": ("on spend",),
    "hat": ("on hat",),
}

EFFECTS: Final[Aspects] = {
    effects.GAIN: ("gains",),
    effects.STEAL: ("gains", "rivals", "here"),
    effects.STEAL_AROUND: ("gains", "rivals", "everywhere"),
    effects.STEAL_FROM: ("gains", "rivals", "asks"),
    effects.LOSE: ("loses",),
    effects.PAY: ("loses", "may"),
    effects.DROP: ("drops",),
    effects.COLLECT: ("collects",),
    effects.GATHER: ("collects", "drops"),
    effects.GET: ("gets card",),
    effects.TAKE_BACK: ("takes back",),
    effects.TAKE_BACK_ONE: ("takes back", "only"),
    effects.TAKE_BACK_ANY: ("takes back", "asks"),
    effects.KEEP: ("takes back", "holds"),
    effects.GO: ("moves",),
    effects.WRAP: ("moves", "at whirlpools"),
    effects.DIAGONAL: ("moves", "diagonally"),
    effects.HOP: ("moves", "asks"),
    effects.PUSH: ("moves", "rivals", "asks"),
    effects.CATCH: ("takes frog", "asks"),
    effects.TAKE_FROG: ("takes frog", "rivals", "asks"),
    effects.FISH: ("takes frog", "river", "asks"),
    effects.DRAW: ("takes frog", "looks", "asks"),
    effects.LOOK: ("looks",),
    effects.MOVE: ("rearranges", "asks"),
    effects.SWAP: ("rearranges", "rivals", "asks"),
    effects.SLIDES: ("rearranges", "sits"),
    effects.WIN: ("wins squanders",),
    effects.HOLD_TWO: ("holds",),
    effects.COUNTS_AS: ("carries", "sits"),
    effects.SIZE: ("counts more",),
    effects.CARRIES: ("carries", "counts more"),
    effects.CARRIES_ANY: ("carries",),
    effects.CARRIES_ONLY: ("carries", "only"),
    effects.CARRIES_NOTHING: ("only",),
    effects.SITS_ON: ("sits",),
    effects.SITS_ONLY_ON: ("sits", "only"),
    effects.CHOOSE: ("one of several", "asks"),
}

TARGETS: Final[Aspects] = {
    "here": ("here",),
    "beside": ("beside",),
    "diagonally": ("diagonally",),
    "in row": ("in row",),
    "in column": ("in column",),
    "in corners": ("in corners",),
    "at whirlpools": ("at whirlpools",),
    "everywhere": ("everywhere",),
    "on coupons": ("on coupons",),
    "on FROGS": ("on frogs",),
    "leap": ("leaps",),
    "rest": ("rests",),
    "catch": ("catches",),
    "all": ("leaps", "rests", "catches"),
    effects.ANY_RIVAL: ("rivals", "everywhere"),
    effects.RIVAL_HERE: ("rivals", "here"),
    effects.THAT_RIVAL: ("rivals",),
}
"""An effect's place, its rival, or the cards that it takes back."""

MEASURES: Final[Aspects] = {
    "FROGS": ("frogs",),
    measures.CARD: ("frogs", "different"),
    "top FROGS": ("frogs", "top"),
    "bottom FROGS": ("frogs", "bottom"),
    measures.ON: ("frogs", "neighbours"),
    measures.SET: ("frogs", "colours"),
    "colour": ("colours", "different"),
    "commonest colour": ("colours", "same"),
    "longest run": ("colours", "same", "neighbours", "frogs"),
    "colour change": ("colours", "different", "neighbours"),
    "colour pair": ("colours", "same", "neighbours"),
    "weight pair": ("weights", "same", "neighbours"),
    "step": ("weights", "different", "neighbours"),
    "different weight": ("weights", "different"),
    "total weight": ("weights",),
    "point": ("printed points",),
    "point of FROGS": ("printed points", "frogs"),
    "hat": ("hats",),
    measures.GNAT: ("gnats held",),
    measures.STACK: ("stacks",),
    measures.TALLEST: ("stacks", "frogs"),
}

WHERES: Final[Aspects] = {
    measures.HERE: ("this stack",),
    measures.OTHERS: ("other stacks",),
    measures.ALL: ("this stack", "other stacks"),
    measures.RIVALS: ("rivals' stacks",),
    measures.ABOVE: ("above",),
    measures.BELOW: ("below",),
}

CONDITIONS: Final[Aspects] = {
    conditions.AT_LEAST: ("enough",),
    conditions.ONE: ("enough", "one"),
    conditions.AT_MOST: ("few",),
    conditions.NO: ("few", "one"),
    conditions.EXACTLY: ("enough", "few"),
    conditions.ODD: ("parity", "one"),
    conditions.EVEN: ("parity",),
    conditions.MORE: ("enough", "compared"),
    conditions.AS_MANY: ("enough", "few", "compared"),
    conditions.MOST: ("enough", "against rivals"),
    conditions.FEWEST: ("few", "against rivals"),
    conditions.ONLY: ("enough", "every frog"),
    conditions.SAME_COLOUR: ("every frog", "same"),
    conditions.ALL_COLOURS: ("every frog", "colours"),
    conditions.ALL_WEIGHTS: ("every frog", "weights"),
    conditions.EITHER: ("either",),
}

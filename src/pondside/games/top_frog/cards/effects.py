"""What frogs' powers and purple cards can do."""

from typing import Final

from pondside.core.native import mypyc_attr
from pondside.core.words import article, counted, listed
from pondside.games.top_frog.cards.filters import ANY_FROG, Filter
from pondside.games.top_frog.cards.measures import Measure
from pondside.games.top_frog.cards.scoring import Condition, conditions_text

GAIN: Final = "gain N gnats"
GAIN_PER: Final = "gain N gnats per MEASURE"
STEAL: Final = "steal N gnats"
STEAL_AROUND: Final = "steal N gnats from everyone"
LOSE: Final = "lose N gnats"
DROP: Final = "drop N gnats PLACE"
COLLECT: Final = "collect gnats PLACE"
GATHER: Final = "gather gnats PLACE"
GET: Final = "get CARD"
TAKE_BACK: Final = "take back CARDS"
TAKE_BACK_ONE: Final = "take back CARD"
KEEP: Final = "keep played cards"
GO: Final = "go N spaces"
WRAP: Final = "wrap at every edge"
COUNTS_AS: Final = "counts as N or N"
SLIDES: Final = "slides under"
CARRIES: Final = "carries up to N"
CARRIES_NOTHING: Final = "carries nothing"
CARRIES_ONLY: Final = "carries only FROGS"
CARRIES_ANY: Final = "carries FROGS"
SITS_ON: Final = "sits on FROGS"
SITS_ONLY_ON: Final = "sits only on FROGS"


@mypyc_attr(serializable=True)
class Effect:
    def __init__(
        self,
        form: str,
        amount: int = 0,
        what: str = "",
        frogs: Filter = ANY_FROG,
        per: Measure | None = None,
        weights: tuple[int, ...] = (),
    ) -> None:
        self.form = form
        self.amount = amount
        self.what = what
        """The place, the purple card's name, or the kind of card taken back."""
        self.frogs = frogs
        self.per = per
        self.weights = weights
        self.conditions: tuple[Condition, ...] = ()
        """What the frog's own stack must be like for the effect to happen."""


def effect_text(effect: Effect, on_arrival: bool = False) -> str:
    """The effect in words. "Here" is the arriving frog's space, or else the player's."""
    gnats = counted(effect.amount, "gnat")
    its = "its" if on_arrival else "your"
    place = {
        "here": "it" if on_arrival else "your space",
        "beside": f"each card beside {'it' if on_arrival else 'you'}",
        "diagonally": f"each card diagonally next to {'it' if on_arrival else 'you'}",
        "in row": f"each other card in {its} row",
        "in column": f"each other card in {its} column",
        "in corners": "each corner of the pond",
        "at whirlpools": "each card at a whirlpool",
        "everywhere": "each other card in the pond",
        "on coupons": "each coupon in the pond",
    }.get(effect.what, f"each {effect.frogs.text()} in the pond")
    cards = {"all": "whole discard pile", "catch": "Catches"}.get(effect.what, f"{effect.what.title()}s")
    does = {
        GAIN: f"gain {gnats}",
        GAIN_PER: f"gain {gnats} per {effect.per.text() if effect.per else ''} in this stack",
        STEAL: f"steal {gnats} from each player on your space",
        STEAL_AROUND: f"steal {gnats} from every other player",
        LOSE: f"lose {gnats}",
        DROP: f"put {gnats} on {place}",
        COLLECT: f"take the gnats on {place}",
        GATHER: f"pull in the gnats from {place}",
        GET: f"get {article(effect.what or 'purple')} card",
        TAKE_BACK: f"take back your {cards}",
        TAKE_BACK_ONE: f"take back your {effect.what}",
        KEEP: "keep the cards you played",
        GO: f"go {effect.amount} spaces",
        WRAP: "every edge is a whirlpool for you",
        COUNTS_AS: f"weighs {listed([str(weight) for weight in effect.weights], 'or')}, whichever suits",
        SLIDES: "may slide under any of your stacks",
        CARRIES: f"carries a frog of weight up to {effect.amount}",
        CARRIES_NOTHING: "carries no frog",
        CARRIES_ONLY: f"carries only {effect.frogs.text(True)}",
        CARRIES_ANY: f"carries any {effect.frogs.text()}, whatever the weights",
        SITS_ONLY_ON: f"can start a stack, or sit only on {effect.frogs.one()}",
        SITS_ON: f"sits on any {effect.frogs.text()}, whatever the weights",
    }[effect.form]
    return f"{does} if this stack has {conditions_text(effect.conditions)}" if effect.conditions else does

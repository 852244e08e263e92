"""What frogs' powers and purple cards can do."""

import re
from typing import Final

from pondside.core.native import mypyc_attr
from pondside.core.words import article, counted, listed
from pondside.games.top_frog.cards.conditions import Condition, conditions_text
from pondside.games.top_frog.cards.filters import ANY_FROG, Filter
from pondside.games.top_frog.cards.measures import GNAT
from pondside.games.top_frog.cards.scene import Scene
from pondside.games.top_frog.cards.scoring import Term
from pondside.games.top_frog.cards.traits import AnyFrog

GAIN: Final = "gain N gnats"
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
SIZE: Final = "counts as N frogs"
SLIDES: Final = "slides under"
CARRIES: Final = "carries up to N"
CARRIES_NOTHING: Final = "carries nothing"
CARRIES_ONLY: Final = "carries only FROGS"
CARRIES_ANY: Final = "carries FROGS"
SITS_ON: Final = "sits on FROGS"
SITS_ONLY_ON: Final = "sits only on FROGS"
STEAL_FROM: Final = "steal N gnats from RIVAL"
PUSH: Final = "push RIVAL"
TAKE_FROG: Final = "take a FROGS from RIVAL"
SWAP: Final = "swap a frog with RIVAL"
WIN: Final = "win squanders"
MOVE: Final = "move a frog between stacks"
FISH: Final = "take a FROGS from the river"
LOOK: Final = "look at the top N cards"
DRAW: Final = "take one of the top N cards"
HOLD_TWO: Final = "hold two frogs"
TAKE_BACK_ANY: Final = "take back a card"
HOP: Final = "hop PLACE"
CATCH: Final = "catch PLACE"
DIAGONAL: Final = "leap diagonally"
CHOOSE: Final = "choose one: EFFECT or EFFECT"
PAY: Final = "you may pay N gnats to EFFECT"

ANY_RIVAL: Final = "a rival"
RIVAL_HERE: Final = "a rival on your space"
THAT_RIVAL: Final = "that rival"

QUESTIONS: Final[dict[str, tuple[str, ...]]] = {
    STEAL_FROM: ("Steal from whom?",),
    PUSH: ("Push whom?", "Push them where?"),
    TAKE_FROG: ("Take from whom?", "Take which frog?"),
    SWAP: ("Swap with whom?", "Take which of their frogs?", "Give which of your frogs?"),
    MOVE: ("Move which frog?", "Move it to which stack?"),
    FISH: ("Take which frog from the river?",),
    DRAW: ("Take which card?",),
    TAKE_BACK_ANY: ("Take back which card?",),
    HOP: ("Hop where?",),
    CATCH: ("Catch where?",),
    CHOOSE: ("Which will you do?",),
}
"""The effects that ask their player something, with their questions in order."""
MAX_CHOICES: Final = 4
MAX_LOOK: Final = 4


@mypyc_attr(serializable=True)
class Effect:
    def __init__(
        self,
        form: str,
        amount: int = 0,
        what: str = "",
        frogs: Filter = ANY_FROG,
        per: Term | None = None,
        weights: tuple[int, ...] = (),
        parts: tuple["Effect", ...] = (),
    ) -> None:
        self.form = form
        self.amount = amount
        self.what = what
        """The place, the rival, the purple card's name, or the kind of card taken back."""
        self.frogs = frogs
        self.per = per
        """How the number of gnats is worked out, where it isn't just the amount."""
        self.weights = weights
        self.conditions: tuple[Condition, ...] = ()
        """What must hold for the effect to happen."""
        self.parts = parts
        """The effects to choose among, or the one that is paid for."""
        self.optional = False
        self.source = ""
        """The name of the card that it is on. The `CardSet` fills in this and the number."""
        self.number = -1

    def gnats(self, stack: list[AnyFrog], scene: Scene) -> int:
        return self.amount if self.per is None else max(0, self.per.score(stack, scene))

    def asks(self) -> bool:
        return self.optional or self.form in QUESTIONS


def with_parts(effects: tuple[Effect, ...]) -> list[Effect]:
    """The effects, each followed by those inside it."""
    return [each for effect in effects for each in (effect, *with_parts(effect.parts))]


def deed_text(effect: Effect, on_arrival: bool = False) -> str:
    """What the effect does when it happens. "Here" is the arriving frog's space, or else the player's."""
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
    one_place = "the card on your space" if effect.what == "here" else article(re.sub("^each (other )?", "", place))
    parts = [deed_text(part) for part in effect.parts]
    top_cards = f"top {effect.amount} cards" if effect.amount > 1 else "top card"
    does = {
        STEAL_FROM: f"steal {gnats} from {effect.what}",
        PUSH: f"push {effect.what} one space",
        TAKE_FROG: f"take {effect.frogs.one()} from the top of a stack of {effect.what}",
        SWAP: f"swap a top frog with {effect.what}",
        WIN: "you win squanders",
        MOVE: "move a top frog to another of your stacks",
        FISH: f"take {effect.frogs.one()} from the river",
        LOOK: f"look at the deck's {top_cards}",
        DRAW: f"take {'one of ' if effect.amount > 1 else ''}the deck's {top_cards}",
        HOLD_TWO: "you can hold two frogs",
        TAKE_BACK_ANY: "take back a card of your choice",
        HOP: f"hop to {one_place}",
        CATCH: f"catch {one_place}",
        DIAGONAL: "leap diagonally",
        CHOOSE: f"choose one: {listed(parts, 'or')}",
        PAY: f"pay {gnats} to {listed(parts)}",
        GAIN: f"gain {gnats}",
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
        SIZE: f"counts as {effect.amount} frogs",
        SLIDES: "may slide under any of your stacks",
        CARRIES: f"carries a frog of weight up to {effect.amount}",
        CARRIES_NOTHING: "carries no frog",
        CARRIES_ONLY: f"carries only {effect.frogs.text(True)}",
        CARRIES_ANY: f"carries any {effect.frogs.text()}, whatever the weights",
        SITS_ONLY_ON: f"can start a stack, or sit only on {effect.frogs.one()}",
        SITS_ON: f"sits on any {effect.frogs.text()}, whatever the weights",
    }[effect.form]
    if effect.per is not None and effect.per.measure is not None:
        measure = effect.per.measure
        where = " in this stack" if measure.is_here else " you have" if measure.form == GNAT else ""
        does += f" {effect.per.rate_text('gnat', where)}"
    return does


def effect_text(effect: Effect, on_arrival: bool = False) -> str:
    """The effect in words, with any "you may" and "if"."""
    does = ("you may " if effect.optional else "") + deed_text(effect, on_arrival)
    return f"{does} if {conditions_text(effect.conditions, 'this stack has')}" if effect.conditions else does

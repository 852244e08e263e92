"""What frogs' powers and purple cards can do."""

from typing import Final

from pondside.core.native import mypyc_attr
from pondside.games.top_frog.cards.conditions import Condition
from pondside.games.top_frog.cards.filters import ANY_FROG, Filter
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
    STEAL_FROM: ("steal-from",),
    PUSH: ("push-whom", "push-where"),
    TAKE_FROG: ("take-from", "take-frog"),
    SWAP: ("swap-with", "swap-take", "swap-give"),
    MOVE: ("move-frog", "move-where"),
    FISH: ("fish",),
    DRAW: ("draw",),
    TAKE_BACK_ANY: ("take-back",),
    HOP: ("hop",),
    CATCH: ("catch",),
    CHOOSE: ("option",),
}
"""The effects that ask their player something, with the codes of their questions in order."""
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

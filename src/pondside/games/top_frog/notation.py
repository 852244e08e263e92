"""Top Frog's actions, which depend on the card set."""

from itertools import combinations
from typing import Final, Literal

from pondside.core.native import mypyc_attr
from pondside.core.notation import lots
from pondside.games.top_frog.cards.effects import HOLD_TWO, MAX_CHOICES, MAX_LOOK
from pondside.games.top_frog.cards.model import NO_CARD, ActionKind, CardSet
from pondside.games.top_frog.layout import Direction, Layout

STACKS: Final = 3
"""Stack 0, which the notation calls stack 1, is the one on the lily pad."""

Verb = Literal[
    "select",
    "frog",
    "spend",
    "regain",
    "pad",
    "place",
    "slide",
    "hold",
    "release",
    "hat",
    "yes",
    "no",
    "option",
    "seat",
    "space",
    "stack",
    "their stack",
    "river",
    "top",
]


@mypyc_attr(serializable=True)
class Act:
    """What an action's number stands for.

    By the verb, `card` is an action card, a lily pad, a hat, the place of a held frog, or what an answer points at.
    """

    def __init__(
        self,
        verb: Verb,
        card: int = NO_CARD,
        stack: int = -1,
        direction: Direction | None = None,
        bonuses: tuple[int, ...] = (),
        kind: ActionKind | None = None,
    ) -> None:
        self.number = -1
        """Given when it joins the `Actions`."""
        self.verb: Verb = verb
        self.card = card
        self.stack = stack
        self.direction: Direction | None = direction
        self.bonuses = bonuses
        self.kind: str = kind or ""
        """What a selected action card is; "" for any other action."""
        self.cards: list[int] = [card, *bonuses] if verb == "select" else []
        """The cards that a selection takes from the hand."""


@mypyc_attr(serializable=True)
class Actions:
    """The seats' actions. Each attribute that is named after a verb is the first of a run of numbers.

    Only a set whose cards can ask questions has the answers, and only one that needs it has `second frog`.
    """

    def __init__(self, cards: CardSet, layout: Layout, players: int) -> None:
        self.acts: list[Act] = []
        self.names: list[str] = []
        names = [card.name.lower() for card in cards.actions]
        self.selections = [self._selections(cards, card, names) for card in range(len(names))]
        """For each action card, the ways to select it."""
        second = [(Act("frog", 1), "second frog")] if cards.uses(HOLD_TWO) else []
        self.frog = self._add([(Act("frog", 0), "frog"), *second])
        self.spend = self._add([(Act("spend", card), f"spend {name}") for card, name in enumerate(names)])
        self.regain = self._add([(Act("regain", card), f"regain {name}") for card, name in enumerate(names)])
        self.pad = self._add([(Act("pad", n), f"pad {pad.name.lower()}") for n, pad in enumerate(cards.pads)])
        self.place = self._add([(Act("place", stack=stack), f"place {stack + 1}") for stack in range(STACKS)])
        self.slide = self._add([(Act("slide", stack=stack), f"slide {stack + 1}") for stack in range(STACKS)])
        self.hold = self._add([(Act("hold"), "hold")])
        self.release = self._add([(Act("release"), "release")])
        self.hat = self._add(
            [
                (Act("hat", n, stack), f"hat {hat.name.lower()} on {stack + 1}")
                for n, hat in enumerate(cards.hats)
                for stack in range(STACKS)
            ]
        )
        self._asks = cards.asks
        self.yes = self._answers("yes", [""])
        self.no = self._answers("no", [""])
        self.option = self._answers("option", _counting(MAX_CHOICES))
        self.seat = self._answers("seat", [str(seat) for seat in range(players)])
        self.space = self._answers("space", [layout.name(n).lower() for n in range(layout.rows * layout.columns)])
        self.stack = self._answers("stack", _counting(STACKS))
        self.their_stack = self._answers("their stack", _counting(STACKS))
        self.river = self._answers("river", _counting(layout.river))
        self.top = self._answers("top", _counting(MAX_LOOK))

    def _answers(self, verb: Verb, labels: list[str]) -> int:
        return self._add([(Act(verb, n), f"{verb} {label}".strip()) for n, label in enumerate(labels) if self._asks])

    def _add(self, run: list[tuple[Act, str]]) -> int:
        first = len(self.acts)
        for act, name in run:
            act.number = len(self.acts)
            self.acts.append(act)
            self.names.append(name)
        return first

    def _selections(self, cards: CardSet, number: int, names: list[str]) -> list[int]:
        card = cards.actions[number]
        if card.bonus:
            return []
        joiners = [n for n, other in enumerate(cards.actions) if other.joins(card.kind)]
        directions: tuple[Direction | None, ...] = card.directions or (None,)
        run = []
        for direction in directions:
            name = f"{names[number]} {direction}" if len(directions) > 1 else names[number]
            for size in range(len(joiners) + 1):
                for bonuses in combinations(joiners, size):
                    act = Act("select", number, direction=direction, bonuses=bonuses, kind=card.kind)
                    run.append((act, " + ".join([name, *[names[bonus] for bonus in bonuses]])))
        first = self._add(run)
        return list(range(first, first + len(run)))


def _counting(count: int) -> list[str]:
    return [str(number + 1) for number in range(count)]


@mypyc_attr(serializable=True)
class Outcomes:
    """Chance's outcomes: the deck's cards, then runs that begin at `hat`, `pad` and `lot`."""

    def __init__(self, cards: CardSet, players: int) -> None:
        self.names = [f"card {cards.label(card).lower()}" for card in range(cards.coupon + 1)]
        self.hat = len(self.names)
        self.names += [f"hat {hat.name.lower()}" for hat in cards.hats]
        self.pad = len(self.names)
        self.names += [f"pad {pad.name.lower()}" for pad in cards.pads]
        self.lot = len(self.names)
        self.names += lots(players)

"""Encoding 2's action numbers, which mean the same in every card set.

An action card goes by its slot, a lily pad or a hat by its place among those on offer, and a rival by how far it sits
to the left.
"""

from collections.abc import Sequence
from typing import Final

from pondside.games.top_frog.cards.model import BASIC_CARDS
from pondside.games.top_frog.encoding import limits
from pondside.games.top_frog.layout import DIRECTIONS
from pondside.games.top_frog.notation import STACKS, Act
from pondside.games.top_frog.rules.config import PADS_OFFERED, Config

WITH_BONUSES: Final = 1 << limits.BONUSES
"""A selection has a number for each set of the bonus cards that can join it. The first slot's is the lowest bit."""


def runs(players: int) -> dict[str, int]:
    """For each verb in order, how many numbers it has."""
    return {
        "select": (len(BASIC_CARDS) + limits.PURPLE * len(DIRECTIONS)) * WITH_BONUSES,
        "frog": 2,
        "spend": limits.ACTION_CARDS,
        "regain": limits.ACTION_CARDS,
        "pad": PADS_OFFERED,
        "place": STACKS,
        "slide": STACKS,
        "hold": 1,
        "release": 1,
        "hat": limits.HATS * STACKS,
        "yes": 1,
        "no": 1,
        "option": limits.OPTIONS,
        "seat": players,
        "space": limits.SPACES,
        "stack": STACKS,
        "their stack": STACKS,
        "river": limits.RIVER,
        "top": limits.LOOK,
    }


class ActionNumbers:
    def __init__(self, config: Config, slots: list[int]) -> None:
        """`slots` has the action card in each slot."""
        self._config, self._slots = config, slots
        self.starts: dict[str, int] = {}
        self.size = 0
        for verb, count in runs(config.players).items():
            self.starts[verb] = self.size
            self.size += count
        self._fixed = [self.starts[act.verb] + self._place(act) for act in config.actions.acts]

    def _place(self, act: Act) -> int:
        """In the verb's run, leaving out what depends on the position."""
        if act.verb == "select":
            return self._selection(act)
        if act.verb in ("spend", "regain"):
            return self._slots.index(act.card)
        if act.verb in ("place", "slide", "hat"):
            return act.stack
        return 0 if act.verb in ("pad", "seat", "hold", "release") else act.card

    def _selection(self, act: Act) -> int:
        cards, row = self._config.cards.actions, self._slots.index(act.card)
        if row >= len(BASIC_CARDS):
            direction = 0 if act.direction is None else cards[act.card].directions.index(act.direction)
            row = len(BASIC_CARDS) + (row - len(BASIC_CARDS)) * len(DIRECTIONS) + direction
        joiners = [card for card in self._slots if cards[card].joins(act.kind)]
        return row * WITH_BONUSES + sum([1 << joiners.index(bonus) for bonus in act.bonuses])

    def number(self, action: int, seat: int, hats: list[int], offered: Sequence[int]) -> int:
        """Of two hats or lily pads that are alike, the first stands for both."""
        actions, number = self._config.actions, self._fixed[action]
        if action < actions.pad:
            return number
        act = actions.acts[action]
        if act.verb == "pad":
            return number + offered.index(act.card)
        if act.verb == "hat":
            return number + hats.index(act.card) * STACKS
        return number + (act.card - seat) % self._config.players if act.verb == "seat" else number

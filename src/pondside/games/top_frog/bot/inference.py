"""Guesses at the others' lily pads from what they have stacked on them."""

from random import Random
from typing import Final, cast

from pondside.core.perspective import Perspective
from pondside.games.top_frog.bot.stack_value import ValueContext
from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.state import TopFrogState

ANYWAY: Final = 1.0
"""Points added to every lily pad's value, so that none is ruled out: a player may have given theirs up."""
LEAST: Final = 0.2
"""The value of a lily pad that would only cost its player points."""


class Worlds:
    """Deals the states that a search tries. `state` is any that fits the perspective."""

    def __init__(self, seen: Perspective, state: TopFrogState, context: ValueContext) -> None:
        self._seen = seen
        self._state = state
        rivals = [seat for seat in range(len(state.players)) if seat != seen.seat]
        self._likely_pads = {rival: likelihoods(state, rival, context) for rival in rivals}

    def deal(self, rng: Random) -> TopFrogState:
        if self._state.phase is Phase.KEEP_PAD:
            return cast(TopFrogState, self._seen.sample(rng))
        world = cast(TopFrogState, self._seen.sample(rng)) if self._state.board.top else self._state.clone()
        deal_pads(world, self._seen.seat, self._likely_pads, rng)
        return world


def likelihoods(state: TopFrogState, rival: int, context: ValueContext) -> list[float]:
    """For each lily pad, how well it explains a rival's first stack. Players keep, and build for, what will score.

    The square of the pad's worth to that stack is about what fits games between `normal` bots best.
    """
    players, pads = state.players, range(len(state.config.cards.pads))
    bare = context.stack_value(players, rival, 0, NO_CARD).value
    values = [max(LEAST, ANYWAY + context.stack_value(players, rival, 0, pad).value - bare) for pad in pads]
    return [value * value for value in values]


def deal_pads(state: TopFrogState, seat: int, likely: dict[int, list[float]], rng: Random) -> None:
    """Give each rival in `likely` a pad by those weights, and another that they turned down, from the unseen ones."""
    unseen = [pad.copies for pad in state.config.cards.pads]
    for pad in state.players[seat].offered:
        unseen[pad] -= 1
    for rival, weights in likely.items():
        state.players[rival].pad = _take(unseen, [count * weights[pad] for pad, count in enumerate(unseen)], rng)
    for rival in likely:
        player = state.players[rival]
        player.offered = (player.pad, _take(unseen, [float(count) for count in unseen], rng))


def _take(unseen: list[int], weights: list[float], rng: Random) -> int:
    pad = rng.choices(range(len(unseen)), weights)[0]
    unseen[pad] -= 1
    return pad

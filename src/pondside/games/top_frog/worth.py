"""Estimates, in points, what cards are worth to one player."""

from collections.abc import Sequence
from typing import Final

from pondside.games.top_frog import powers
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.effects import Effect
from pondside.games.top_frog.cards.filters import HEAVIEST
from pondside.games.top_frog.cards.model import NO_CARD, Frog, Pad
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules import TopFrogState

ROOM: Final = 0.75
"""Each unit of weight that a stack can still carry, early in the game."""
HAT_ODDS: Final = 0.4
"""The share of its best hat's score that an open stack can count on."""
PAD_HOPE: Final = 0.65
"""Each frog still needed multiplies the hope of a lily pad's points by this."""
HOLDING: Final = 1.2
"""The cost of the round that a held frog takes to play."""
FLAT_WORTH: Final = {effects.GET: 1.2, effects.TAKE_BACK: 1.0, effects.KEEP: 1.0, effects.STEAL: 0.5}


class Appraiser:
    """For one seat in one position. It reads only what that seat may know."""

    def __init__(self, state: TopFrogState, seat: int) -> None:
        self.state = state
        self.player = state.players[seat]
        self.cards = cards = state.box.cards
        self.hats = [cards.hats[hat] for hat in state.board.hats]
        self.time = self._time_left()
        """From 1 while there is plenty of game left, down to 0 in the last round."""
        self.stacks = [cards.stack(stack) for stack in self.player.stacks]
        self._promises = [self._promise(n, stack, self._capped(n)) for n, stack in enumerate(self.stacks)]

    def _time_left(self) -> float:
        state = self.state
        rounds = min(state.box.round_limit, state.last_round or state.box.round_limit) - state.round
        cards = sum(state.board.deck) + len(state.board.river)
        return min(1.0, rounds / 12, (cards + 1) / (5 * len(state.players)))

    def _capped(self, stack: int) -> bool:
        return self.player.hats[stack] != NO_CARD

    def _promise(self, number: int, stack: Sequence[Frog], capped: bool) -> float:
        """What a stack may yet earn: room for frogs, a hat, and the lily pad's points."""
        worth = 0.0
        if not capped:
            worth += ROOM * self.time * (stack[-1].carries if stack else HEAVIEST + 1)
            if stack:
                worth += HAT_ODDS * max(0, max((hat.score(stack) for hat in self.hats), default=0))
        if number == 0 and self.player.pad != NO_CARD:
            worth += self.pad(self.cards.pads[self.player.pad], stack, capped)
        return worth

    def pad(self, pad: Pad, stack: Sequence[Frog], capped: bool) -> float:
        missing = [condition.shortfall(stack, capped) for condition in pad.objective]
        if not any(missing):
            return pad.score(stack, capped)
        if capped or min(missing) < 0:
            return 0.0
        return pad.points * self.time * PAD_HOPE ** sum(missing)

    def effects(self, fired: Sequence[Effect], stack: Sequence[Frog] = ()) -> float:
        worth = 0.0
        for effect in fired:
            if effect.form in (effects.GAIN, effects.GAIN_PER):
                worth += effect.amount * (1 if effect.per is None else effect.per.of(stack, False))
            elif effect.form == effects.COLLECT:
                spaces = powers.spaces(self.state, effect, self.player.space)
                worth += sum(self.state.board.gnats[space] for space in spaces)
            else:
                worth += FLAT_WORTH.get(effect.form, 0.0) * self.time
        return worth

    def stacking(self, card: int, act: Act) -> float:
        """The gain from placing or sliding a frog."""
        frog, before = self.cards.frogs[card], self.stacks[act.stack]
        after = [*before, frog] if act.verb == "place" else [frog, *before]
        worth = frog.points + self._promise(act.stack, after, self._capped(act.stack)) - self._promises[act.stack]
        if self._capped(act.stack):
            hat = self.cards.hats[self.player.hats[act.stack]]
            return worth + hat.score(after) - hat.score(before)
        below = before[-1] if before else None
        if frog.power.kind == "placed" and powers.allows(frog, below):
            worth += self.effects(frog.power.effects, after)
        if act.verb == "place" and below and below.power.kind == "covered" and powers.allows(below, frog):
            worth += self.effects(below.power.effects, after)
        return worth

    def capping(self, hat: int, stack: int) -> float:
        frogs = self.stacks[stack]
        return self.cards.hats[hat].score(frogs) + self._promise(stack, frogs, True) - self._promises[stack]

    def best_stacking(self, card: int) -> float:
        acts = self.state.box.actions.acts
        places = self.player.places(self.state.box, card)
        return max((self.stacking(card, acts[action]) for action in places), default=0.0)

    def holding(self, card: int) -> float:
        """A frog in hand is a chance to stack it later, when the stacks have grown down to its weight."""
        if card == NO_CARD or not self.player.places(self.state.box, card):
            return 0.0
        return max(0.0, self.cards.frogs[card].points - HOLDING) * self.time * 0.5

    def catching(self, card: int) -> float:
        if card == self.cards.coupon:
            hats, stacks = set(self.state.board.hats), self.player.open_stacks()
            return max((self.capping(hat, stack) for hat in hats for stack in stacks), default=0.0)
        return max(0.0, self.best_stacking(card), self.holding(card) - self.holding(self.player.held))

"""Estimates, in points, what cards are worth to one player."""

from typing import Final

from pondside.games.top_frog.bot.stack_value import StackValue, ValueContext
from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.notation import STACKS
from pondside.games.top_frog.rules.pieces import Player, total
from pondside.games.top_frog.rules.score import shown_score
from pondside.games.top_frog.rules.state import TopFrogState

PACE: Final = 0.45
"""How many cards leave the pond each round, for each player."""
DRAIN: Final = 0.33
"""How many of those don't come back from under the deck."""
HORIZONS: Final[tuple[int, ...]] = (0, 1, 2, 4, 7, 11, 17, 26)
"""The rounds left are rounded down to one of these, so that the values can be reused for several rounds."""
HIDDEN_PAD: Final = 0.5
"""The share of an average lily pad's points that a rival is taken to have."""
CLEAR_LEAD: Final = 4.0


def rounds_left(state: TopFrogState) -> float:
    """Estimate the rounds after this one, until the last coupon is caught, the pond is dry or a limit is reached."""
    board, coupon = state.board, state.config.cards.coupon
    shuffled, coupons = total(board.deck), board.deck[coupon]
    if coupon in board.under:
        cards = float(shuffled + len(board.river) + len(board.under) - board.under[::-1].index(coupon))
    elif coupons:
        cards = len(board.river) + (shuffled + 1) * coupons / (coupons + 1)
    else:
        cards = float(len(board.river) if coupon in board.river else 0)
    last = state.config.round_limit if state.last_round is None else min(state.last_round, state.config.round_limit)
    last_hat = 2 + len(board.hats) / 2 + cards / (PACE * len(state.players))
    dry = 0.5 + (shuffled + len(board.river) + len(board.under)) / (DRAIN * len(state.players))
    return min(min(last_hat, dry), float(last - state.round))


def horizon(rounds: float) -> int:
    found = 0
    for step in HORIZONS:
        if step <= rounds:
            found = step
    return found


class CardValues:
    """For one seat. It reads only what that seat may know, and keeps its work while the stacks stay as they are."""

    def __init__(self, state: TopFrogState, seat: int, context: ValueContext) -> None:
        player = state.players[seat]
        self.seat = seat
        self.context = context
        self.cards = context.cards
        self.player = player.clone()
        """As it was: only its stacks, hats and lily pad are read."""
        self.stack_values = [
            context.stack_value(player.stacks[n], player.hats[n], NO_CARD if n else player.pad) for n in range(STACKS)
        ]
        self._stackings: dict[int, float] = {}

    def suits(self, player: Player) -> bool:
        return player.pad == self.player.pad and player.stacks == self.player.stacks and player.hats == self.player.hats

    def pad(self, pad: int) -> float:
        return self.context.stack_value([], NO_CARD, pad).value

    def stacking(self, card: int) -> float:
        """The gain from a frog's best place, or from a coupon's best use. It is 0 where there is none."""
        known = self._stackings.get(card)
        if known is not None:
            return known
        gains = self._cappings() if card == self.cards.coupon else self._placings(card)
        best = self._stackings[card] = max(gains) if gains else 0.0
        return best

    def _cappings(self) -> list[float]:
        return [self.stack_values[n].capping(hat) for n in self.player.open_stacks() for hat in self.context.hats]

    def _placings(self, card: int) -> list[float]:
        gains = []
        for stack, stack_value in enumerate(self.stack_values):
            if self.player.may_place(self.cards, card, stack):
                gains.append(stack_value.placing(card))
            if self.player.may_slide(self.cards, card, stack):
                gains.append(stack_value.sliding(card))
        return gains

    def holding(self, card: int) -> float:
        """A frog in hand is a chance to stack it later, when the stacks have grown down to its weight."""
        if card == NO_CARD or self.context.rounds < 2 or not self.player.has_room(self.cards, card):
            return 0.0
        return self.context.weights.holding * self.cards.frogs[card].points * (0.5 + self.context.time)

    def catching(self, state: TopFrogState, card: int) -> float:
        """What it is worth to catch a card, without the gnats on it."""
        weights, gain = self.context.weights, self.stacking(card)
        if card != self.cards.coupon:
            held = self.holding(card) - self.holding(state.players[self.seat].held) if gain < 3 else 0.0
            best = gain if gain > held else held
            return weights.card + (best if best > 0 else 0.0)
        if not self.player.open_stacks():
            return 0.0
        if len(state.board.hats) > 1 and self.player.hat_count() < STACKS - 1:
            return weights.coupon + gain
        lead = (self._lead(state) + gain) / CLEAR_LEAD
        return weights.coupon + gain + weights.finishing * max(-1.0, min(1.0, lead))

    def _lead(self, state: TopFrogState) -> float:
        """The lead over the best rival, with a guess at that rival's lily pad."""
        pads = self.cards.pads
        hidden = HIDDEN_PAD * sum(pad.points for pad in pads) / len(pads)
        best = max([shown_score(self.cards, rival) for seat, rival in enumerate(state.players) if seat != self.seat])
        return state.players[self.seat].gnats + points(self.stack_values) - best - hidden


def points(stack_values: list[StackValue]) -> int:
    return sum(stack_value.points for stack_value in stack_values)

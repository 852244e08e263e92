"""Estimates, in points, what cards are worth to one player."""

from typing import Final

from pondside.games.top_frog.bot.stack_value import StackValue, ValueContext
from pondside.games.top_frog.cards.model import NO_CARD, CardSet
from pondside.games.top_frog.notation import STACKS
from pondside.games.top_frog.rules.pieces import Player, total
from pondside.games.top_frog.rules.score import scene, shown_score, supposing
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.rules.tasks import NO_STACK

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

    def __init__(self, state: TopFrogState, seat: int, context: ValueContext, with_pad: bool = True) -> None:
        """Without the lily pad, they are the values that the seat's rivals can work out."""
        player = state.players[seat]
        pad = player.pad if with_pad else NO_CARD
        self.seat = seat
        self.context = context
        self.cards = context.cards
        self.player = player.clone()
        """As it was: only its stacks, hats and lily pad are read."""
        self.players = [each.clone() for each in state.players] if self.cards.looks_around else []
        """As they were, for a set whose cards count in other stacks. Only what is public is read."""
        self.stack_values = [context.stack_value(state.players, seat, n, NO_CARD if n else pad) for n in range(STACKS)]
        self.scene = scene(self.cards, state.players, seat, NO_STACK)
        """What the player's purple cards see."""
        self._stackings: dict[int, float] = {}
        self._holdings: dict[int, float] = {}

    def suits(self, players: list[Player]) -> bool:
        player = players[self.seat]
        if player.pad != self.player.pad or player.stacks != self.player.stacks or player.hats != self.player.hats:
            return False
        for seat, before in enumerate(self.players):
            if (seat == self.seat or self.cards.looks_at_rivals) and not _look_alike(self.cards, before, players[seat]):
                return False
        return True

    def pad(self, players: list[Player], pad: int) -> float:
        return self.context.stack_value(players, self.seat, 0, pad).value

    def placing(self, stack: int, card: int) -> float:
        value = self.stack_values[stack]
        gain = value.placing(card)
        return gain + self._elsewhere(stack, [*value.frogs, card], value.hat) if self.cards.looks_around else gain

    def sliding(self, stack: int, card: int) -> float:
        value = self.stack_values[stack]
        gain = value.sliding(card)
        return gain + self._elsewhere(stack, [card, *value.frogs], value.hat) if self.cards.looks_around else gain

    def capping(self, stack: int, hat: int) -> float:
        value = self.stack_values[stack]
        gain = value.capping(hat)
        return gain + self._elsewhere(stack, value.frogs, hat) if self.cards.looks_around else gain

    def _elsewhere(self, stack: int, frogs: list[int], hat: int) -> float:
        """What the cards in the other stacks would gain if this one changed so."""
        after, gain = supposing(self.players, self.seat, stack, frogs, hat), 0.0
        for other, now in enumerate(self.stack_values):
            if other != stack:
                then = StackValue(
                    self.context, now.frogs, now.hat, now.pad, scene(self.cards, after, self.seat, other), True
                )
                gain += then.points + then.pad_hope - now.points - now.pad_hope
        return gain

    def stacking(self, card: int) -> float:
        """The gain from a frog's best place, or from a coupon's best use. It is 0 where there is none."""
        known = self._stackings.get(card)
        if known is not None:
            return known
        gains = self._cappings() if card == self.cards.coupon else self._placings(card)
        best = self._stackings[card] = max(gains) if gains else 0.0
        return best

    def _cappings(self) -> list[float]:
        return [self.capping(n, hat) for n in self.player.open_stacks() for hat in self.context.hats]

    def _placings(self, card: int) -> list[float]:
        gains = []
        for stack in range(STACKS):
            if self.player.may_place(self.cards, card, stack):
                gains.append(self.placing(stack, card))
            if self.player.may_slide(self.cards, card, stack):
                gains.append(self.sliding(stack, card))
        return gains

    def holding(self, card: int) -> float:
        """A frog in hand is a chance to stack it later, when the stacks have grown down to its weight."""
        context = self.context
        if card == NO_CARD or context.rounds < 2:
            return 0.0
        known = self._holdings.get(card)
        if known is not None:
            return known
        fits = self.player.has_room(self.cards, card)
        worth = context.weights.holding * context.draws.worth[card] * (0.5 + context.time) if fits else 0.0
        self._holdings[card] = worth
        return worth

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
        players, hidden = state.players, HIDDEN_PAD * self.context.draws.pad_points / len(self.cards.pads)
        best = max([shown_score(self.cards, players, seat) for seat in range(len(players)) if seat != self.seat])
        return state.players[self.seat].gnats + points(self.stack_values) - best - hidden


def _look_alike(cards: CardSet, one: Player, other: Player) -> bool:
    """To the set's cards."""
    return (
        one.stacks == other.stacks and one.hats == other.hats and (one.gnats == other.gnats or not cards.counts_gnats)
    )


def points(stack_values: list[StackValue]) -> int:
    return sum(stack_value.points for stack_value in stack_values)
